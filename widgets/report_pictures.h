// Draws the charts and confusion matrices of an evaluation.
#pragma once

#include "core/evaluate/chart.h"

#include <QImage>

#include <filesystem>

namespace bw {

QImage draw(const evaluate::Chart& chart);
QImage draw(const evaluate::Confusion& confusion);

/// Throws an Error that names the file if it cannot be written.
void savePng(const QImage& image, const std::filesystem::path& path);

} // namespace bw
