#include "app/window/export_menu.h"

#include "core/base/files.h"
#include "core/io/annotating.h"
#include "core/io/sigmf_writer.h"
#include "core/pipeline/emission_export.h"
#include "widgets/occupancy_panel.h"
#include "widgets/psd_plot.h"
#include "widgets/save_dialog.h"
#include "widgets/selection_panel.h"
#include "widgets/signal_list.h"
#include "widgets/spectrum_view.h"
#include "widgets/verdict_panel.h"

#include <QClipboard>
#include <QGuiApplication>

namespace bw::app {

Picture pictureOf(const Views& views, std::size_t plot) {
    const std::array<std::pair<QWidget*, QRect>, plotNames.size()> parts{
        {{views.spectrum->window(), {}},
         {views.spectrum, views.spectrum->spectrumPart()},
         {views.spectrum, views.spectrum->waterfallPart()},
         {views.verdicts, {}},
         {views.occupancy, {}},
         {views.selection, {}}}};
    return Picture(*parts[plot].first, parts[plot].second);
}

ExportMenu::ExportMenu(const Views& views, Monitor& monitor, Workspace& workspace, Labelling& labelling,
                       QWidget* parent)
    : QMenu(tr("&Export"), parent), views_(views), monitor_(monitor), workspace_(workspace), labelling_(labelling) {
    addPictures();
    addSeparator();
    addAction(tr("S&pectrum as CSV…"), this, [this] {
        saveCsv("spectrum", views_.spectrum->psd().traces().toCsv());
    })->setObjectName("exportSpectrum");
    addAction(tr("Signal &list as CSV…"), QKeySequence("Ctrl+E"), this, &ExportMenu::exportSignals);
    addAction(tr("&Occupancy as CSV…"), this,
              [this] { saveCsv("occupancy", occupancy::toCsv(views_.occupancy->usage())); });
    addSeparator();
    addAction(tr("S&election as a SigMF recording…"), QKeySequence("Ctrl+Shift+E"), this, &ExportMenu::exportSelection);
    addAction(tr("&Verdicts as SigMF annotations…"), this, &ExportMenu::exportVerdicts)
        ->setObjectName("exportVerdicts");
    connect(views.selection, &SelectionPanel::exportWanted, this, &ExportMenu::exportSelection);
    connect(&writing_, &Job::failed, this, &ExportMenu::failed);
    connect(&writing_, &Job::progressed, this,
            [this](const QString&, double done) { Q_EMIT noted(tr("Exporting: %1%").arg(qRound(100 * done))); });
}

void ExportMenu::addPictures() {
    const std::array<QString, plotNames.size()> titles{tr("&Window"),   tr("&Spectrum"),  tr("Water&fall"),
                                                       tr("Watch&dog"), tr("&Occupancy"), tr("Se&lection")};
    QMenu* saving = addMenu(tr("&Save a picture"));
    QMenu* copying = addMenu(tr("&Copy a picture"));
    for (std::size_t plot = 0; plot < plotNames.size(); ++plot) {
        const QString name = QString::fromUtf8(plotNames[plot]);
        QAction* save = saving->addAction(titles[plot] + "…", this, [this, plot, name] {
            // As it is now, and not after the dialog.
            saveAs(name, Picture::filters(), std::bind_front(&Picture::save, pictureOf(views_, plot)));
        });
        QAction* copy = copying->addAction(titles[plot], this, [this, plot] {
            QGuiApplication::clipboard()->setImage(pictureOf(views_, plot).image());
        });
        save->setObjectName("save-" + name);
        if (plot == 0) {
            save->setShortcut(QKeySequence("Ctrl+Shift+S"));
            copy->setShortcut(QKeySequence("Ctrl+Shift+C"));
        }
    }
}

void ExportMenu::saveAs(const QString& what, const QStringList& filters,
                        const std::function<void(const std::filesystem::path&)>& save) {
    const std::shared_ptr<const io::Recording> recording = workspace_.recording();
    const QString stem =
        recording ? QString::fromStdString((recording->path().parent_path() / recording->path().stem()).string())
                  : "bandwatch";
    askWhereToSave(parentWidget(), stem + '-' + what, filters, [this, save](const std::filesystem::path& path) {
        try {
            save(path);
        } catch (const std::exception& failure) {
            Q_EMIT failed(failure.what());
        }
    });
}

void ExportMenu::saveCsv(const QString& what, const std::string& text) {
    saveAs(what, {tr("CSV files (*.csv)")}, [text](const std::filesystem::path& path) { writeFile(path, text); });
}

void ExportMenu::noteSaved(const std::filesystem::path& path) {
    Q_EMIT noted(tr("Saved %1").arg(QString::fromStdString(path.string())));
}

bool ExportMenu::idle() {
    if (writing_.running()) {
        Q_EMIT failed(tr("Another export is still running."));
    }
    return !writing_.running();
}

bool ExportMenu::analysisComplete() {
    const Status& status = monitor_.status();
    const bool complete = monitor_.live() || (status.finished && status.analysed == status.received);
    if (!complete) {
        Q_EMIT failed(status.finished
                          ? tr("The analysis failed before the end of the file, so its signals are not complete.")
                          : tr("The file is still being analysed. Export its signals when the status bar says 100%."));
    }
    return complete;
}

void ExportMenu::exportSignals() {
    if (!analysisComplete() || !idle()) {
        return;
    }
    saveAs("signals", {tr("CSV files (*.csv)")}, [this](const std::filesystem::path& path) {
        writing_.start([this, path, emissions = monitor_.emissions(views_.list->filter()),
                        rateHz = monitor_.rateHz()](const Progress&) {
            AtomicFile file(path);
            file.write(emissionCsvHeader);
            for (const Emission& emission : emissions) {
                file.write(toCsv(emission, rateHz));
            }
            file.commit();
            return [this, path] { noteSaved(path); };
        });
    });
}

void ExportMenu::exportVerdicts() {
    const std::shared_ptr<const io::Recording> recording = workspace_.recording();
    if (!recording) {
        Q_EMIT failed(tr("Annotations belong to a recording. Open one, or record this source first."));
    } else if (analysisComplete()) {
        saveAs("verdicts", {tr("SigMF metadata (*.sigmf-meta)")}, [this, recording](const std::filesystem::path& path) {
            io::dataPathFor(path);
            Json annotations = Json::array();
            std::ranges::transform(monitor_.emissions({}), std::back_inserter(annotations), toAnnotation);
            io::annotate(*recording, path, std::move(annotations));
        });
    }
}

void ExportMenu::exportSelection() {
    const std::optional<Selection> box = labelling_.selection();
    if (!box) {
        Q_EMIT failed(tr("Drag a box on the waterfall, or select a signal, first."));
        return;
    }
    if (!idle()) {
        return;
    }
    saveAs("selection", {tr("SigMF recordings (*.sigmf-meta)")},
           [this, box = *box, read = monitor_.reader(), label = labelling_.nameOfSelection(),
            source = workspace_.recording()](const std::filesystem::path& path) {
               const std::filesystem::path dataPath = io::dataPathFor(path);
               std::error_code absent;
               if (source && (std::filesystem::equivalent(path, source->layout().metaPath, absent) ||
                              std::filesystem::equivalent(dataPath, source->layout().dataPath, absent))) {
                   throw Error(path, tr("that is the open recording; choose another name").toStdString());
               }
               io::refuseOrphan(path);
               writing_.start([=, this](const Progress& progress) {
                   bw::exportSelection(read, box, label, path, progress);
                   return [this, path] { noteSaved(path); };
               });
           });
}

} // namespace bw::app
