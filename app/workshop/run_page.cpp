#include "app/workshop/run_page.h"

#include "app/window/workspace.h"
#include "app/workshop/plan_pages.h"
#include "core/workshop/appraisal.h"
#include "widgets/job_bar.h"
#include "widgets/report_views.h"

#include <QBoxLayout>
#include <QPushButton>

#include <format>

namespace bw::app {

RunPage::RunPage(const workshop::Plan& plan, const Workspace& workspace, Outcome& outcome)
    : plan_(plan), workspace_(workspace), outcome_(outcome), bar_(new JobBar), pause_(new QPushButton(tr("&Pause"))),
      stop_(new QPushButton(tr("&Stop"))), plots_(new QHBoxLayout) {
    setTitle(tr("Training"));
    setSubTitle(tr("The window stays in use meanwhile. A run that is stopped, even by a crash, can be resumed."));
    pause_->setObjectName("pause");
    pause_->setCheckable(true);
    stop_->setObjectName("stop");
    auto* row = new QHBoxLayout;
    row->addWidget(bar_, 1);
    row->addWidget(pause_);
    row->addWidget(stop_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addLayout(plots_, 1);

    connect(pause_, &QPushButton::toggled, this, [this](bool paused) {
        job_.setPaused(paused);
        if (paused) {
            bar_->showText(tr("Paused."));
        }
    });
    connect(stop_, &QPushButton::clicked, this, [this] {
        if (job_.running()) {
            job_.cancel();
            bar_->showText(tr("Stopped. The work so far is kept."));
        } else {
            start();
        }
    });
    connect(&job_, &Job::progressed, this, [this](const QString& stage, double done) {
        if (!pause_->isChecked()) {
            bar_->showProgress(stage, done);
        }
        refresh();
    });
    connect(&job_, &Job::failed, bar_, &JobBar::showFailure);
    connect(&job_, &Job::ended, this, [this] {
        pause_->setChecked(false);
        refresh();
    });
}

void RunPage::initializePage() {
    start();
}

void RunPage::start() {
    outcome_ = {};
    charts_ = {evaluate::Chart{"loss", tr("Loss").toStdString(), tr("Epoch").toStdString()},
               evaluate::Chart{"accuracy", tr("Accuracy on examples not learned from").toStdString(),
                               tr("Epoch").toStdString(), "%"}};
    stale_ = true;
    bar_->showText(tr("Starting…"));
    const ModelPaths& inUse = workspace_.modelPaths();
    job_.start([this, plan = plan_,
                current = plan_.task() == waveform::task ? inUse.waveform : inUse.occupancy](const Progress& progress) {
        yieldToOthers();
        const auto scored = [this](const learn::EpochScore& score) { job_.post([this, score] { addScore(score); }); };
        workshop::Trained trained = workshop::train(plan, {progress, scored, wizardCheckpoints()});
        Outcome outcome;
        // Every occupancy model has the same classes, and a few of a user's boxes would not show its false positives.
        const bool onGenerated = plan.generated || trained.heldOut.empty() || plan.task() != waveform::task;
        outcome.reports = workshop::appraise(trained.model, learn::ModelFile::load(current, plan.task()),
                                             trained.heldOut, onGenerated, progress);
        for (const auto& [name, percent] : outcome.reports[0].headlines) {
            trained.model.card["scores"][name] = percent;
        }
        outcome.model =
            newModelPath(std::format("{}-{:%F}", plan.task(), std::chrono::floor<std::chrono::days>(UtcClock::now())));
        trained.model.save(outcome.model);
        workshop::removeCheckpoints(wizardCheckpoints());
        return [this, outcome] {
            outcome_ = outcome;
            bar_->showText(
                tr("Done. The model is saved as %1.").arg(QString::fromStdString(outcome.model.stem().string())));
            Q_EMIT completeChanged();
        };
    });
    Q_EMIT completeChanged();
    refresh();
}

void RunPage::addScore(const learn::EpochScore& score) {
    const std::string name = (score.network == "watchdog" ? tr("Watchdog")
                              : score.network == "band"   ? tr("Band network")
                                                          : tr("Classifier"))
                                 .toStdString();
    charts_[0].add(name, score.epoch, score.loss);
    if (score.accuracyPercent) {
        charts_[1].add(name, score.epoch, *score.accuracyPercent);
    }
    stale_ = true;
}

void RunPage::refresh() {
    pause_->setEnabled(job_.running());
    stop_->setEnabled(!isComplete());
    stop_->setText(job_.running() || isComplete() ? tr("&Stop") : tr("&Resume"));
    for (std::size_t i = 0; i < views_.size() && stale_; ++i) {
        views_[i] = viewOf(charts_[i]);
        views_[i]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        plots_->addWidget(views_[i].get(), 1);
    }
    stale_ = false;
}

} // namespace bw::app
