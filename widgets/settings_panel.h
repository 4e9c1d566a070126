// The settings of the source, the display and the models, in one column.
#pragma once

#include "core/io/layout.h"
#include "core/waveform/model.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QPushButton;

namespace bw {

class DisplayPanel;
class RadioPanel;

enum class SourceKind : std::uint8_t { None, Simulated, File, Radio };

class SettingsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit SettingsPanel(QWidget* parent = nullptr);

    RadioPanel& radio() const { return *radio_; }
    DisplayPanel& display() const { return *display_; }

    void showSource(SourceKind kind, const QString& name);
    /// The values that it is read with, and where each came from.
    void showFile(const io::Layout& layout);
    void showModels(const QString& names, const waveform::Regions& regions);

Q_SIGNALS:
    void fileDetailsWanted();
    void modelsWanted();
    void regionsChosen(const bw::waveform::Regions& regions);

private:
    QLabel* name_;
    QLabel* origins_;
    QPushButton* details_;
    RadioPanel* radio_;
    DisplayPanel* display_;
    QPushButton* models_;
    QComboBox* regions_;
    QComboBox* falseAlarms_;
};

} // namespace bw
