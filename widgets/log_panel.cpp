#include "widgets/log_panel.h"

#include "widgets/form.h"
#include "widgets/quantity_edit.h"
#include "widgets/theme.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QComboBox>
#include <QDateTime>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

namespace bw {

class LogPanel::Table : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<evidence::LogEntry>& entries() const { return entries_; }

    void replace(std::vector<evidence::LogEntry> entries) {
        beginResetModel();
        entries_ = std::move(entries);
        endResetModel();
    }

    void append(const std::vector<evidence::LogEntry>& entries) {
        if (!entries.empty()) {
            beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(entries.size()) - 1);
            entries_.insert(entries_.end(), entries.begin(), entries.end());
            endInsertRows();
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 9; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return role == Qt::TextAlignmentRole ? static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter) : QVariant();
        }
        return std::array{LogPanel::tr("Local time"), LogPanel::tr("Length"), LogPanel::tr("Centre"),
                          LogPanel::tr("Width"),      LogPanel::tr("Power"),  LogPanel::tr("SNR"),
                          LogPanel::tr("Verdict"),    LogPanel::tr("Source"), LogPanel::tr("Recording")}[section];
    }

    QVariant data(const QModelIndex& index, int role) const override {
        constexpr int verdictColumn = 6;
        const evidence::LogEntry& entry = entries_[index.row()];
        if (role != Qt::DisplayRole) {
            return role == Qt::ForegroundRole && index.column() == verdictColumn ? theme::colorOf(entry.verdict)
                                                                                 : QVariant();
        }
        return std::array{QDateTime::fromMSecsSinceEpoch(entry.utcMs).toString("yyyy-MM-dd hh:mm:ss.zzz"),
                          theme::quantity(entry.durationS, "s", 3),
                          theme::quantity(entry.bandHz.center(), "Hz", 7),
                          theme::quantity(entry.bandHz.width(), "Hz", 3),
                          theme::level(entry.powerDbfs),
                          theme::number(entry.snrDb, 0),
                          theme::displayName(entry.verdict),
                          QString::fromStdString(entry.source),
                          QString::fromStdString(entry.recording.stem().string())}[index.column()];
    }

private:
    std::vector<evidence::LogEntry> entries_;
};

LogPanel::LogPanel(QWidget* parent)
    : QWidget(parent), table_(new Table(this)), view_(new QTableView), verdict_(new QComboBox), period_(new QComboBox),
      from_(new QuantityEdit("MHz")), to_(new QuantityEdit("MHz")), hint_(form::note()) {
    view_->setObjectName("logTable");
    view_->setAccessibleName(tr("Signal log"));
    view_->setModel(table_);
    theme::style(*view_);
    int section = 0;
    for (const int width : {150, 64, 100, 74, 80, 40, 84, 120}) {
        view_->setColumnWidth(section++, width);
    }
    verdict_->setObjectName("logVerdict");
    verdict_->setAccessibleName(tr("Verdict"));
    verdict_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    verdict_->addItem(tr("All verdicts"));
    period_->setAccessibleName(tr("Period"));
    for (const auto& [name, hours] :
         {std::pair(tr("Any time"), 0), {tr("Last hour"), 1}, {tr("Last day"), 24}, {tr("Last week"), 168}}) {
        period_->addItem(name, hours);
    }
    from_->setPlaceholderText(tr("from MHz"));
    to_->setPlaceholderText(tr("to MHz"));
    hint_->setWordWrap(false);
    hint_->setIndent(10);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* exporting = new QPushButton(tr("Export…"));
    exporting->setObjectName("exportLog");
    auto* removing = new QPushButton(tr("Delete…"));
    removing->setObjectName("deleteLog");
    to_->setObjectName("logTo");

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 3, 6, 3);
    for (QWidget* control :
         std::initializer_list<QWidget*>{verdict_, period_, from_, to_, hint_, exporting, removing}) {
        control->setFont(theme::smallFont());
        bar->addWidget(control, control == hint_ ? 1 : 0);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(view_);

    for (QComboBox* box : {verdict_, period_}) {
        connect(box, &QComboBox::activated, this, &LogPanel::filterChanged);
    }
    for (QuantityEdit* field : {from_, to_}) {
        field->setAccessibleName(field->placeholderText());
        field->setMaximumWidth(100);
        connect(field, &QLineEdit::editingFinished, this, &LogPanel::filterChanged);
    }
    connect(view_->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (value > 0 && value == view_->verticalScrollBar()->maximum() && !table_->entries().empty()) {
            Q_EMIT olderWanted(table_->entries().back().id);
        }
    });
    connect(view_, &QTableView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT opened(evidence::LogEntry(table_->entries()[index.row()])); });
    // A limit that cannot be read would count as none, and Delete would take too much.
    const auto checkLimits = [=, this] {
        const bool readable = std::ranges::all_of(std::array{from_, to_}, [](const QuantityEdit* field) {
            return field->text().trimmed().isEmpty() || field->value();
        });
        for (QWidget* part : std::initializer_list<QWidget*>{exporting, removing, view_}) {
            part->setEnabled(readable);
        }
    };
    for (const QuantityEdit* field : {from_, to_}) {
        connect(field, &QLineEdit::textChanged, this, checkLimits);
    }
    connect(exporting, &QPushButton::clicked, this, &LogPanel::exportWanted);
    connect(removing, &QPushButton::clicked, this, &LogPanel::removalWanted);
}

evidence::LogFilter LogPanel::filter() const {
    evidence::LogFilter filter{verdict_->currentData().toString().toStdString()};
    filter.bandHz = {from_->value().value_or(filter.bandHz.low), to_->value().value_or(filter.bandHz.high)};
    if (const Index hours = period_->currentData().toInt(); hours > 0) {
        filter.utcMs.begin = QDateTime::currentMSecsSinceEpoch() - hours * 3600000;
    }
    return filter;
}

void LogPanel::setVerdicts(const std::vector<std::string>& verdicts) {
    for (const std::string& verdict : verdicts) {
        if (verdict_->findData(QString::fromStdString(verdict)) < 0) {
            verdict_->addItem(theme::displayName(verdict), QString::fromStdString(verdict));
        }
    }
}

void LogPanel::showEntries(std::vector<evidence::LogEntry> entries, bool older) {
    older ? table_->append(entries) : table_->replace(std::move(entries));
    hint_->setText(table_->entries().empty() ? tr("Nothing here. Signals from live sources are logged as they end.")
                                             : tr("Double-click a row to open its recording."));
}

bool LogPanel::following() const {
    return view_->verticalScrollBar()->value() == 0 && !(view_->selectionModel()->hasSelection() && view_->hasFocus());
}

} // namespace bw
