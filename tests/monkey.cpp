// Clicks, types, opens, cancels and closes at random, and fails on a crash or a hang.
//
//   monkey [MINUTES [SEED]]
//
// The seed decides what it does, but not how far the window's workers have got by then.
#include "app/window/main_window.h"
#include "core/base/error.h"
#include "tests/support/helpers.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDeadlineTimer>
#include <QFileDialog>
#include <QLoggingCategory>
#include <QMouseEvent>
#include <QWizard>

#include <csignal>
#include <iostream>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace bw;
using namespace bw::test;

namespace {

constexpr int longestStepS = 60;

constexpr std::array words{"0",   "-1",    "1",    "7",       "300",  "1e99",  "20M",   "2437M", "2,5",
                           "nan", "pager", "ofdm", "<b>%1{}", "=1+1", "'; --", "größe", "",      "driver=scripted"};
constexpr std::array keys{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Space, Qt::Key_Tab, Qt::Key_Up,     Qt::Key_Down,
                          Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Home,  Qt::Key_End, Qt::Key_PageUp, Qt::Key_Delete};
constexpr std::array files{
    "scene_20Msps_2437MHz.cf32", "bare.bin", "junk.sigmf-meta", "new", "new.sigmf-meta", "new.csv", "new.json"};

/// It only posts events, since a widget may be gone by the time that it has handled one.
class Monkey {
public:
    Monkey(const Scratch& scratch, std::uint64_t seed) : scratch_(scratch), random_(seed, Purpose::Test) {}

    void act(app::MainWindow& window) {
        QWidget* top = QApplication::activePopupWidget();
        top = top != nullptr ? top : QApplication::activeModalWidget();
        const bool free = top == nullptr;
        top = free ? any(QApplication::topLevelWidgets(), std::mem_fn(&QWidget::isVisible)) : top;
        if (top == nullptr) {
            return;
        }
        if (auto* dialog = qobject_cast<QFileDialog*>(top)) { // clicks in it could reach any of the user's files
            dialog->selectFile((scratch_ / any(files)).c_str());
            QMetaObject::invokeMethod(dialog, random_.chance(0.8) ? "accept" : "reject", Qt::QueuedConnection);
        } else if (random_.chance(top == &window ? 0.002 : 0.02)) {
            QMetaObject::invokeMethod(top, "close", Qt::QueuedConnection);
        } else if (free && random_.chance(0.01)) {
            openSomething(window);
        } else if (free && top == &window && random_.chance(0.3)) {
            QMetaObject::invokeMethod(any(window.findChildren<QAction*>(), std::mem_fn(&QAction::isEnabled)), "trigger",
                                      Qt::QueuedConnection);
        } else if (auto* wizard = qobject_cast<QWizard*>(top); wizard != nullptr && random_.chance(0.1)) {
            click(*wizard->button(QWizard::NextButton));
        } else if (QWidget* target = any(top->findChildren<QWidget*>() << top, [&](const QWidget* one) {
                       return one->isVisible() && one->window() == top;
                   })) {
            random_.chance(0.6) ? click(*target) : type(*target);
        }
    }

private:
    template <typename Item, std::size_t Count>
    Item any(const std::array<Item, Count>& items) {
        return items[random_.between(0, Count - 1)];
    }

    template <typename Item, typename Fit>
    Item* any(QList<Item*> items, const Fit& fit) {
        items.removeIf(std::not_fn(fit));
        return items.isEmpty() ? nullptr : items[random_.between(0, items.size() - 1)];
    }

    void openSomething(app::MainWindow& window) {
        QTimer::singleShot(0, &window, [&window, radio = random_.chance(0.3), path = scratch_ / any(files)] {
            radio ? window.workspace().openRadio({.arguments = "driver=scripted,throw_at=9e6", .rateHz = 2e6}, false)
                  : window.workspace().openFile(path, {});
        });
    }

