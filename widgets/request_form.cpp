#include "widgets/request_form.h"

#include "widgets/form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>

namespace bw {
namespace {

using dataset::Request;

void fill(QListWidget& list, const std::vector<std::string>& all, const std::vector<std::string>& chosen) {
    list.clear();
    for (const std::string& name : all) {
        (new QListWidgetItem(QString::fromStdString(name), &list))
            ->setCheckState(std::ranges::count(chosen, name) > 0 ? Qt::Checked : Qt::Unchecked);
    }
}

std::vector<std::string> checkedIn(const QListWidget& list) {
    std::vector<std::string> names;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked) {
            names.push_back(list.item(row)->text().toStdString());
        }
    }
    return names;
}

QLayout* range(const std::array<QDoubleSpinBox*, 2>& ends, const QString& name) {
    auto* row = new QHBoxLayout;
    ends[0]->setAccessibleName(RequestForm::tr("%1 from").arg(name));
    ends[1]->setAccessibleName(RequestForm::tr("%1 to").arg(name));
    row->addWidget(ends[0], 1);
    row->addWidget(new QLabel(RequestForm::tr("to")));
    row->addWidget(ends[1], 1);
    return row;
}

} // namespace

RequestForm::RequestForm(QWidget* parent)
    : QWidget(parent), rows_(new QFormLayout), task_(new QComboBox), preset_(new QComboBox), classes_(new QListWidget),
      modulations_(new QListWidget), count_(form::number({1, 1e8}, 0)), seed_(form::number({0, 1e15}, 0)),
      snrDb_{form::number({-100, 100}, 0, " dB"), form::number({-100, 100}, 0, " dB")},
      offset_(form::number({0, 1e4}, 1, " kHz")), frame_(form::number({1024, 1 << 22}, 0)),
      imbalance_(form::number({0, 20}, 1, " dB")), multipath_(new QCheckBox(tr("Multipath, within 100 ns"))),
      anyPhase_(new QCheckBox(tr("Any phase"))), interferers_{form::number({0, 14}, 0), form::number({0, 14}, 0)},
      interfererRow_(range(interferers_, tr("Interferers"))) {
    task_->setObjectName("task");
    task_->addItem(tr("Waveforms"), "waveform");
    task_->addItem(tr("2.4 GHz occupancy"), "occupancy");
    preset_->setObjectName("preset");
    count_->setObjectName("count");
    classes_->setObjectName("classes");
    rows_->addRow(tr("&Task"), task_);
    rows_->addRow(tr("&Preset"), preset_);
    rows_->addRow(tr("&Examples"), count_);
    rows_->addRow(tr("Samples in eac&h"), frame_);
    rows_->addRow(tr("Interferers"), interfererRow_);
    rows_->addRow(tr("SNR"), range(snrDb_, tr("SNR")));
    rows_->addRow(tr("See&d"), seed_);
    form::addHeading(*rows_, tr("Impairments"));
    rows_->addRow(tr("Carrier &off by up to"), offset_);
    rows_->addRow(tr("&IQ imbalance up to"), imbalance_);
    rows_->addRow(multipath_);
    rows_->addRow(anyPhase_);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addLayout(rows_, 0, 0, 2, 1);
    int column = 1;
    for (const auto& [name, list] : {std::pair(tr("C&lasses"), classes_), {tr("&Modulations"), modulations_}}) {
        list->setAccessibleName(QString(name).remove('&'));
        auto* label = new QLabel(name);
        label->setBuddy(list);
        list->setFixedWidth(150);
        grid->addWidget(label, 0, column);
        grid->addWidget(list, 1, column++);
        connect(list, &QListWidget::itemChanged, this, &RequestForm::changed);
    }
    for (QDoubleSpinBox* field : findChildren<QDoubleSpinBox*>()) {
        connect(field, &QDoubleSpinBox::valueChanged, this, &RequestForm::changed);
    }
    for (QCheckBox* box : {multipath_, anyPhase_}) {
        connect(box, &QCheckBox::toggled, this, &RequestForm::changed);
    }
    connect(task_, &QComboBox::activated, this,
            [this] { setRequest(Request::usual(task_->currentData().toString().toStdString())); });
    connect(preset_, &QComboBox::activated, this, &RequestForm::choosePreset);
    setRequest(Request::usual("waveform"));
}

void RequestForm::choosePreset() {
    const int index = preset_->currentIndex();
    const std::string task = request().task;
    setRequest(index == 0 ? Request::usual(task) : Request::presets(task)[index - 1].second);
    preset_->setCurrentIndex(index);
}

void RequestForm::setRequest(const Request& request) {
    {
        const QSignalBlocker quiet(this);
        task_->setCurrentIndex(request.forWaveforms() ? 0 : 1);
        preset_->clear();
        preset_->addItems(request.forWaveforms() ? QStringList{tr("A small set"), tr("The paper's, for its classifier"),
                                                               tr("The paper's, with unknowns")}
                                                 : QStringList{tr("A small set"), tr("The paper's mixtures"),
                                                               tr("The paper's single labels")});
        fill(*classes_, Request::allClasses(request.task), request.classes);
        fill(*modulations_, Request::allModulations(request.task), request.modulations);
        for (const auto& [field, value] :
             std::initializer_list<std::pair<QDoubleSpinBox*, double>>{{count_, request.count},
                                                                       {seed_, request.seed},
                                                                       {snrDb_[0], request.snrDb.low},
                                                                       {snrDb_[1], request.snrDb.high},
                                                                       {offset_, request.offsetHz / 1e3},
                                                                       {frame_, request.frameSamples},
                                                                       {imbalance_, request.imbalanceDb},
                                                                       {interferers_[0], request.leastInterferers},
                                                                       {interferers_[1], request.mostInterferers}}) {
            field->setValue(value);
        }
        multipath_->setChecked(request.multipath);
        anyPhase_->setChecked(request.anyPhase);
        for (QWidget* field : std::initializer_list<QWidget*>{frame_, imbalance_, multipath_, anyPhase_}) {
            rows_->setRowVisible(field, request.forWaveforms());
        }
        rows_->setRowVisible(interfererRow_, !request.forWaveforms());
    }
    Q_EMIT changed();
}

Request RequestForm::request() const {
    const auto whole = [](const QDoubleSpinBox* field) { return std::llround(field->value()); };
    return {task_->currentData().toString().toStdString(),
            whole(count_),
            static_cast<std::uint64_t>(whole(seed_)),
            checkedIn(*classes_),
            checkedIn(*modulations_),
            {snrDb_[0]->value(), snrDb_[1]->value()},
            offset_->value() * 1e3,
            whole(frame_),
            multipath_->isChecked(),
            anyPhase_->isChecked(),
            imbalance_->value(),
            whole(interferers_[0]),
            whole(interferers_[1])};
}

} // namespace bw
