#include "app/workshop/model_manager.h"

#include "app/window/workspace.h"
#include "core/base/files.h"
#include "core/learn/model_file.h"
#include "widgets/message_bar.h"
#include "widgets/save_dialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

#include <set>

namespace bw::app {
namespace {

QString describe(Json card) {
    card.erase("networks");
    QString text;
    for (const auto& [key, title] : {std::pair("task", ModelManager::tr("Task")),
                                     {"family", ModelManager::tr("Family")},
                                     {"classes", ModelManager::tr("Classes")},
                                     {"recordings", ModelManager::tr("Learned from")},
                                     {"scores", ModelManager::tr("Scores")}}) {
        if (card.contains(key)) {
            text +=
                title + ": " +
                QString::fromStdString(card[key].dump()).remove(QRegularExpression(R"([\[\]{}"])")).replace(',', ", ") +
                '\n';
        }
    }
    return text + '\n' + QString::fromStdString(card.dump(2));
}

} // namespace

ModelManager::ModelManager(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), list_(new QListWidget), card_(new QPlainTextEdit),
      messages_(new MessageBar) {
    setWindowTitle(tr("Models"));
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setAccessibleName(tr("Models"));
    card_->setAccessibleName(tr("The model's card"));
    card_->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& action) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, action] { attempt(action); });
        return button;
    };
    const QString filter = tr("Models (*.safetensors)");
    QPushButton* use = addButton("use", tr("&Use"), [this] { workspace_.useModel(selected()); });
    addButton("shipped", tr("Back to the &shipped ones"), [this] { workspace_.setModels(ModelPaths::shipped()); });
    addButton("import", tr("&Import…"), [this, filter] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Import a model"), {}, filter + ";;" + tr("All files (*)"));
            !path.isEmpty()) {
            import(path.toStdString());
        }
    });
    addButton("export", tr("&Export…"), [this, filter] {
        askWhereToSave(this, QString::fromStdString(selected().stem().string()), {filter},
                       [this, from = selected()](const std::filesystem::path& path) {
                           attempt([&] { writeFile(path, readFile(from, learn::maxModelBytes)); });
                       });
    });

    auto* grid = new QGridLayout(this);
    grid->addWidget(messages_, 0, 0, 1, 2);
    grid->addWidget(list_, 1, 0);
    grid->addWidget(card_, 1, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    use->setDefault(true);
    resize(780, 460);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::currentRowChanged, this, &ModelManager::showCard);
    connect(list_, &QListWidget::itemDoubleClicked, use, &QPushButton::click, Qt::QueuedConnection);
    connect(&workspace, &Workspace::modelsChanged, this, [this] { list(selected()); });
    connect(&workspace, &Workspace::failed, messages_, &MessageBar::setMessage);
    list(workspace.modelPaths().waveform);
}

void ModelManager::attempt(const std::function<void()>& action) {
    try {
        messages_->setMessage({});
        action();
    } catch (const std::exception& failure) {
        messages_->setMessage(failure.what());
    }
}

void ModelManager::import(const std::filesystem::path& path) {
    attempt([&] {
        ModelPaths::shipped().with(path).load();
        const std::filesystem::path copy = newModelPath(path.stem().string());
        writeFile(copy, readFile(path, learn::maxModelBytes));
        list(copy);
    });
}

void ModelManager::list(const std::filesystem::path& selected) {
    const ModelPaths& inUse = workspace_.modelPaths();
    const std::vector<std::pair<std::filesystem::path, QString>> shipped{
        {ModelPaths::shipped().waveform, tr("Shipped: waveforms")},
        {ModelPaths::shippedPaper(), tr("Shipped: the waveform paper's")},
        {ModelPaths::shipped().occupancy, tr("Shipped: occupancy")}};
    std::set<std::filesystem::path> own{inUse.waveform, inUse.occupancy};
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(userDataPath("models"), absent)) {
        if (extensionOf(entry.path()) == ".safetensors") {
            own.insert(entry.path());
        }
    }
    const QSignalBlocker quiet(list_);
    list_->clear();
    const auto add = [&](const std::filesystem::path& path, const QString& name) {
        const bool used = path == inUse.waveform || path == inUse.occupancy;
        auto* item = new QListWidgetItem(used ? tr("%1 (in use)").arg(name) : name, list_);
        item->setData(Qt::UserRole, QString::fromStdString(path.string()));
        list_->setCurrentItem(path == selected || list_->count() == 1 ? item : list_->currentItem());
    };
    for (const auto& [path, name] : shipped) {
        add(path, name);
        own.erase(path);
    }
    for (const std::filesystem::path& path : own) {
        add(path, QString::fromStdString(path.stem().string()));
    }
    showCard();
}

std::filesystem::path ModelManager::selected() const {
    return list_->currentItem()->data(Qt::UserRole).toString().toStdString();
}

void ModelManager::showCard() {
    try {
        card_->setPlainText(describe(learn::ModelFile::load(selected(), {}).card));
    } catch (const Error& failure) {
        card_->setPlainText(failure.what());
    }
}

} // namespace bw::app
