// The occupancy map, with what follows from it: what disturbs the operator's own channel, and where it is quietest.
#pragma once

#include "core/occupancy/usage.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace bw {

class OccupancyMap;

class OccupancyPanel : public QWidget {
    Q_OBJECT

public:
    explicit OccupancyPanel(QWidget* parent = nullptr);

    OccupancyMap& map() const { return *map_; }
    void setHistory(const occupancy::UsageHistory& history);
    const occupancy::Usage& usage() const { return usage_; }
    QString advice() const;

private:
    void advise();

    OccupancyMap* map_;
    QWidget* footer_;
    QComboBox* own_;
    QLabel* interferers_;
    QLabel* quietest_;
    occupancy::Usage usage_;
};

} // namespace bw
