// How the spectrum and the waterfall are drawn.
#pragma once

#include "core/dsp/window.h"
#include "widgets/psd_plot.h"
#include "widgets/waterfall_image.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace bw {

struct DisplaySettings {
    Index fftSize = 0; ///< Zero to suit the time on screen.
    Window window = hann;
    const theme::Palette* palette = theme::palettes().data();
    std::optional<Levels> levels; ///< In dBFS. Nothing to follow the signals.
    PsdPlot::Shown traces;
    theme::Look look;
};

class DisplayPanel : public QWidget {
    Q_OBJECT

public:
    explicit DisplayPanel(QWidget* parent = nullptr);

    DisplaySettings display() const;
    /// The automatic levels, from which manual ones start.
    void showLevels(const Levels& levels);
    /// Puts the resolution bandwidth beside each FFT size.
    void showRate(double rateHz);

Q_SIGNALS:
    void changed();

private:
    void nameSizes();

    QComboBox* fftSize_;
    QComboBox* window_;
    QComboBox* palette_;
    QComboBox* theme_;
    std::array<QCheckBox*, 5> traces_{};
    QCheckBox* automatic_;
    QDoubleSpinBox* high_;
    QDoubleSpinBox* low_;
    QCheckBox* calibrated_;
    QDoubleSpinBox* offset_;
    double rateHz_ = 0;
};

} // namespace bw
