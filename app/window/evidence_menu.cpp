#include "app/window/evidence_menu.h"

#include "app/preferences.h"
#include "core/io/sigmf_writer.h"
#include "widgets/rules_dialog.h"
#include "widgets/save_dialog.h"

#include <QApplication>
#include <QDateTime>
#include <QListWidget>

namespace bw::app {
namespace {

QString stamp(UtcClock::time_point utc) {
    return QDateTime::fromSecsSinceEpoch(UtcClock::to_time_t(utc)).toString("MM-dd hh:mm:ss  ");
}

} // namespace

EvidenceMenu::EvidenceMenu(Monitor& monitor, Workspace& workspace, QListWidget& alerts, evidence::Policy policy,
                           QWidget* parent)
    : QMenu(tr("Evi&dence"), parent), workspace_(workspace), alerts_(alerts), policy_(std::move(policy)),
      record_(addAction(theme::icon(theme::Glyph::Record), tr("Record…"), QKeySequence("Ctrl+R"), this,
                        &EvidenceMenu::toggleRecording)) {
    addAction(tr("&Rules…"), QKeySequence("Ctrl+Shift+R"), this, &EvidenceMenu::editRules);
    addAction(tr("&Clear the alerts"), &alerts, &QListWidget::clear);
    connect(&monitor, &Monitor::progressed, this, &EvidenceMenu::takeNews);
    connect(&workspace, &Workspace::opened, this, [this] {
        applyPolicy();
        takeNews();
    });
    takeNews();
}

void EvidenceMenu::applyPolicy() {
    evidence::Policy policy = policy_;
    for (evidence::Rule& rule : policy.rules) { // every start opens the simulated band, which must not use up the quota
        rule.record = rule.record && workspace_.kind() == SourceKind::Radio;
    }
    if (evidence::Keeper* keeper = workspace_.keeper()) {
        keeper->setPolicy(std::move(policy));
    }
}

void EvidenceMenu::toggleRecording() {
    if (byHand_) {
        workspace_.keeper()->stopRecording();
        takeNews();
        return;
    }
    const QString name = QDateTime::currentDateTimeUtc().toString("'bandwatch_'yyyyMMdd_hhmmss'Z'");
    askWhereToSave(parentWidget(), name, {tr("SigMF recordings (*.sigmf-meta)")},
                   [this](const std::filesystem::path& path) {
                       try {
                           io::refuseOrphan(path);
                           if (evidence::Keeper* keeper = workspace_.keeper()) {
                               keeper->record(path);
                           }
                       } catch (const Error& failure) {
                           Q_EMIT failed(failure.what());
                       }
                       takeNews();
                   });
}

void EvidenceMenu::editRules() {
    auto* dialog = new RulesDialog(policy_, workspace_.models().waveform->classes(), parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        policy_ = dialog->policy();
        preferences::setPolicy(policy_);
        applyPolicy();
    });
    dialog->open();
}

QString EvidenceMenu::describe(const evidence::Alert& alert) {
    const evidence::Match& match = alert.match;
    return stamp(alert.utc) +
           (match.rule.kind == evidence::Rule::Kind::Duty
                ? tr("%1 is busy %2% of the time")
                      .arg(QString::fromStdString(match.label), theme::number(match.value, 0))
                : tr("%1 at %2, %3")
                      .arg(theme::displayName(match.label), theme::quantity(match.bandHz.center(), "Hz", 7),
                           theme::level(match.value)));
}

void EvidenceMenu::list(const QString& text, const QColor& color) {
    constexpr int mostListed = 1000;
    alerts_.insertItem(0, text);
    alerts_.item(0)->setForeground(color);
    delete alerts_.item(mostListed);
}

void EvidenceMenu::takeNews() {
    evidence::Keeper* keeper = workspace_.keeper();
    const evidence::News news = keeper != nullptr ? keeper->take() : evidence::News();
    for (const evidence::Alert& alert : news.alerts) {
        list(describe(alert),
             theme::colorOf(alert.match.rule.kind == evidence::Rule::Kind::Duty ? unknownLabel : alert.match.label));
    }
    if (!news.alerts.empty()) {
        QApplication::alert(parentWidget());
        Q_EMIT alerted(describe(news.alerts.back()));
    }
    if (byHand_ && news.recording != recording_ && news.problems.empty()) {
        // Another source may be opening, which clears the messages.
        QTimer::singleShot(0, this, [this, path = QString::fromStdString(recording_.string())] {
            Q_EMIT noted(tr("The recording has ended: %1").arg(path));
        });
    }
    for (const std::string& problem : news.problems) {
        list(stamp(UtcClock::now()) + QString::fromStdString(problem),
             theme::text); // the next alert replaces the message
        Q_EMIT failed(QString::fromStdString(problem));
    }
    recording_ = news.recording;
    byHand_ = news.byHand;
    const QString seconds = theme::number(news.recordedS, 0);
    record_->setText(byHand_              ? tr("Stop recording: %1 s").arg(seconds)
                     : recording_.empty() ? tr("Record…")
                                          : tr("A rule is recording: %1 s").arg(seconds));
    record_->setVisible(keeper != nullptr);
}

} // namespace bw::app
