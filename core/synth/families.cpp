#include "core/synth/families.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/dsp/vector_ops.h"
#include "core/synth/analog.h"
#include "core/synth/chirp.h"
#include "core/synth/keyed.h"
#include "core/synth/lte.h"
#include "core/synth/multicarrier.h"
#include "core/synth/single_carrier.h"
#include "core/synth/wifi.h"

#include <format>

namespace bw::synth {
namespace {

Samples whiteNoise(Random& random, Index length, double /*width*/) {
    Samples noise(length);
    random.addNoise(noise, 1);
    return noise;
}

constexpr std::array table{
    Family{"sc", "sc", 5, paperSingleCarrier},
    Family{"sc-varied", "sc", 11, variedSingleCarrier},
    Family{"dsss", "sc", 2, spreadSpectrum},
    Family{"wifi-b", "sc", 2, wifiSpreadTraffic},
    Family{"sc-fdma", "sc-fdma", 7, paperScFdma},
    Family{"sc-fdma-varied", "sc-fdma", 3, variedScFdma},
    Family{"lte-uplink", "sc-fdma", 6, lteUplink},
    Family{"ofdm", "ofdm", 7, paperOfdm},
    Family{"ofdm-varied", "ofdm", 4.5, variedOfdm},
    Family{"wifi-ofdm", "ofdm", 4, wifiOfdmTraffic},
    Family{"lte-downlink", "ofdm", 6, lteDownlink},
    Family{"lfm", "lfm", 4, paperLfm},
    Family{"lfm-varied", "lfm", 4, variedLfm},
    Family{"chirp-spread", "lfm", 1.5, chirpSpread},
    Family{"am", "unknown", 3, amplitudeModulation},
    Family{"ssb", "unknown", 1.2, voiceSideband},
    Family{"fm", "unknown", 4, frequencyModulation},
    Family{"ble", "unknown", 2, bluetoothLe},
    Family{"fsk", "unknown", 5, frequencyShiftKeying},
    Family{"msk", "unknown", 2.5, minimumShiftKeying},
    Family{"ook", "unknown", 3, onOffKeying},
    Family{"pulses", "unknown", 2.5, pulseTrain},
    Family{"tones", "unknown", 2, tones},
    Family{"hopping", "unknown", 2, hoppingTone},
    Family{"nlfm", "unknown", 2, nonlinearSweeps},
    Family{"coded-pulses", "unknown", 1.5, codedPulses},
    Family{"noise-band", "noise", 5, noiseBand},
    Family{"noise", "noise", 5, whiteNoise},
};

} // namespace

Samples Family::make(Random& random, Index length, double width, Modulations modulations) const {
    Samples signal = generator.index() == 0 ? std::get<0>(generator)(random, length, width)
                                            : std::get<1>(generator)(random, length, width, modulations);
    setPower(signal);
    return signal;
}

std::span<const Family> families() {
    return table;
}

const Family& family(std::string_view name) {
    std::string names;
    for (const Family& candidate : table) {
        if (candidate.name == name) {
            return candidate;
        }
        names += std::format("{}{}", names.empty() ? "" : ", ", candidate.name);
    }
    throw Error(user::say("there is no signal family '{}'; the families are {}", name, names));
}

} // namespace bw::synth
