#include "widgets/verdict_panel.h"

#include "core/base/words.h"
#include "core/waveform/features/features.h"
#include "widgets/painted_item.h"
#include "widgets/theme.h"
#include "widgets/watchdog_plot.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace bw {

/// A bar for each of the classifier's outputs.
class ScoreBars : public QWidget {
public:
    ScoreBars() { setFixedWidth(132); }

    void setScores(std::vector<ClassScore> scores) {
        scores_ = std::move(scores);
        setVisible(!scores_.empty());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setFont(theme::smallFont());
        QRectF row(0, 0, width(), std::min(22.0, height() / std::max<double>(scores_.size(), 1)));
        for (const ClassScore& score : scores_) {
            const QRectF bar = row.adjusted(0, 1, 0, -1);
            painter.fillRect(bar, theme::canvas);
            painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * score.probability, bar.height())),
                             theme::withAlpha(theme::colorOf(score.name), 110));
            painter.setPen(score.probability > 0.05 ? theme::text : theme::faint);
            painter.drawText(bar.adjusted(4, -2, -4, 2), Qt::AlignVCenter, theme::displayName(score.name));
            painter.drawText(bar.adjusted(4, -2, -4, 2), Qt::AlignVCenter | Qt::AlignRight,
                             theme::number(100 * score.probability, 1) + '%');
            row.translate(0, row.height());
        }
    }

private:
    std::vector<ClassScore> scores_;
};

VerdictPanel::VerdictPanel(QWidget* parent)
    : QWidget(parent), watchdog_(new WatchdogPlot), scores_(new ScoreBars), reason_(new QLabel), audit_(new QwtPlot) {
    scores_->setAccessibleName(tr("Class scores"));
    reason_->setTextFormat(Qt::PlainText);
    reason_->setWordWrap(true);
    reason_->setFont(theme::smallFont());
    reason_->setAlignment(Qt::AlignTop);
    reason_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    reason_->setFixedHeight(2 * reason_->fontMetrics().lineSpacing() + 2);
    theme::style(*audit_);
    audit_->detachItems();
    audit_->setAxisVisible(QwtAxis::XBottom, false);
    audit_->setAxisVisible(QwtAxis::YLeft, false);
    audit_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    audit_->setMinimumSize(180, 52);
    audit_->setAccessibleName(tr("Input against reconstruction"));
    audit_->setToolTip(tr("What the watchdog was given, in grey, and its reconstruction, in colour."));
    PaintedItem::addTo(*audit_, 20,
                       [this](QPainter& painter, const QwtScaleMap&, const QwtScaleMap&, const QRectF& canvas) {
                           paintAudit(painter, canvas);
                       });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 4, 6, 4);
    grid->setSpacing(4);
    grid->addWidget(watchdog_, 0, 0);
    grid->addWidget(scores_, 0, 1);
    grid->setColumnStretch(0, 1);
    grid->addWidget(reason_, 1, 0, 1, 2);
    grid->addWidget(audit_, 2, 0, 1, 2);
    grid->setRowStretch(0, 5);
    grid->setRowStretch(2, 2);
    setSelected(std::nullopt);
}

void VerdictPanel::setSelected(const std::optional<Emission>& emission) {
    verdict_ = emission ? emission->verdict : Verdict();
    watchdog_->setSelected(emission ? std::optional(emission->id) : std::nullopt);
    scores_->setScores(verdict_.scores);
    reason_->setText(emission ? explain(verdict_)
                              : tr("Select a signal to see its class scores, and why it got its verdict."));
    audit_->replot();
}

QString VerdictPanel::explanation() const {
    return reason_->text();
}

QString VerdictPanel::explain(const Verdict& verdict) {
    const auto withNumbers = [&](const QString& sentence) {
        return sentence.arg(theme::number(verdict.rmse, 3), theme::displayName(verdict.region.name),
                            theme::number(verdict.region.low, 3), theme::number(verdict.region.high, 3));
    };
    switch (verdict.outcome) {
    case Outcome::Known:
        return theme::displayName(verdict.nearest) + ": " +
               withNumbers(tr("its RMSE of %1 lies inside the %2 region, %3 to %4."));
    case Outcome::OutsideRegion:
        return withNumbers(
            tr("Unknown: its RMSE of %1 lies outside the nearest region, %2, which runs from %3 to %4."));
    case Outcome::NoClassFits:
        return withNumbers(tr("Unknown: its RMSE of %1 is inside the %2 region, %3 to %4, but the classifier doubts "
                              "that it is of any class."));
    case Outcome::Featureless:
        return tr("Unknown: it stands above the noise, but has no more structure than noise has.");
    case Outcome::Invalid:
        return tr("Not judged: its samples hold NaN or Inf.");
    default:
        return tr("Not judged: it was too brief for its width, or analysis had fallen behind.");
    }
}

void VerdictPanel::paintAudit(QPainter& painter, const QRectF& canvas) const {
    painter.setFont(theme::tinyFont(9));
    painter.setPen(theme::faint);
    if (verdict_.input.empty()) {
        painter.setFont(theme::smallFont());
        painter.drawText(canvas, Qt::AlignCenter, tr("Input against reconstruction"));
        return;
    }
    const double perValue = canvas.width() / verdict_.input.size();
    if (std::ssize(verdict_.input) <= waveform::featureCount() &&
        std::ssize(verdict_.input) >= waveform::featureCount(1)) {
        double left = canvas.left();
        for (const waveform::FeatureGroup& group : waveform::featureGroups()) {
            painter.setPen(theme::line);
            painter.drawLine(QLineF(left, canvas.top(), left, canvas.bottom()));
            painter.setPen(theme::faint);
            painter.drawText(QRectF(left, canvas.bottom() - 12, group.count * perValue, 12), Qt::AlignCenter,
                             QString::fromStdString(user::translated(group.name)));
            left += group.count * perValue;
        }
    }
    const auto [least, most] =
        std::ranges::minmax({std::ranges::min(verdict_.input), std::ranges::max(verdict_.input),
                             std::ranges::min(verdict_.reconstruction), std::ranges::max(verdict_.reconstruction)});
    const QRectF area = canvas.adjusted(0, 2, 0, -12);
    for (const auto& [values, color] : {std::pair(&verdict_.reconstruction, theme::colorOf(verdict_.label())),
                                        std::pair(&verdict_.input, theme::withAlpha(theme::text, 200))}) {
        QPolygonF points;
        for (const float value : *values) {
            points.append({area.left() + (points.size() + 0.5) * perValue,
                           area.bottom() - area.height() * (value - least) / (most - least + 1e-9)});
        }
        painter.setPen(QPen(color, 0));
        painter.drawPolyline(points);
    }
}

} // namespace bw
