#include "core/learn/network.h"

#include "core/dsp/vector_ops.h"
#include "core/learn/engine.h"

#include <dnnl.hpp>
#include <omp.h>

namespace bw::learn {
namespace {

using Kind = Layer::Kind;

/// Standardised values are limited to this, so that one wild feature cannot outvote the rest.
constexpr float largestStandardized = 6;

Matrix applyDense(const Layer& layer, const Matrix& in) {
    Matrix out(in.rows, layer.outputs);
    for (Index row = 0; row < out.rows; ++row) {
        std::ranges::copy(layer.biases, out.row(row).begin());
    }
    dnnl::sgemm('N', 'T', in.rows, layer.outputs, layer.inputs, 1, in.values.data(), layer.inputs, layer.weights.data(),
                layer.inputs, 1, out.values.data(), layer.outputs);
    return out;
}

BANDWATCH_VECTORISED void applyRelu(std::span<float> values) {
    for (float& value : values) {
        value = std::max(value, 0.0F);
    }
}

BANDWATCH_VECTORISED void standardize(std::span<float> row, const float* __restrict means,
                                      const float* __restrict gains) {
    for (std::size_t i = 0; i < row.size(); ++i) {
        row[i] = std::min(std::max((row[i] - means[i]) * gains[i], -largestStandardized), largestStandardized);
    }
}

} // namespace

Network Network::perceptron(std::span<const Index> widths, double dropout) {
    Network network;
    for (std::size_t i = 1; i < widths.size(); ++i) {
        if (i > 1) {
            network.layers.push_back({Kind::Relu});
        }
        if (i > 1 && dropout > 0) {
            network.layers.push_back({.kind = Kind::Dropout, .dropout = dropout});
        }
        network.layers.push_back({Kind::Dense, widths[i - 1], widths[i]});
    }
    return network;
}

Matrix Network::run(const Matrix& inputs) const {
    if (layers.front().kind != Kind::Dense) {
        return engine().run(*this, inputs);
    }
    if (inputs.rows == 0) {
        return {0, layers.back().outputs};
    }
    omp_set_num_threads(1); // for this thread only: callers spread their own work
    Matrix values = applyDense(layers.front(), inputs);
    for (const Layer& layer : std::span(layers).subspan(1)) {
        if (layer.kind == Kind::Dense) {
            values = applyDense(layer, values);
        } else if (layer.kind == Kind::Relu) {
            applyRelu(values.values);
        }
    }
    return values;
}

bool Network::fits(Index inputWidth, Index outputWidth) const {
    if (layers.empty() || (layers.front().kind != Kind::Dense && layers.front().kind != Kind::Reshape)) {
        return false;
    }
    Index maps = inputWidth;
    Index rows = 1;
    Index columns = 1;
    for (const Layer& layer : layers) {
        const Index width = maps * rows * columns;
        if (layer.kind == Kind::Relu || layer.kind == Kind::Dropout) {
            continue;
        }
        const bool dense = layer.kind == Kind::Dense;
        if (layer.inputs < 1 || layer.outputs < 1 || layer.stride < 1 || layer.padding < 0 ||
            (!dense && layers.front().kind == Kind::Dense) ||
            (layer.kind == Kind::Reshape ? width % (layer.inputs * layer.outputs) != 0
                                         : layer.inputs != (dense ? width : maps))) {
            return false;
        }
        maps = layer.kind == Kind::Reshape ? layer.inputs : layer.outputs;
        if (dense) {
            rows = columns = 1;
        } else if (layer.kind == Kind::Reshape) {
            columns = layer.outputs;
            rows = width / (maps * columns);
        } else if (layer.kind == Kind::Convolution) {
            rows = (rows + 2 * layer.padding - layer.kernel[0]) / layer.stride + 1;
            columns -= layer.kernel[1] - 1;
        } else {
            rows = rows * layer.stride - 2 * layer.padding + layer.kernel[0] - 1;
            columns += layer.kernel[1] - 1;
        }
        constexpr Index largestActivation = Index{1} << 24;
        if (rows < 1 || columns < 1 || static_cast<double>(maps) * rows * columns > largestActivation) {
            return false;
        }
    }
    return maps * rows * columns == outputWidth;
}

Standardizer Standardizer::fit(const Matrix& examples) {
    std::vector<double> sums(examples.columns);
    std::vector<double> squares(examples.columns);
    for (Index row = 0; row < examples.rows; ++row) {
        for (Index i = 0; i < examples.columns; ++i) {
            const double value = examples.row(row)[i];
            sums[i] += value;
            squares[i] += value * value;
        }
    }
    Standardizer result;
    for (Index i = 0; i < examples.columns; ++i) {
        constexpr double leastVariance = 1e-4; // a column that never moved in training must not explode later
        const double mean = sums[i] / examples.rows;
        result.means.push_back(mean);
        result.gains.push_back(1 / std::sqrt(std::max(squares[i] / examples.rows - mean * mean, leastVariance)));
    }
    return result;
}

void Standardizer::apply(Matrix& examples) const {
    for (Index row = 0; row < examples.rows; ++row) {
        standardize(examples.row(row), means.data(), gains.data());
    }
}

std::vector<float> softmax(std::span<const float> logits, double temperature) {
    const float top = std::ranges::max(logits);
    std::vector<float> shares(logits.size());
    std::ranges::transform(logits, shares.begin(), [&](float logit) { return std::exp((logit - top) / temperature); });
    const float total = sum(shares);
    for (float& share : shares) {
        share /= total;
    }
    return shares;
}

double rmse(std::span<const float> a, std::span<const float> b) {
    double squares = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        squares += (a[i] - b[i]) * (a[i] - b[i]);
    }
    return std::sqrt(squares / a.size());
}

} // namespace bw::learn
