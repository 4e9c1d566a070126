#include "widgets/rules_dialog.h"

#include "widgets/form.h"
#include "widgets/quantity_edit.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace bw {
namespace {

using Kind = evidence::Rule::Kind;

enum Column : std::uint8_t { When, Threshold, From, To, Record, Remove, ColumnCount };

constexpr int labelRole = Qt::UserRole + 1;

} // namespace

template <typename Widget>
Widget* RulesDialog::cell(int row, int column) const {
    return static_cast<Widget*>(table_->cellWidget(row, column));
}

RulesDialog::RulesDialog(const evidence::Policy& policy, std::vector<std::string> classes, QWidget* parent)
    : QDialog(parent), classes_(std::move(classes)), table_(new QTableWidget(0, ColumnCount)),
      folder_(new QLineEdit(QString::fromStdString(policy.folder.string()))),
      before_(form::number({0, evidence::longestBeforeS}, 1, " s")),
      after_(form::number({0, evidence::longestAfterS}, 1, " s")), quota_(form::number({0.01, 1e5}, 2, " GB")),
      type_(new QComboBox), problem_(form::note()) {
    setWindowTitle(tr("Rules"));
    table_->setAccessibleName(tr("Rules"));
    table_->setHorizontalHeaderLabels(
        {tr("Alert on"), tr("At least"), tr("From (MHz)"), tr("To (MHz)"), tr("Record"), ""});
    table_->horizontalHeader()->setSectionResizeMode(When, QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(Record, QHeaderView::ResizeToContents);
    table_->setColumnWidth(Remove, fontMetrics().horizontalAdvance(tr("Remove")) + 32);
    table_->verticalHeader()->hide();
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setTabKeyNavigation(false);
    theme::setHint(*table_, tr("Add a rule to be alerted to a signal, and to record it."));
    for (const evidence::Rule& rule : policy.rules) {
        addRule(rule);
    }
    before_->setObjectName("before");
    before_->setValue(policy.beforeS);
    before_->setToolTip(tr("They are kept in memory, up to 1 GiB: that is 5 s at 20 MS/s"));
    after_->setValue(policy.afterS);
    quota_->setValue(policy.quotaBytes / 1e9);
    type_->addItem(tr("32-bit floats: every sample exactly"), "cf32_le");
    type_->addItem(tr("16-bit integers: half the size"), "ci16_le");
    type_->setCurrentIndex(policy.type.bits == 16 ? 1 : 0);

    auto* add = new QPushButton(tr("&Add a rule"));
    add->setObjectName("add");
    add->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* rows = new QFormLayout(this);
    rows->addRow(form::note(tr("A rule raises one alert for each event on a live source, however long it lasts.")));
    rows->addRow(table_);
    rows->addRow(add, problem_);
    form::addHeading(*rows, tr("Recordings"));
    rows->addRow(tr("&Folder for rules"), folder_);
    rows->addRow(tr("&Before the event"), before_);
    rows->addRow(tr("Af&ter it"), after_);
    rows->addRow(tr("&Quota of the folder"), quota_);
    rows->addRow(tr("&Samples as"), type_);
    rows->addRow(form::note(tr("When the quota is used up, rules stop recording and say so. Nothing is deleted.")));
    rows->addRow(buttons);
    resize(680, 520);
    connect(add, &QPushButton::clicked, this, [this] { addRule({}); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void RulesDialog::addRule(const evidence::Rule& rule) {
    const int row = table_->rowCount();
    table_->insertRow(row);
    auto* when = new QComboBox;
    const auto offer = [&](const QString& name, Kind kind, const std::string& label) {
        when->addItem(name, static_cast<int>(kind));
        when->setItemData(when->count() - 1, QString::fromStdString(label), labelRole);
        when->setCurrentIndex(kind == rule.kind && label == rule.label ? when->count() - 1 : when->currentIndex());
    };
    offer(tr("An unknown signal"), Kind::Unknown, {});
    offer(tr("A signal's level"), Kind::Level, {});
    offer(tr("A 2.4 GHz channel's duty"), Kind::Duty, {});
    for (const std::string& name : classes_) {
        offer(theme::displayName(name), Kind::Class, name);
    }
    if (rule.kind == Kind::Class && std::ranges::count(classes_, rule.label) == 0) { // another model's
        offer(theme::displayName(rule.label), Kind::Class, rule.label);
    }

    QDoubleSpinBox* threshold = form::number({-200, 100}, 0);
    const auto suit = [when, threshold] {
        const auto kind = static_cast<Kind>(when->currentData().toInt());
        threshold->setEnabled(kind == Kind::Level || kind == Kind::Duty);
        threshold->setSuffix(kind == Kind::Duty ? "%" : " dBFS");
        threshold->setSpecialValueText(threshold->isEnabled() ? "" : " ");
        threshold->setValue(kind == Kind::Duty ? 50 : kind == Kind::Level ? -30 : threshold->minimum());
    };
    suit();
    threshold->setValue(threshold->isEnabled() ? rule.threshold : threshold->value());
    connect(when, &QComboBox::currentIndexChanged, this, suit);

    const auto edge = [](double hz) {
        auto* field = new QuantityEdit("MHz");
        field->setPlaceholderText(tr("any"));
        field->setValue(std::abs(hz) < evidence::Rule().bandHz.high ? std::optional(hz) : std::nullopt);
        return field;
    };
    auto* record = new QCheckBox;
    record->setChecked(rule.record);
    auto* remove = new QPushButton(tr("Remove"));
    remove->setAutoDefault(false);
    connect(remove, &QPushButton::clicked, this,
            [this, remove] { table_->removeRow(table_->indexAt(remove->pos()).row()); });
    const std::array<QWidget*, ColumnCount> cells{when,   threshold, edge(rule.bandHz.low), edge(rule.bandHz.high),
                                                  record, remove};
    for (int column = 0; column < ColumnCount; ++column) {
        cells[column]->setAccessibleName(table_->horizontalHeaderItem(column)->text());
        table_->setCellWidget(row, column, cells[column]);
    }
    when->setFocus();
}

evidence::Policy RulesDialog::policy() const {
    evidence::Policy policy{
        {},
        folder_->text().trimmed().toStdString(),
        before_->value(),
        after_->value(),
        quota_->value() * 1e9,
        io::DataType::parse(type_->currentData().toString().toStdString()).value_or(io::DataType())};
    const Band any = evidence::Rule().bandHz;
    for (int row = 0; row < table_->rowCount(); ++row) {
        const auto* when = cell<QComboBox>(row, When);
        policy.rules.push_back({static_cast<Kind>(when->currentData().toInt()),
                                when->currentData(labelRole).toString().toStdString(),
                                cell<QDoubleSpinBox>(row, Threshold)->value(),
                                {cell<QuantityEdit>(row, From)->value().value_or(any.low),
                                 cell<QuantityEdit>(row, To)->value().value_or(any.high)},
                                cell<QCheckBox>(row, Record)->isChecked()});
    }
    return policy;
}

void RulesDialog::accept() {
    const evidence::Policy now = policy();
    for (int row = 0; row < table_->rowCount(); ++row) {
        const auto unreadable = [&](int column) {
            return !cell<QuantityEdit>(row, column)->text().trimmed().isEmpty() &&
                   !cell<QuantityEdit>(row, column)->value();
        };
        if (unreadable(From) || unreadable(To) || now.rules[row].bandHz.width() <= 0) {
            problem_->setText(
                tr("Rule %1 needs a range from a lower frequency to a higher one, such as 2400 to 2483.5.")
                    .arg(row + 1));
            return;
        }
    }
    if (!now.folder.is_absolute()) {
        problem_->setText(tr("The folder needs its whole path."));
        return;
    }
    QDialog::accept();
}

} // namespace bw
