// Lists the shipped models and the user's own, shows their cards, and switches, imports and exports them.
#pragma once

#include <QDialog>

#include <filesystem>

class QListWidget;
class QPlainTextEdit;

namespace bw {
class MessageBar;
}

namespace bw::app {

class Workspace;

class ModelManager : public QDialog {
    Q_OBJECT

public:
    ModelManager(Workspace& workspace, QWidget* parent);

    /// Copies a model into the user's folder. One that cannot be used is refused by name.
    void import(const std::filesystem::path& path);

private:
    void list(const std::filesystem::path& selected);
    std::filesystem::path selected() const;
    void showCard();
    void attempt(const std::function<void()>& action);

    Workspace& workspace_;
    QListWidget* list_;
    QPlainTextEdit* card_;
    MessageBar* messages_;
};

} // namespace bw::app
