// The signal log as a table, with its filters.
#pragma once

#include "core/evidence/signal_log.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace bw {

class QuantityEdit;

class LogPanel : public QWidget {
    Q_OBJECT

public:
    explicit LogPanel(QWidget* parent = nullptr);

    evidence::LogFilter filter() const;
    void setVerdicts(const std::vector<std::string>& verdicts);
    /// The newest first. With `older`, they follow those that are there.
    void showEntries(std::vector<evidence::LogEntry> entries, bool older);
    /// Whether new entries may replace those on screen: the user has neither scrolled nor selected.
    bool following() const;

Q_SIGNALS:
    void filterChanged();
    void olderWanted(bw::Index beforeId);
    void opened(const bw::evidence::LogEntry& entry);
    void exportWanted();
    void removalWanted();

private:
    class Table;

    Table* table_;
    QTableView* view_;
    QComboBox* verdict_;
    QComboBox* period_;
    QuantityEdit* from_;
    QuantityEdit* to_;
    QLabel* hint_;
};

} // namespace bw
