// Opening recordings, by dialog, from the recent ones or by dropping them, and saving and undoing their labels.
#pragma once

#include "app/window/labelling.h"

#include <QMenu>

namespace bw::app {

class FileMenu : public QMenu {
    Q_OBJECT

public:
    /// It takes the files that are dropped on `window`.
    FileMenu(Workspace& workspace, Labelling& labelling, QWidget* window);

    /// Shows what the open file says about itself, or what `path` does, for the user to complete or correct.
    void askDetails(const std::filesystem::path& path, const io::Overrides& overrides);
    /// Asks about labels that are not saved. False if the user would rather stay.
    bool mayLeave();
    /// Puts the open file first among the recent ones.
    void remember();

Q_SIGNALS:
    void noted(const QString& note);
    void failed(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose();
    void listRecent();

    Workspace& workspace_;
    Labelling& labelling_;
    QMenu* recent_;
};

} // namespace bw::app
