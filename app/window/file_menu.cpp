#include "app/window/file_menu.h"

#include "widgets/file_details_dialog.h"
#include "widgets/form.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>

namespace bw::app {
namespace {

constexpr const char* recentKey = "files/recent";

QString localFileIn(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

FileMenu::FileMenu(Workspace& workspace, Labelling& labelling, QWidget* window)
    : QMenu(tr("&File"), window), workspace_(workspace), labelling_(labelling),
      recent_(new QMenu(tr("&Recent files"), this)) {
    addAction(tr("&Open…"), QKeySequence::Open, this, &FileMenu::choose);
    addMenu(recent_);
    recent_->setObjectName("recent");
    connect(recent_, &QMenu::aboutToShow, this, &FileMenu::listRecent);
    addSeparator();
    QAction* save = addAction(tr("&Save labels"), QKeySequence::Save, this, [this] {
        if (const auto recording = workspace_.recording(); labelling_.unsaved() && labelling_.save()) {
            Q_EMIT noted(tr("Labels saved in %1").arg(QString::fromStdString(recording->layout().metaPath.string())));
        }
    });
    save->setEnabled(false);
    connect(&labelling.history(), &QUndoStack::cleanChanged, save,
            [this, save] { save->setEnabled(labelling_.unsaved()); });
    QAction* undo = labelling.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = labelling.history().createRedoAction(this, tr("Re&do"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    addActions({undo, redo});
    addAction(tr("Remo&ve the label"), QKeySequence::Delete, &labelling, &Labelling::removeSelected);
    addSeparator();
    addAction(tr("&About"), this, [window] {
        //: A translation says here who made it.
        const QString language = tr("This is the original English.");
        QMessageBox::about(window, "Bandwatch",
                           "Bandwatch " BANDWATCH_VERSION "\n\n" +
                               tr("Free software under the GNU General Public License, version 3 or later.") + "\n\n" +
                               language);
    });
    addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), window, &QWidget::close);
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

void FileMenu::choose() {
    QStringList patterns;
    for (const std::string_view extension : io::recordingExtensions()) {
        patterns << '*' + QString::fromUtf8(extension) << '*' + QString::fromUtf8(extension).toUpper();
    }
    auto* dialog = new QFileDialog(parentWidget(), tr("Open a recording"),
                                   QFileInfo(QSettings().value(recentKey).toStringList().value(0)).path(),
                                   tr("Recordings (%1);;All files (*)").arg(patterns.join(' ')));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this](const QString& path) { workspace_.openFile(path.toStdString(), {}); }, Qt::QueuedConnection);
    dialog->open();
}

void FileMenu::askDetails(const std::filesystem::path& path, const io::Overrides& overrides) {
    try {
        auto* dialog = new FileDetailsDialog(path, io::readLayout(path, overrides.member), overrides, parentWidget());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog, path] { workspace_.openFile(path, dialog->overrides()); });
        dialog->open();
    } catch (const Error& failure) {
        Q_EMIT failed(failure.what());
    }
}

bool FileMenu::mayLeave() {
    if (labelling_.untaught()) {
        return QMessageBox::question(parentWidget(), tr("Unsaved labels"),
                                     tr("A live source's labels go with it. To keep what they say, cancel, and teach "
                                        "the model or export each selection."),
                                     QMessageBox::Discard | QMessageBox::Cancel,
                                     QMessageBox::Cancel) == QMessageBox::Discard;
    }
    if (!labelling_.unsaved()) {
        return true;
    }
    const QMessageBox::StandardButton answer =
        QMessageBox::question(parentWidget(), tr("Unsaved labels"), tr("Save the labels of this recording first?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && labelling_.save());
}

void FileMenu::remember() {
    constexpr int mostRecent = 10;
    if (const auto recording = workspace_.recording(); recording && std::filesystem::exists(recording->path())) {
        QSettings settings;
        QStringList paths = settings.value(recentKey).toStringList();
        paths.prepend(QString::fromStdString(std::filesystem::absolute(recording->path()).string()));
        paths.removeDuplicates();
        settings.setValue(recentKey, paths.mid(0, mostRecent));
    }
}

void FileMenu::listRecent() {
    recent_->clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        recent_->addAction(form::withoutMnemonic(path), this,
                           [this, path] { workspace_.openFile(path.toStdString(), {}); });
    }
    if (recent_->isEmpty()) {
        recent_->addAction(tr("None yet"))->setEnabled(false);
    }
}

bool FileMenu::eventFilter(QObject* watched, QEvent* event) {
    if (watched != parent() || (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)) {
        return QMenu::eventFilter(watched, event);
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    if (const QString path = localFileIn(drop); !path.isEmpty()) {
        drop.setDropAction(Qt::CopyAction); // a move would have the file manager delete it
        drop.accept();
        if (event->type() == QEvent::Drop) {
            QMetaObject::invokeMethod(
                this, [this, path] { workspace_.openFile(path.toStdString(), {}); }, Qt::QueuedConnection);
        }
    }
    return true;
}

} // namespace bw::app
