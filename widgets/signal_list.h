// The list of emissions. It holds only their ids, and asks for the rows that are on screen.
#pragma once

#include "core/pipeline/results.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QWidget>

#include <functional>

class QComboBox;
class QLabel;
class QTableView;

namespace bw {

class SignalTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Time, Frequency, Width, Snr, Judgement, ColumnCount };
    using Lookup = std::function<std::optional<Emission>(Index id)>;

    using QAbstractTableModel::QAbstractTableModel;

    void reset(Lookup lookup, std::vector<Index> ids, double rateHz);
    void append(const std::vector<Index>& ids);
    const std::vector<Index>& ids() const { return ids_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Lookup lookup_;
    std::vector<Index> ids_;
    double rateHz_ = 1;
    mutable QCache<Index, Emission> cache_{256};
};

class SignalList : public QWidget {
    Q_OBJECT

public:
    explicit SignalList(QWidget* parent = nullptr);

    SignalTable& table() const { return *table_; }
    void setClasses(const std::vector<std::string>& classes);
    /// The verdict that the user wants listed, or nothing for all.
    std::string filter() const;
    /// Whether the list stays at its end as it grows, until the user selects a row or scrolls away.
    void setFollowing(bool following) { following_ = following; }
    void setSelected(std::optional<Index> emission);

Q_SIGNALS:
    void filterChanged();
    void picked(bw::Index emission);

private:
    void showCount();

    SignalTable* table_;
    QTableView* view_;
    QComboBox* filter_;
    QLabel* count_;
    bool following_ = false;
    bool selecting_ = false;
};

} // namespace bw
