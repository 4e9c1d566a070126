#include "app/window/radio_menu.h"

#include "app/preferences.h"
#include "app/window/workspace.h"
#include "core/radio/radio.h"
#include "widgets/form.h"

#include <QFuture>
#include <QInputDialog>
#include <QPromise>

namespace bw::app {
namespace {

QString menuText(const std::string& text) {
    return form::withoutMnemonic(QString::fromStdString(text));
}

} // namespace

RadioMenu::RadioMenu(Workspace& workspace, QWidget* parent) : QMenu(tr("&Radio"), parent), workspace_(workspace) {
    addAction(tr("&Simulated band"), &workspace, &Workspace::openSimulated);
    QAction* last =
        addAction("", this, [this] { open(preferences::lastRadio().value_or(radio::Settings()).arguments); });
    last->setObjectName("lastRadio");
    addSeparator();
    search_ = addAction(tr("&Find radios"), this, &RadioMenu::search);
    addAction(tr("&Type a radio's arguments…"), this, [this] {
        ask(tr("Open a radio"),
            tr("SoapySDR arguments, such as driver=hackrf\nor driver=remote,remote=HOST,remote:driver=hackrf"), {},
            std::bind_front(&RadioMenu::open, this));
    });
    addSeparator();
    bookmarks_ = addMenu(tr("&Bookmarks"));
    bookmarks_->setObjectName("bookmarks");
    addAction(tr("Sto&p"), QKeySequence("Ctrl+W"), &workspace, &Workspace::close);
    connect(this, &QMenu::aboutToShow, this, [this, last] {
        const std::optional<radio::Settings> radio = preferences::lastRadio();
        last->setVisible(radio.has_value());
        last->setText(tr("&Again: %1")
                          .arg(fontMetrics().elidedText(menuText(radio ? radio->arguments : ""), Qt::ElideRight, 300)));
        bookmarks_->setEnabled(workspace_.kind() == SourceKind::Radio && !workspace_.sweeping());
    });
    connect(bookmarks_, &QMenu::aboutToShow, this, &RadioMenu::listBookmarks);
}

void RadioMenu::ask(const QString& title, const QString& question, const QString& suggestion,
                    const std::function<void(const std::string&)>& use) {
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    dialog->setTextValue(suggestion);
    connect(dialog, &QInputDialog::textValueSelected, this, [use](const QString& text) {
        if (!text.trimmed().isEmpty()) {
            use(text.trimmed().toStdString());
        }
    });
    dialog->open();
}

void RadioMenu::open(const std::string& arguments) {
    workspace_.openRadio(preferences::radioFor(arguments), false);
}

void RadioMenu::listBookmarks() {
    bookmarks_->clear();
    qDeleteAll(bookmarks_->findChildren<QMenu*>());
    const preferences::Bookmarks all = preferences::bookmarks();
    for (const auto& [name, centerHz] : all) {
        bookmarks_->addAction(menuText(name) + '\t' + theme::quantity(centerHz, "Hz", 10), this,
                              [this, centerHz] { workspace_.tune(centerHz); });
    }
    bookmarks_->addSeparator();
    bookmarks_->addAction(tr("&Add this frequency…"), this, [this] {
        const double centerHz = workspace_.radio().centerHz;
        ask(tr("Add a bookmark"), tr("Its name"), theme::quantity(centerHz, "Hz", 10),
            [centerHz](const std::string& name) {
                preferences::Bookmarks more = preferences::bookmarks();
                more[name] = centerHz;
                preferences::setBookmarks(more);
            });
    });
    QMenu* removing = bookmarks_->addMenu(tr("&Remove"));
    removing->setEnabled(!all.empty());
    for (const std::string& name : all | std::views::keys) {
        removing->addAction(menuText(name), this, [name] {
            preferences::Bookmarks rest = preferences::bookmarks();
            rest.erase(name);
            preferences::setBookmarks(rest);
        });
    }
}

void RadioMenu::search() {
    search_->setEnabled(false);
    Q_EMIT noted(tr("Searching for radios…"));
    auto promise = std::make_shared<QPromise<std::vector<radio::Found>>>();
    promise->future().then(this, [this](const std::vector<radio::Found>& radios) {
        search_->setEnabled(true);
        qDeleteAll(std::exchange(found_, {}));
        for (const radio::Found& radio : radios) {
            found_.append(new QAction(menuText(radio.label), this));
            connect(found_.last(), &QAction::triggered, this, [this, radio] { open(radio.arguments); });
        }
        insertActions(search_, found_);
        if (radios.empty()) {
            Q_EMIT failed(
                tr("No radio was found. Each kind needs its SoapySDR module, such as soapysdr0.8-module-hackrf."));
        } else {
            Q_EMIT noted({});
            popup(pos());
        }
    });
    radio::callDriver([promise] {
        promise->start();
        promise->addResult(radio::findRadios());
        promise->finish();
    });
}

} // namespace bw::app
