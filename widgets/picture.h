// A widget as it looked at one moment, to be saved as PNG, SVG or PDF.
#pragma once

#include <QCoreApplication>
#include <QImage>
#include <QPicture>

#include <filesystem>

class QWidget;

namespace bw {

class Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    /// For a dialog that asks where to save one.
    static QStringList filters() {
        return {tr("PNG images (*.png)"), tr("SVG drawings (*.svg)"), tr("PDF documents (*.pdf)")};
    }

    /// An empty `part` takes all of the widget.
    explicit Picture(QWidget& widget, QRect part = {});

    const QImage& image() const { return image_; }
    /// The extension decides the format; any but `.svg` and `.pdf` gives PNG. Throws an Error that names the file.
    void save(const std::filesystem::path& path) const;

private:
    QImage image_;
    QPicture drawing_;
    QSize size_;
};

} // namespace bw
