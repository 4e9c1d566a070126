#include "widgets/theme.h"

#include "core/base/files.h"
#include "core/waveform/verdict.h"
#include "widgets/control_style.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <qwt_plot.h>
#include <qwt_plot_canvas.h>
#include <qwt_plot_grid.h>
#include <qwt_plot_layout.h>
#include <qwt_scale_widget.h>

namespace bw::theme {
namespace {

// After Okabe and Ito's set, lightened for a dark ground.
constexpr std::array<QRgb, 8> distinct{0x56B4E9, 0x1FC79A, 0xF0E442, 0xCC79A7, 0xFF7A2E, 0xBBBBBB, 0x8C8CFF, 0xE69F00};

constexpr const char* styleSheet = R"(
QMainWindow::separator { background: %1; width: 4px; height: 4px; }
QToolBar { border: none; border-bottom: 1px solid %3; padding: 3px 6px; spacing: 4px; }
QToolBar QToolButton { padding: 4px 9px; border-radius: 4px; }
QToolBar QToolButton:hover, QToolBar QToolButton:pressed, QToolBar QToolButton:checked { background: %3; }
QToolBar QToolButton::menu-indicator { image: none; }
QDockWidget { color: %4; font-weight: bold; }
QDockWidget::title { background: %5; padding: 4px 8px; }
QStatusBar { border-top: 1px solid %3; color: %4; }
QStatusBar::item { border: none; }
QStatusBar QLabel { color: %4; padding: 0 8px; }
QHeaderView::section { background: %2; color: %4; border: none; border-bottom: 1px solid %3; padding: 2px 4px; }
QTableView { border: none; }
)";

Look present;

QColor forGround(const QColor& glow) {
    return present.light ? glow.darker(glow.lightness() > 140 ? 175 : 150) : glow;
}

void recolor(QwtPlot& plot) {
    plot.setCanvasBackground(canvas);
    for (const int axis : {QwtAxis::XBottom, QwtAxis::YLeft}) {
        QPalette palette;
        palette.setColor(QPalette::Text, faint);
        palette.setColor(QPalette::WindowText, faint);
        plot.axisWidget(axis)->setPalette(palette);
    }
    for (QwtPlotItem* grid : plot.itemList(QwtPlotItem::Rtti_PlotGrid)) {
        static_cast<QwtPlotGrid*>(grid)->setMajorPen(withAlpha(line, 170), 0);
    }
}

void applyColors() {
    const auto pick = [](QRgb dark, QRgb light) { return QColor(present.light ? light : dark); };
    canvas = pick(0x0C1016, 0xFFFFFF);
    panel = pick(0x161B23, 0xEEF1F5);
    line = pick(0x2A323E, 0xCDD4DE);
    text = pick(0xDCE2EA, 0x18202B);
    faint = pick(0x8F9BAB, 0x566172);
    accent = pick(0x56B4E9, 0x1272B0);
    const QColor raised = pick(0x222935, 0xE2E7EE);
    QPalette palette(raised, panel);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x666F7A, 0x98A1AE));
    }
    palette.setColor(QPalette::Base, canvas);
    palette.setColor(QPalette::AlternateBase, pick(0x10151D, 0xF5F7FA));
    palette.setColor(QPalette::ToolTipBase, panel);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, pick(0x245070, 0xB5D9F2));
    QApplication::setPalette(palette);
    qApp->setStyleSheet(QString(styleSheet).arg(canvas.name(), panel.name(), line.name(), faint.name(), raised.name()));
    for (QWidget* widget : QApplication::allWidgets()) {
        if (auto* plot = qobject_cast<QwtPlot*>(widget)) {
            recolor(*plot);
        }
    }
}

} // namespace

void apply() {
    QApplication::setStyle(new ControlStyle);
    QFont font = QApplication::font();
    font.setFamilies({"Inter", "Noto Sans", "Ubuntu", font.family()});
    font.setPixelSize(13);
    QApplication::setFont(font);
    QApplication::setWindowIcon(QIcon(installedPath("share/bandwatch/icon.svg").c_str()));
    applyColors();
}

const Look& look() {
    return present;
}

void setLook(const Look& wanted) {
    if (std::exchange(present, wanted).light != wanted.light) {
        applyColors();
    }
}

void style(QwtPlot& plot) {
    auto* surface = qobject_cast<QwtPlotCanvas*>(plot.canvas());
    surface->setFrameStyle(QFrame::NoFrame);
    surface->setPaintAttribute(QwtPlotCanvas::BackingStore, false);
    surface->setCursor(Qt::ArrowCursor);
    plot.plotLayout()->setAlignCanvasToScales(true);
    plot.plotLayout()->setCanvasMargin(0);
    for (const int axis : {QwtAxis::XBottom, QwtAxis::YLeft}) {
        QwtScaleWidget* scale = plot.axisWidget(axis);
        scale->setFont(smallFont());
        scale->setMargin(0);
        scale->scaleDraw()->enableComponent(QwtAbstractScaleDraw::Backbone, false);
        scale->scaleDraw()->setTickLength(QwtScaleDiv::MajorTick, 4);
        plot.setAxisMaxMinor(axis, 0);
    }
    (new QwtPlotGrid)->attach(&plot); // the plot owns its items
    recolor(plot);
}

void style(QTableView& table) {
    table.setFont(smallFont());
    table.horizontalHeader()->setFont(smallFont());
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setAlternatingRowColors(true);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(18);
    table.verticalHeader()->setDefaultSectionSize(18);
    table.horizontalHeader()->setStretchLastSection(true);
    table.horizontalHeader()->setHighlightSections(false);
    table.setMinimumHeight(72);
}

void setHint(QAbstractItemView& view, const QString& hint) {
    auto* label = new QLabel(hint);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    label->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(view.viewport()))->addWidget(label);
    const auto update = [label, model = view.model()] { label->setVisible(model->rowCount() == 0); };
    QObject::connect(view.model(), &QAbstractItemModel::rowsInserted, label, update);
    QObject::connect(view.model(), &QAbstractItemModel::rowsRemoved, label, update);
    QObject::connect(view.model(), &QAbstractItemModel::modelReset, label, update);
}

QFont smallFont(bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(11);
    font.setBold(bold);
    return font;
}

QFont tinyFont(int pixels) {
    QFont font = smallFont();
    font.setPixelSize(pixels);
    return font;
}

QColor colorOf(std::string_view label) {
    return forGround(glowOf(label));
}

QColor glowOf(std::string_view label) {
    if (const auto* usual = std::ranges::find(usualLabels, label); usual != usualLabels.end()) {
        return distinct[usual - usualLabels.begin()];
    }
    if (label == noiseLabel || label == "unjudged" || label == "invalid") {
        return 0x8F9BAB;
    }
    return distinct[distinct.size() - 1 - qChecksum(label) % 2]; // a class that a user taught
}

QColor colorOf(Technology technology) {
    return forGround(std::array<QRgb, 3>{0x8C8CFF, 0xE69F00, 0x7FD6CF}[static_cast<std::size_t>(technology)]);
}

QColor colorOf(std::size_t series) {
    return forGround(distinct[series % distinct.size()]);
}

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace bw::theme
