#include "widgets/job_bar.h"

#include "widgets/form.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace bw {

JobBar::JobBar(QWidget* parent) : QWidget(parent), text_(form::note()), bar_(new QProgressBar) {
    bar_->setRange(0, 1000);
    bar_->setTextVisible(false);
    bar_->setFixedHeight(8);
    bar_->setAccessibleName(tr("Progress"));
    bar_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(text_);
    column->addWidget(bar_);
}

QString JobBar::roughly(double seconds) {
    return seconds < 90     ? tr("about %1 s").arg(std::ceil(seconds))
           : seconds < 7200 ? tr("about %1 min").arg(std::round(seconds / 60))
                            : tr("about %1 h").arg(std::round(seconds / 3600));
}

void JobBar::showProgress(const QString& stage, double done) {
    if (std::exchange(stage_, stage) != stage || done < bar_->value() / 1000.0 - 0.01) {
        clock_.start();
        doneBefore_ = done;
    }
    const double elapsedS = clock_.elapsed() / 1000.0;
    text_->setStyleSheet({});
    text_->setText(
        elapsedS > 1 && done > doneBefore_
            ? tr("%1: %2 left in this step").arg(stage, roughly(elapsedS * (1 - done) / (done - doneBefore_)))
            : stage + "…");
    bar_->setValue(static_cast<int>(1000 * done));
    bar_->show();
}

void JobBar::showText(const QString& text) {
    stage_.clear();
    text_->setStyleSheet({});
    text_->setText(text);
    bar_->hide();
}

void JobBar::showFailure(const QString& message) {
    showText(message);
    text_->setStyleSheet("color: " + theme::colorOf(unknownLabel).name());
}

QString JobBar::text() const {
    return text_->text();
}

} // namespace bw
