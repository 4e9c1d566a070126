// Asks for what a file does not say about itself, or lets the user correct what it says.
#pragma once

#include "core/io/recording.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace bw {

class QuantityEdit;

class FileDetailsDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from what the file says and what the user has said about this file, never from another file's values.
    FileDetailsDialog(const QString& fileName, const io::Layout& layout, const io::Overrides& given,
                      QWidget* parent = nullptr);

    io::Overrides overrides() const;

private:
    QComboBox* format_;
    QuantityEdit* rate_;
    QuantityEdit* center_;
    QSpinBox* channel_;
    std::optional<double> fileCenterHz_;
};

} // namespace bw
