#include "widgets/selection_panel.h"

#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace bw {

/// Envelope and frequency above each other, and the scatter beside them.
class SelectionPanel::Plots : public QWidget {
public:
    Plots() { setMinimumSize(220, 70); }

    void setInspection(std::optional<Inspection> inspection) {
        inspection_ = std::move(inspection).value_or(Inspection());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (inspection_.detail.size() < 2) {
            return;
        }
        QPainter painter(this);
        painter.setFont(theme::tinyFont());
        const double side = std::min<double>(height(), 0.4 * width());
        const QRectF upper(0, 0, width() - side - 4, height() / 2.0 - 2);
        const auto time = [](double seconds) { return theme::quantity(seconds, "s", 3); };

        constexpr float shownDb = 40;
        const float topDb = std::ceil(std::ranges::max(inspection_.envelopeDbfs)) + 1;
        paintTrace(painter, upper, inspection_.envelopeDbfs, {topDb - shownDb, topDb},
                   SelectionPanel::tr("Envelope, %1 dB down from %2, over %3")
                       .arg(theme::number(shownDb, 0), theme::level(topDb),
                            time(inspection_.emission.time.length() / inspection_.rateHz)));
        const double reachHz = inspection_.detailRateHz / 2;
        paintTrace(
            painter, upper.translated(0, upper.height() + 4), inspection_.frequenciesHz(), {-reachHz, reachHz},
            SelectionPanel::tr("Frequency, ±%1, over %2")
                .arg(theme::quantity(reachHz, "Hz", 3), time(inspection_.detail.size() / inspection_.detailRateHz)));
        paintScatter(painter, QRectF(width() - side, 0, side, height()));
    }

private:
    static constexpr double captionHeight = 13;

    /// Returns the room that is left under the caption.
    static QRectF paintFrame(QPainter& painter, const QRectF& frame, const QString& caption) {
        painter.fillRect(frame, theme::canvas);
        painter.setPen(theme::faint);
        painter.drawText(frame.adjusted(4, 1, 0, 0), Qt::AlignTop, caption);
        return frame.adjusted(2, captionHeight, -2, -2);
    }

    QColor color() const { return theme::colorOf(inspection_.emission.verdict.label()); }

    void paintTrace(QPainter& painter, const QRectF& frame, const std::vector<float>& values, const Band& range,
                    const QString& caption) const {
        const QRectF area = paintFrame(painter, frame, caption);
        QPolygonF points;
        for (const float value : values) {
            points.append({area.left() + area.width() * (points.size() + 0.5) / values.size(),
                           area.bottom() - area.height() * std::clamp((value - range.low) / range.width(), 0.0, 1.0)});
        }
        painter.setPen(QPen(color(), 0));
        painter.drawPolyline(points);
    }

    void paintScatter(QPainter& painter, const QRectF& frame) const {
        const QRectF area = paintFrame(painter, frame, SelectionPanel::tr("IQ"));
        const double radius = std::min(area.width(), area.height()) / 2;
        painter.setPen(QPen(theme::line, 0));
        painter.drawLine(area.center() - QPointF(radius, 0), area.center() + QPointF(radius, 0));
        painter.drawLine(area.center() - QPointF(0, radius), area.center() + QPointF(0, radius));
        const double perUnit =
            radius / (std::abs(std::ranges::max(inspection_.detail, {}, [](Complex one) { return std::norm(one); })) +
                      leastPower);
        for (const Complex sample : inspection_.detail) {
            painter.fillRect(QRectF(area.center() + perUnit * QPointF(sample.real(), -sample.imag()), QSizeF(1.5, 1.5)),
                             theme::withAlpha(color(), 170));
        }
    }

    Inspection inspection_; ///< It has no detail while there is none.
};

SelectionPanel::SelectionPanel(QWidget* parent)
    : QWidget(parent), label_(new QComboBox), apply_(new QPushButton(tr("Label"))),
      remove_(new QPushButton(tr("Remove"))), export_(new QPushButton(tr("Export…"))), summary_(new QLabel),
      plots_(new Plots) {
    label_->setObjectName("label");
    label_->setAccessibleName(tr("Label of the selection"));
    label_->setEditable(true);
    label_->setCompleter(nullptr); // it would turn a new name into an old one that starts the same
    label_->setInsertPolicy(QComboBox::NoInsert);
    label_->lineEdit()->setPlaceholderText(tr("Name it"));
    label_->lineEdit()->setMaxLength(200);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    remove_->setObjectName("removeLabel");
    export_->setObjectName("exportSelection");
    export_->setToolTip(tr("Save the box as a SigMF recording, shifted to its centre and at a lower rate"));
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    summary_->setFont(theme::smallFont());
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    plots_->setAccessibleName(tr("Envelope, frequency and IQ scatter"));

    auto* row = new QHBoxLayout;
    row->addWidget(label_, 1);
    for (QPushButton* button : {apply_, remove_, export_}) {
        button->setFont(theme::smallFont());
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(summary_);
    column->addWidget(plots_, 1);

    const auto enter = [this] {
        if (const QString label = label_->currentText().trimmed(); !label.isEmpty()) {
            label_->clearFocus(); // so that the keys steer the window again
            Q_EMIT labelEntered(label);
        }
    };
    connect(apply_, &QPushButton::clicked, this, enter);
    connect(label_->lineEdit(), &QLineEdit::returnPressed, this, enter);
    connect(remove_, &QPushButton::clicked, this, &SelectionPanel::removalWanted);
    connect(export_, &QPushButton::clicked, this, &SelectionPanel::exportWanted);
}

void SelectionPanel::showNote(const QString& note) {
    summary_->setText(note);
    plots_->setInspection(std::nullopt);
}

void SelectionPanel::showInspection(const Inspection& inspection, Index drawnSamples) {
    const Emission& emission = inspection.emission;
    QString text = tr("%1 at %2\n%3, SNR %4 dB, %5 wide, %6 long")
                       .arg(theme::verdictText(emission.verdict), theme::quantity(emission.bandHz.center(), "Hz", 7),
                            theme::level(emission.powerDbfs), theme::number(emission.snrDb, 1),
                            theme::quantity(emission.bandHz.width(), "Hz", 3),
                            theme::quantity(emission.time.length() / inspection.rateHz, "s", 3));
    if (inspection.samples < drawnSamples) {
        text += tr(", in the first %1 of the box").arg(theme::quantity(inspection.samples / inspection.rateHz, "s", 3));
    }
    summary_->setText(text);
    plots_->setInspection(inspection);
}

void SelectionPanel::showLabel(bool boxed, const std::optional<std::string>& label) {
    label_->setEditText(QString::fromStdString(label.value_or("")));
    for (QWidget* control : std::initializer_list<QWidget*>{label_, apply_, export_}) {
        control->setEnabled(boxed);
    }
    remove_->setEnabled(label.has_value());
}

void SelectionPanel::setSuggestions(const std::vector<std::string>& labels) {
    const QString typed = label_->currentText();
    label_->clear();
    for (const std::string& label : labels) {
        label_->addItem(QString::fromStdString(label));
    }
    label_->setEditText(typed);
}

void SelectionPanel::editLabel() {
    label_->setFocus();
    label_->lineEdit()->selectAll();
}

QString SelectionPanel::summary() const {
    return summary_->text();
}

} // namespace bw
