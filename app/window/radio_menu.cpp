#include "app/window/radio_menu.h"

#include "core/radio/radio.h"

#include <QFuture>
#include <QInputDialog>
#include <QtConcurrentRun>

namespace bw::app {

RadioMenu::RadioMenu(QWidget* parent) : QMenu(tr("&Radio"), parent) {
    addAction(tr("&Simulated band"), this, &RadioMenu::simulatedChosen);
    addSeparator();
    search_ = addAction(tr("&Find radios"), this, &RadioMenu::search);
    addAction(tr("&Type a radio's arguments…"), this, [this] {
        const QString arguments =
            QInputDialog::getText(parentWidget(), tr("Open a radio"), tr("SoapySDR arguments, such as driver=hackrf"));
        if (!arguments.trimmed().isEmpty()) {
            Q_EMIT radioChosen(arguments);
        }
    });
}

void RadioMenu::search() {
    search_->setEnabled(false);
    search_->setText(tr("Searching…"));
    QtConcurrent::run([] { return radio::findRadios(); }).then(this, [this](const std::vector<radio::Found>& radios) {
        search_->setEnabled(true);
        search_->setText(tr("&Find radios"));
        qDeleteAll(std::exchange(found_, {}));
        for (const radio::Found& radio : radios) {
            found_.append(new QAction(QString::fromStdString(radio.label).replace('&', "&&"), this));
            connect(found_.last(), &QAction::triggered, this,
                    [this, radio] { Q_EMIT radioChosen(QString::fromStdString(radio.arguments)); });
        }
        insertActions(search_, found_);
        if (radios.empty()) {
            Q_EMIT failed(
                tr("No radio was found. Each kind needs its SoapySDR module, such as soapysdr0.8-module-hackrf."));
        } else {
            popup(pos());
        }
    });
}

} // namespace bw::app
