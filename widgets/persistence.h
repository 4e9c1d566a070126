// How often the spectrum has lately been at each level, as a glowing picture.
#pragma once

#include "core/pipeline/rows.h"

#include <QImage>

class QPainter;

namespace bw {

class Persistence {
public:
    /// Starts afresh if either range has changed.
    void setView(const Band& viewHz, const Band& levelsDbfs);
    void clear();
    void add(const Row& row);
    void draw(QPainter& painter, const QRectF& target, const QColor& color);

private:
    static constexpr int columns = 512;
    static constexpr int lines = 128;

    Band viewHz_;
    Band levelsDbfs_;
    std::vector<float> hits_ = std::vector<float>(columns * lines);
    Index added_ = 0; ///< Rows since the hits last faded.
};

} // namespace bw
