// The menu of live sources and bookmarks. It searches for radios only when asked, and never blocks the window.
#pragma once

#include <QMenu>

namespace bw::app {

class Workspace;

class RadioMenu : public QMenu {
    Q_OBJECT

public:
    RadioMenu(Workspace& workspace, QWidget* parent);

Q_SIGNALS:
    void noted(const QString& note);
    void failed(const QString& message);

private:
    void search();
    void open(const std::string& arguments);
    void listBookmarks();
    void ask(const QString& title, const QString& question, const QString& suggestion,
             const std::function<void(const std::string&)>& use);

    Workspace& workspace_;
    QAction* search_;
    QList<QAction*> found_;
    QMenu* bookmarks_;
};

} // namespace bw::app
