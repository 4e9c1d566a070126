// The charts and confusion matrices of an evaluation.
#pragma once

#include "core/evaluate/chart.h"

#include <QWidget>

namespace bw {

std::unique_ptr<QWidget> viewOf(const evaluate::Chart& chart);

enum class Cells : std::uint8_t { Percent, Counts, Both };

/// Percentages are of each row, and in a matrix of labels, of the snapshots in which the class is present or absent.
std::unique_ptr<QWidget> viewOf(const evaluate::Confusion& confusion, Cells cells = Cells::Both);

} // namespace bw
