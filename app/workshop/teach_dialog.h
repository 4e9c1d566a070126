// Teaches the model in use from the open source's labels.
#pragma once

#include "app/window/labelling.h"

#include <QDialog>

class QListWidget;

namespace bw {
class JobBar;
}

namespace bw::app {

class TeachDialog : public QDialog {
    Q_OBJECT

public:
    TeachDialog(Workspace& workspace, Labelling& labelling, QWidget* parent);

private:
    void list();
    void teach();

    Workspace& workspace_;
    Labelling& labelling_;
    QListWidget* labels_;
    JobBar* bar_;
    QPushButton* teach_ = nullptr;
    QPushButton* use_ = nullptr;
    std::filesystem::path model_;
    Job job_;
};

} // namespace bw::app
