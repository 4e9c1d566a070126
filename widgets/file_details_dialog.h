// Asks for what a file does not say about itself, or lets the user correct what it says, with a preview.
#pragma once

#include "core/io/recording.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace bw {

class QuantityEdit;

/// Such as "from its name".
QString describe(io::Origin origin);

class FileDetailsDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from what the file says and what the user has said about this file, never from another file's values.
    FileDetailsDialog(const std::filesystem::path& path, io::Layout layout, const io::Overrides& given,
                      QWidget* parent = nullptr);

    /// Only what differs from the file's own word.
    io::Overrides overrides() const;

private:
    class Preview;

    void refresh();

    std::filesystem::path path_;
    io::Layout layout_;
    QComboBox* member_;
    QComboBox* format_;
    QuantityEdit* rate_;
    QuantityEdit* center_;
    QSpinBox* channel_;
    std::array<QLabel*, 3> origins_;
    Preview* preview_;
    QPushButton* open_ = nullptr;
};

} // namespace bw
