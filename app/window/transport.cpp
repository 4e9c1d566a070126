#include "app/window/transport.h"

#include "app/window/monitor.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QToolBar>

namespace bw::app {
namespace {

void addButton(QToolBar& bar, QAction* action, theme::Glyph glyph) {
    action->setIcon(theme::icon(glyph));
    action->setIconVisibleInMenu(false);
    action->setToolTip(
        QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    bar.addAction(action);
}

} // namespace

Transport::Transport(Monitor& monitor, QToolBar& bar, QWidget* parent)
    : QMenu(tr("&Go"), parent), monitor_(monitor), speed_(new QComboBox) {
    addPlaying(bar);
    addSeparator();
    addSeeking(bar);
    qApp->installEventFilter(this);
    connect(&monitor, &Monitor::progressed, this, &Transport::refresh);
    refresh();
}

void Transport::addPlaying(QToolBar& bar) {
    const auto step = [this](int frames) {
        monitor_.steer([&](Timeline& timeline) { timeline.step(frames * monitor_.frameSamples()); });
    };
    play_ = addAction(tr("Play"), Qt::Key_Space, this,
                      [this] { monitor_.steer([](Timeline& timeline) { timeline.setPlaying(!timeline.playing()); }); });
    QAction* back = addAction(tr("Back one frame"), Qt::Key_Left, this, [step] { step(-1); });
    QAction* forward = addAction(tr("Forward one frame"), Qt::Key_Right, this, [step] { step(1); });
    loop_ = addAction(tr("Loop"), Qt::Key_O);
    loop_->setCheckable(true);
    addButton(bar, back, theme::Glyph::Back);
    addButton(bar, play_, theme::Glyph::Play);
    addButton(bar, forward, theme::Glyph::Forward);
    addButton(bar, loop_, theme::Glyph::Loop);
    bar.widgetForAction(play_)->setObjectName("play");

    for (const double speed : {0.001, 0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 100.0}) {
        speed_->addItem(QLocale().toString(speed) + "×", speed);
    }
    speed_->setCurrentIndex(speed_->findData(1.0));
    speed_->setAccessibleName(tr("Playing speed"));
    speed_->setToolTip(tr("1× is real time, or a screenful in two seconds if that is slower"));
    speed_->setFocusPolicy(Qt::TabFocus);
    const auto shift = [this](int by) {
        speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + by, 0, speed_->count() - 1));
    };
    forFiles_ << loop_ << bar.addWidget(speed_)
              << addAction(tr("Faster"), Qt::Key_BracketRight, this, [shift] { shift(1); })
              << addAction(tr("Slower"), Qt::Key_BracketLeft, this, [shift] { shift(-1); });
    const auto apply = [this] { monitor_.setPace({speed_->currentData().toDouble(), loop_->isChecked()}); };
    connect(speed_, &QComboBox::currentIndexChanged, this, apply);
    connect(loop_, &QAction::toggled, this, apply);
}

void Transport::addSeeking(QToolBar& bar) {
    const auto page = [this](int halves) {
        monitor_.steer([=](Timeline& timeline) { timeline.moveBy(halves * timeline.shown().length() / 2); });
    };
    const auto jump = [this](Index sample) { monitor_.steer([=](Timeline& timeline) { timeline.centerOn(sample); }); };
    const auto seek = [this](int direction, std::string_view label) {
        if (!monitor_.selectNext(direction, label)) {
            Q_EMIT noted(label.empty() ? tr("There is no further signal.") : tr("There is no further unknown signal."));
        }
    };
    addAction(tr("Later"), QKeySequence("."), this, [page] { page(1); });
    addAction(tr("Earlier"), QKeySequence(","), this, [page] { page(-1); });
    addAction(tr("Start"), Qt::Key_Home, this, [jump] { jump(0); });
    addAction(tr("End"), Qt::Key_End, this, [jump] { jump(Index{1} << 62); });
    addSeparator();
    addButton(bar, addAction(tr("Previous signal"), Qt::Key_P, this, [seek] { seek(-1, {}); }), theme::Glyph::Previous);
    addButton(bar, addAction(tr("Next signal"), Qt::Key_N, this, [seek] { seek(1, {}); }), theme::Glyph::Next);
    addButton(bar, addAction(tr("Next unknown"), Qt::Key_U, this, [seek] { seek(1, unknownLabel); }),
              theme::Glyph::Unknown);
    addAction(tr("Previous unknown"), QKeySequence("Shift+U"), this, [seek] { seek(-1, unknownLabel); });
}

/// A control that has the focus keeps the keys that work it.
bool Transport::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || watched == this) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool moves = key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_Left || key == Qt::Key_Right;
    const bool chooses = watched->inherits("QComboBox") || watched->inherits("QTabBar");
    if ((key == Qt::Key_Space && (chooses || watched->inherits("QAbstractButton"))) ||
        (moves && (chooses || watched->inherits("QAbstractItemView")))) {
        event->accept();
    }
    return false;
}

void Transport::refresh() {
    const bool playing = monitor_.timeline().playing();
    if (const QString text = playing ? tr("Pause") : tr("Play"); text != play_->text()) {
        play_->setText(text);
        play_->setToolTip(text);
        play_->setIcon(theme::icon(playing ? theme::Glyph::Pause : theme::Glyph::Play));
    }
    play_->setEnabled(monitor_.session() != nullptr);
    for (QAction* action : forFiles_) {
        action->setVisible(!monitor_.live());
    }
}

} // namespace bw::app
