#include "widgets/picture.h"

#include "core/base/files.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QWidget>

namespace bw {

Picture::Picture(QWidget& widget, QRect part) {
    part = part.isEmpty() ? widget.rect() : part;
    size_ = part.size();
    image_ = widget.grab(part).toImage();
    QPainter painter(&drawing_);
    painter.fillRect(QRect({}, size_), widget.palette().window());
    widget.render(&painter, {}, part);
}

void Picture::save(const std::filesystem::path& path) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (const std::string extension = extensionOf(path); extension == ".svg") {
        QSvgGenerator svg(QSvgGenerator::SvgVersion::Svg11); // the first that can clip
        svg.setOutputDevice(&buffer);
        svg.setResolution(drawing_.logicalDpiX());
        svg.setSize(size_);
        svg.setViewBox(QRect({}, size_));
        svg.setTitle("Bandwatch");
        svg.setDescription(" ");
        QPainter(&svg).drawPicture(0, 0, drawing_);
    } else if (extension == ".pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(drawing_.logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(size_) / drawing_.logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        QPainter painter(&pdf);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.drawPicture(0, 0, drawing_);
    } else {
        image_.save(&buffer, "PNG");
    }
    writeFile(path, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace bw
