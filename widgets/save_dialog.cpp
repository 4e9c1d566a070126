#include "widgets/save_dialog.h"

#include <QFileDialog>

namespace bw {

void askWhereToSave(QWidget* parent, const QString& suggestion, const QStringList& filters,
                    const std::function<void(const std::filesystem::path&)>& save) {
    const auto suffixOf = [](const QString& filter) { return filter.section("*.", -1).chopped(1); };
    auto* dialog = new QFileDialog(parent, QFileDialog::tr("Save"), suggestion + '.' + suffixOf(filters.first()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // A desktop's own dialog may add the extension after it has asked about replacing.
    dialog->setOption(QFileDialog::DontUseNativeDialog);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixOf(filters.first()));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [=](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [save](const QString& path) { save(path.toStdString()); });
    dialog->open();
}

} // namespace bw
