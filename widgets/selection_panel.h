// What is in the selected box: its measurements, envelope, frequency and IQ scatter, and a field to label it.
#pragma once

#include "core/pipeline/selection.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace bw {

class SelectionPanel : public QWidget {
    Q_OBJECT

public:
    explicit SelectionPanel(QWidget* parent = nullptr);

    /// With no box, or with one that is still being measured or cannot be, `note` says so.
    void showNote(const QString& note);
    void showInspection(const Inspection& inspection, Index drawnSamples);
    /// `label` is the box's own, if it has one. Nothing can be labelled without a box.
    void showLabel(bool boxed, const std::optional<std::string>& label);
    void setSuggestions(const std::vector<std::string>& labels);
    void editLabel();
    QString summary() const;

Q_SIGNALS:
    void labelEntered(const QString& label);
    void removalWanted();
    void exportWanted();

private:
    class Plots;

    QComboBox* label_;
    QPushButton* apply_;
    QPushButton* remove_;
    QPushButton* export_;
    QLabel* summary_;
    Plots* plots_;
};

} // namespace bw
