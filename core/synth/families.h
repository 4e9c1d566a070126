// Every kind of signal that the generator makes, and the waveform class that each belongs to.
#pragma once

#include "core/synth/symbols.h"

#include <variant>

#include <string_view>

namespace bw::synth {

struct Family {
    std::string_view name;
    /// A waveform class, `unknown` for what belongs to none, or `noise`.
    std::string_view label;
    double weight; ///< How often training draws it, relative to the others.
    /// The paper's families take their symbols from a choice of constellations.
    std::variant<Samples (*)(Random&, Index length, double width),
                 Samples (*)(Random&, Index length, double width, Modulations)>
        generator;

    /// A centred signal of unit power, about `width` cycles per sample wide. Widths go up to 0.5.
    Samples make(Random& random, Index length, double width, Modulations modulations = paperModulations) const;
};

std::span<const Family> families();
/// Throws an Error that lists the names if there is no such family.
const Family& family(std::string_view name);

} // namespace bw::synth
