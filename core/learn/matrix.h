// Rows of numbers: one example to a row.
#pragma once

#include "core/base/samples.h"

namespace bw::learn {

struct Matrix {
    Index rows = 0;
    Index columns = 0;
    std::vector<float> values;

    Matrix() = default;
    Matrix(Index rowCount, Index columnCount) : rows(rowCount), columns(columnCount), values(rowCount * columnCount) {}
    explicit Matrix(std::vector<float> onlyRow) : rows(1), columns(std::ssize(onlyRow)), values(std::move(onlyRow)) {}

    std::span<float> row(Index index) { return std::span(values).subspan(index * columns, columns); }
    std::span<const float> row(Index index) const { return std::span(values).subspan(index * columns, columns); }

    /// Adds whole rows.
    void append(std::span<const float> more) {
        values.insert(values.end(), more.begin(), more.end());
        rows = std::ssize(values) / columns;
    }

    Matrix select(std::span<const Index> indices) const {
        Matrix chosen(std::ssize(indices), columns);
        for (Index i = 0; i < chosen.rows; ++i) {
            std::ranges::copy(row(indices[i]), chosen.row(i).begin());
        }
        return chosen;
    }
};

} // namespace bw::learn
