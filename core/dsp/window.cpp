#include "core/dsp/window.h"

namespace bw {

std::vector<float> Window::weights(Index size) const {
    std::vector<float> values(size);
    for (Index i = 0; i < size; ++i) {
        double value = terms[0];
        for (std::size_t k = 1; k < terms.size() && terms[k] != 0; ++k) {
            value += (k % 2 == 0 ? 1 : -1) * terms[k] * std::cos(twoPi * k * i / size);
        }
        values[i] = value / (terms[0] * size);
    }
    return values;
}

double Window::noiseBandwidthBins() const {
    double meanSquare = terms[0] * terms[0];
    for (std::size_t k = 1; k < terms.size(); ++k) {
        meanSquare += terms[k] * terms[k] / 2;
    }
    return meanSquare / (terms[0] * terms[0]);
}

} // namespace bw
