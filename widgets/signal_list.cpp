#include "widgets/signal_list.h"

#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

namespace bw {

void SignalTable::reset(Lookup lookup, std::vector<Index> ids, double rateHz) {
    beginResetModel();
    lookup_ = std::move(lookup);
    ids_ = std::move(ids);
    rateHz_ = rateHz;
    cache_.clear();
    endResetModel();
}

void SignalTable::append(const std::vector<Index>& ids) {
    if (!ids.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(ids.size()) - 1);
        ids_.insert(ids_.end(), ids.begin(), ids.end());
        endInsertRows();
    }
}

int SignalTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int SignalTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SignalTable::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignVCenter | (index.column() == Judgement ? Qt::AlignLeft : Qt::AlignRight));
    }
    if (role != Qt::DisplayRole && (role != Qt::ForegroundRole || index.column() != Judgement)) {
        return {};
    }
    const Index id = ids_[index.row()];
    if (!cache_.contains(id)) {
        cache_.insert(id, new Emission(lookup_(id).value_or(Emission())));
    }
    const Emission& emission = *cache_[id];
    const Verdict& verdict = emission.verdict;
    if (role == Qt::ForegroundRole) {
        return theme::colorOf(verdict.label());
    }
    switch (index.column()) {
    case Time:
        return theme::number(emission.time.begin / rateHz_, rateHz_ > 1e6 ? 4 : 3);
    case Frequency:
        return theme::number(emission.bandHz.center() / 1e6, rateHz_ > 1e6 ? 3 : rateHz_ > 1e5 ? 4 : 5);
    case Width:
        return theme::quantity(emission.bandHz.width(), "Hz", 3);
    case Snr:
        return theme::number(emission.snrDb, 0);
    default:
        return "  " + theme::verdictText(verdict);
    }
}

QVariant SignalTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return role == Qt::TextAlignmentRole ? data(createIndex(0, section), role) : QVariant();
    }
    return std::array{tr("Time (s)"), tr("MHz"), tr("Width"), tr("SNR"), "  " + tr("Verdict")}[section];
}

SignalList::SignalList(QWidget* parent)
    : QWidget(parent), table_(new SignalTable(this)), view_(new QTableView), filter_(new QComboBox),
      count_(new QLabel) {
    view_->setModel(table_);
    view_->setAccessibleName(tr("Signals"));
    theme::style(*view_);
    theme::setHint(*view_,
                   tr("Signals are listed here as they end. If none comes, open another source or show all verdicts."));
    for (const auto [column, width] : {std::pair(SignalTable::Time, 66),
                                       {SignalTable::Frequency, 72},
                                       {SignalTable::Width, 70},
                                       {SignalTable::Snr, 40}}) {
        view_->setColumnWidth(column, width);
    }
    filter_->setAccessibleName(tr("Show only"));
    filter_->setFont(theme::smallFont());
    filter_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    count_->setFont(theme::smallFont());

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 3, 6, 3);
    bar->addWidget(filter_);
    bar->addWidget(count_, 1, Qt::AlignRight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(view_);

    connect(filter_, &QComboBox::currentIndexChanged, this, &SignalList::filterChanged);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selection) {
                if (!selection.isEmpty() && !selecting_) {
                    Q_EMIT picked(table_->ids()[selection.first().top()]);
                }
            });
    connect(table_, &SignalTable::modelReset, this, &SignalList::showCount);
    connect(table_, &SignalTable::rowsInserted, this, [this] {
        showCount();
        const QScrollBar* scroll = view_->verticalScrollBar();
        if (following_ && scroll->value() == scroll->maximum() && !view_->selectionModel()->hasSelection()) {
            view_->scrollToBottom();
        }
    });
    setClasses({});
    showCount();
}

void SignalList::setClasses(const std::vector<std::string>& classes) {
    const QSignalBlocker quiet(filter_);
    const QVariant chosen = filter_->currentData();
    filter_->clear();
    filter_->addItem(tr("All verdicts"), QString());
    filter_->addItem(theme::displayName(unknownLabel), QString::fromUtf8(unknownLabel));
    for (const std::string& name : classes) {
        filter_->addItem(theme::displayName(name), QString::fromStdString(name));
    }
    filter_->setCurrentIndex(std::max(0, filter_->findData(chosen)));
}

std::string SignalList::filter() const {
    return filter_->currentData().toString().toStdString();
}

void SignalList::setSelected(std::optional<Index> emission) {
    const QScopedValueRollback guard(selecting_, true);
    const auto row = std::ranges::find(table_->ids(), emission.value_or(-1));
    if (row == table_->ids().end()) {
        view_->clearSelection();
    } else {
        view_->selectRow(static_cast<int>(row - table_->ids().begin()));
    }
}

void SignalList::showCount() {
    const int count = table_->rowCount();
    count_->setText(count == 0 ? tr("None so far") : tr("%L1 listed").arg(count));
}

} // namespace bw
