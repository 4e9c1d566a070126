// The wizard's pages that make up a plan: the task, the data, the model, and its advanced settings.
#pragma once

#include "core/workshop/plan.h"

#include <QWizardPage>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QListWidget;

namespace bw::app {

enum class WizardPage : std::uint8_t { Task, Data, Model, Advanced, Run, Results, Use };

/// Where the wizard's run keeps its work until it is done.
std::filesystem::path wizardCheckpoints();

/// Each page writes its part of `plan` when it is left.
class TaskPage : public QWizardPage {
    Q_OBJECT

public:
    explicit TaskPage(workshop::Plan& plan);
    bool validatePage() override;
    int nextId() const override;

private:
    workshop::Plan& plan_;
    std::optional<workshop::Plan> interrupted_;
    QButtonGroup* choices_;
};

class DataPage : public QWizardPage {
    Q_OBJECT

public:
    explicit DataPage(workshop::Plan& plan);
    void addFiles(const QStringList& paths);
    void initializePage() override { describeFiles(); }
    bool isComplete() const override;
    bool validatePage() override;

private:
    std::vector<std::filesystem::path> paths() const;
    void describeFiles();

    workshop::Plan& plan_;
    QCheckBox* generated_;
    QListWidget* files_;
    QLabel* summary_;
    bool usable_ = true;
};

class ModelPage : public QWizardPage {
    Q_OBJECT

public:
    explicit ModelPage(workshop::Plan& plan);
    void initializePage() override;
    bool validatePage() override;
    int nextId() const override;

private:
    workshop::Plan& plan_;
    QButtonGroup* choices_;
    QCheckBox* advanced_;
};

class AdvancedPage : public QWizardPage {
    Q_OBJECT

public:
    explicit AdvancedPage(workshop::Plan& plan);
    void initializePage() override;
    bool validatePage() override;

private:
    workshop::Plan& plan_;
    QWidget* fields_ = nullptr;
    QLabel* problem_;
};

} // namespace bw::app
