// The menu through which pictures, tables and recordings leave the window.
#pragma once

#include "app/window/labelling.h"
#include "widgets/picture.h"

#include <QMenu>

namespace bw::app {

/// `plot` is a place in `plotNames`.
Picture pictureOf(const Views& views, std::size_t plot);

class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(const Views& views, Monitor& monitor, Workspace& workspace, Labelling& labelling, QWidget* parent);

Q_SIGNALS:
    void noted(const QString& note);
    void failed(const QString& message);

private:
    void addPictures();
    void exportSignals();
    void exportVerdicts();
    void exportSelection();
    /// Asks where to save, and says how it went.
    void saveAs(const QString& what, const QStringList& filters,
                const std::function<void(const std::filesystem::path&)>& save);
    void saveCsv(const QString& what, const std::string& text);
    /// Says so if a file's analysis is still running.
    bool analysisComplete();
    bool idle();
    void noteSaved(const std::filesystem::path& path);

    Views views_;
    Monitor& monitor_;
    Workspace& workspace_;
    Labelling& labelling_;
    Job writing_;
};

} // namespace bw::app
