#include "widgets/occupancy_panel.h"

#include "widgets/occupancy_map.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

#include <ranges>

namespace bw {
namespace {

QString nameOfChannel(std::size_t channel) {
    return QString::fromStdString(channelPlan()[channel].name());
}

QString describe(const occupancy::Load& load) {
    return QString("%1 (%2%)").arg(nameOfChannel(load.channel), theme::number(100 * load.duty, 0));
}

} // namespace

OccupancyPanel::OccupancyPanel(QWidget* parent)
    : QWidget(parent), map_(new OccupancyMap), footer_(new QWidget), own_(new QComboBox), interferers_(new QLabel),
      quietest_(new QLabel) {
    own_->setAccessibleName(tr("My channel"));
    own_->addItem(tr("My channel…"));
    for (std::size_t channel = 0; channel < channelPlan().size(); ++channel) {
        own_->addItem(nameOfChannel(channel));
    }
    own_->setFont(theme::smallFont());
    for (QLabel* label : {interferers_, quietest_}) {
        label->setFont(theme::smallFont());
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    auto* grid = new QGridLayout(footer_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(2);
    grid->addWidget(own_, 0, 0);
    grid->addWidget(interferers_, 0, 1);
    grid->addWidget(quietest_, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(2);
    column->addWidget(map_, 1);
    column->addWidget(footer_);
    connect(map_, &OccupancyMap::picked, this,
            [this](std::size_t channel) { own_->setCurrentIndex(static_cast<int>(channel) + 1); });
    connect(own_, &QComboBox::currentIndexChanged, this, &OccupancyPanel::advise);
    advise();
}

void OccupancyPanel::setHistory(const occupancy::UsageHistory& history) {
    usage_ = history.total();
    map_->setHistory(history);
    advise();
}

QString OccupancyPanel::advice() const {
    return interferers_->text() + '\n' + quietest_->text();
}

void OccupancyPanel::advise() {
    footer_->setVisible(std::ranges::any_of(usage_.channels, &occupancy::Tally::observed));
    const auto own = own_->currentIndex() > 0 ? std::optional<std::size_t>(own_->currentIndex() - 1) : std::nullopt;
    map_->setOwn(own);
    QStringList parts;
    if (own) {
        constexpr double noticeable = 0.005;
        for (const occupancy::Load& load : occupancy::interferers(usage_, *own)) {
            parts.append(load.duty >= noticeable ? QStringList(describe(load)) : QStringList());
        }
    }
    interferers_->setText(!own ? tr("Other energy: %1% of the time").arg(theme::number(100 * usage_.other.duty(), 0))
                          : !usage_.channels[*own].observed() ? tr("It has not been observed.")
                          : parts.isEmpty()                   ? tr("No other channel in view overlaps it and is busy.")
                                                              : tr("Shares with %1").arg(parts.join(", ")));
    interferers_->setToolTip(interferers_->text());
    parts.clear();
    constexpr double crowded = 0.9;
    for (const Technology technology : {Technology::Wifi, Technology::LowRate}) {
        if (const std::vector<occupancy::Load> loads = occupancy::quietest(usage_, technology);
            !loads.empty() && loads.front().duty < crowded) {
            parts.append(describe(loads.front()));
        }
    }
    quietest_->setText(parts.isEmpty() ? tr("No channel in view is quiet.")
                                       : tr("Quietest in view: %1").arg(parts.join(", ")));
    quietest_->setToolTip(tr("With the share of the time in which it, or a channel that overlaps it, is busy."));
}

} // namespace bw
