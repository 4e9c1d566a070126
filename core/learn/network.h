// A feed-forward network as plain data, and running it.
#pragma once

#include "core/learn/matrix.h"

#include <array>

namespace bw::learn {

struct Layer {
    enum class Kind : std::uint8_t { Dense, Convolution, TransposedConvolution, Reshape, Relu, Dropout };

    Kind kind = Kind::Relu;
    Index inputs = 0;  ///< Values for a dense layer, maps for a convolution or a reshape.
    Index outputs = 0; ///< The same; for a reshape, the columns of each map.
    std::array<Index, 2> kernel{1, 1};
    Index stride = 1;  ///< Along the rows.
    Index padding = 0; ///< Along the rows.
    double dropout = 0;
    std::vector<float> weights; ///< In PyTorch's order. Empty until trained.
    std::vector<float> biases;

    /// Empty for a layer without weights.
    std::vector<Index> weightShape() const {
        switch (kind) {
        case Kind::Dense:
            return {outputs, inputs};
        case Kind::Convolution:
            return {outputs, inputs, kernel[0], kernel[1]};
        case Kind::TransposedConvolution:
            return {inputs, outputs, kernel[0], kernel[1]};
        default:
            return {};
        }
    }
};

/// The outputs are logits or plain values: a sigmoid or softmax is the caller's to apply.
struct Network {
    std::vector<Layer> layers;

    /// Dense layers of these widths, from input to output, with a ReLU and this dropout between them.
    static Network perceptron(std::span<const Index> widths, double dropout = 0);

    /// Any thread may call it. Dense networks run on that thread alone; convolutions load the training engine.
    Matrix run(const Matrix& inputs) const;
    /// Whether the layers fit each other, and take and give rows of these widths.
    bool fits(Index inputWidth, Index outputWidth) const;
};

/// Shifts and scales each column to zero mean and unit spread, and limits outliers.
struct Standardizer {
    std::vector<float> means;
    std::vector<float> gains;

    static Standardizer fit(const Matrix& examples);
    void apply(Matrix& examples) const;
};

inline float sigmoid(float logit) {
    return 1 / (1 + std::exp(-logit));
}

std::vector<float> softmax(std::span<const float> logits, double temperature = 1);

/// The root of the mean squared difference.
double rmse(std::span<const float> a, std::span<const float> b);

} // namespace bw::learn