    void click(QWidget& target) {
        const auto anywhere = [&] {
            return QPointF(random_.uniform(0, target.width()), random_.uniform(0, target.height()));
        };
        const QPointF from = anywhere();
        const QPointF to = random_.chance(0.3) ? anywhere() : from;
        if (random_.chance(0.15)) {
            const auto modifier = any(std::array{Qt::NoModifier, Qt::ControlModifier, Qt::ShiftModifier});
            QApplication::postEvent(&target, new QWheelEvent(from, target.mapToGlobal(from), {},
                                                             {0, random_.chance(0.5) ? 360 : -360}, Qt::NoButton,
                                                             modifier, Qt::NoScrollPhase, false));
            return;
        }
        const Qt::MouseButton button = random_.chance(0.9) ? Qt::LeftButton : Qt::RightButton;
        const auto post = [&](QEvent::Type type, const QPointF& at, Qt::MouseButton changed, Qt::MouseButtons held) {
            QApplication::postEvent(&target,
                                    new QMouseEvent(type, at, target.mapToGlobal(at), changed, held, Qt::NoModifier));
        };
        post(random_.chance(0.9) ? QEvent::MouseButtonPress : QEvent::MouseButtonDblClick, from, button, button);
        post(QEvent::MouseMove, to, Qt::NoButton, button);
        post(QEvent::MouseButtonRelease, to, button, Qt::NoButton);
    }

    void type(QWidget& target) {
        const auto post = [&](Qt::Key key, Qt::KeyboardModifiers modifiers, const QString& text) {
            for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QApplication::postEvent(&target, new QKeyEvent(type, key, modifiers, text));
            }
        };
        if (random_.chance(0.5)) {
            post(Qt::Key_A, Qt::ControlModifier, {});
            post(Qt::Key_unknown, {}, any(words));
        }
        post(any(keys), {}, {});
    }

    const Scratch& scratch_;
    Random random_;
};

void writeFiles(const Scratch& scratch) {
    const Samples scene = knownAndUnknown();
    scratch.write(files[0], scene);
    scratch.write(files[1], SampleSpan(scene).first(5000));
    scratch.write(files[2], "{");
}

} // namespace

int main(int argc, char** argv) try {
    const QDeadlineTimer deadline(std::llround(60000 * (argc > 1 ? std::stod(argv[1]) : 10)));
    const std::uint64_t seed = argc > 2 ? std::stoull(argv[2]) : 1;
    // It will search for radios, and some drivers search the network.
    if (unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0) {
        throw Error("it cannot have a network namespace of its own: " + std::generic_category().message(errno));
    }
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/nonexistent"); // Avahi would search for them
    // To its recordings the disk is soon full.
    constexpr rlimit fileBytes{100 << 20, 100 << 20};
    setrlimit(RLIMIT_FSIZE, &fileBytes);
    std::signal(SIGXFSZ, SIG_IGN);
    const Scratch scratch;
    scratch.makeItHome();
    qputenv("HOME", (scratch / "").c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    std::filesystem::current_path(scratch / "");
    QLoggingCategory::setFilterRules("default.warning=false");
    const QApplication application(argc, argv);
    theme::apply();
    writeFiles(scratch);

    Monkey monkey(scratch, seed);
    Index steps = 0;
    Index opened = 0;
    for (; !deadline.hasExpired(); ++opened) {
        app::MainWindow window;
        // A timer does not fire again while its slot is in a dialog's loop, so each step sets the next one's.
        const std::function<void()> step = [&] {
            alarm(longestStepS); // its signal ends a program that hangs
            ++steps;
            QTimer::singleShot(10, &window, step);
            deadline.hasExpired() ? QApplication::exit() : monkey.act(window);
        };
        window.show();
        window.start({});
        QTimer::singleShot(0, &window, step);
        QApplication::exec();
    }
    std::cout << steps << " steps in " << opened << " windows, with no crash or hang\n";
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
