// The settings of the source, the display and the models.
#pragma once

#include "core/io/layout.h"
#include "core/radio/radio.h"
#include "core/waveform/model.h"
#include "widgets/waterfall_image.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace bw {

class QuantityEdit;

struct DisplaySettings {
    Index fftSize = 0; ///< Zero to suit the time on screen.
    Window window = hann;
    const theme::Palette* palette = theme::palettes().data();
    std::optional<Levels> levels; ///< Nothing to follow the signals.
};

enum class SourceKind : std::uint8_t { None, Simulated, File, Radio };
enum class ModelChoice : std::uint8_t { Default, Paper, File };

class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPanel(QWidget* parent = nullptr);

    void showSource(SourceKind kind, const QString& name);
    /// The format, and where each value came from.
    void showFile(const io::Layout& layout);
    /// What the source really delivers.
    void showTuning(const Tuning& tuning);
    void showRadio(const radio::Settings& settings, bool sweep);
    /// The automatic levels, from which manual ones start.
    void showLevels(const Levels& levels);
    void showModels(ModelChoice choice, const QString& fileName, waveform::RegionDesign regions);
    DisplaySettings display() const;

Q_SIGNALS:
    void displayChanged();
    void fileDetailsWanted();
    void centerEntered(double centerHz);
    void rateEntered(double rateHz);
    void gainChanged(std::optional<double> gainDb);
    void sweepChanged(bool sweep);
    void modelChosen(bw::ModelChoice choice);
    void regionsChosen(bw::waveform::RegionDesign regions);

private:
    void addHeading(const QString& text);
    void addSourceRows();
    void addDisplayRows();
    void addModelRows();

    QFormLayout* form_;
    QLabel* name_;
    QuantityEdit* center_;
    QuantityEdit* rate_;
    QSpinBox* gain_;
    QCheckBox* sweep_;
    QLabel* origins_;
    QPushButton* details_;
    QComboBox* fftSize_;
    QComboBox* window_;
    QComboBox* palette_;
    QCheckBox* automatic_;
    QSpinBox* high_;
    QSpinBox* low_;
    QComboBox* model_;
    QComboBox* regions_;
};

} // namespace bw
