#include "core/synth/lte.h"

#include "core/dsp/fft.h"
#include "core/dsp/vector_ops.h"
#include "core/synth/modulate.h"
#include "core/synth/multicarrier.h"

namespace bw::synth {
namespace {

constexpr Index perBlock = 12;
constexpr Index symbolsPerSubframe = 14;
constexpr Index symbolsPerFrame = 10 * symbolsPerSubframe;
/// The synchronisation and broadcast channels fill the middle six blocks.
constexpr Index centralCarriers = 72;

/// A multiple of 128, for which LTE's prefixes are whole numbers of samples.
Index fftSizeFor(Index carriers) {
    return std::max<Index>(128, (fastFftSize(3 * carriers / 2) + 127) / 128 * 128);
}

Index prefixOf(Index symbol, Index fftSize) {
    return (symbol % 7 == 0 ? 10 : 9) * fftSize / 128;
}

/// The resource grid of one cell, one symbol at a time.
class DownlinkGrid {
public:
    DownlinkGrid(Random& random, Index blocks)
        : random_(random), carriers_(blocks * perBlock), load_(random.oneOf({0.0, 0.1, random.uniform(), 0.9})),
          controlLoad_(random.uniform(0.03, 0.6)), controlSymbols_(random.between(1, 3)), shift_(random.between(0, 5)),
          secondPort_(random.chance(0.5) ? random.gaussian() : Complex()), dataGain_(random.uniform(0.6, 1.2)),
          allocated_(blocks) {
        schedule();
    }

    Samples symbol(Index number) {
        const Index inSubframe = number % symbolsPerSubframe;
        if (inSubframe == 0) {
            schedule();
        }
        Samples grid = (inSubframe < controlSymbols_ ? qam4 : modulation_).draw(random_, carriers_);
        constexpr Index controlGroup = 4;
        for (Index k = 0; k < carriers_; k += controlGroup) {
            const bool used = inSubframe < controlSymbols_ ? random_.chance(controlLoad_) : allocated_[k / perBlock];
            scale(std::span(grid).subspan(k, controlGroup), used ? dataGain_ : 0);
        }
        const Index inFrame = number % symbolsPerFrame;
        const Index inHalfFrame = inFrame % (symbolsPerFrame / 2);
        if (inHalfFrame == 5 || inHalfFrame == 6 || (inFrame >= 7 && inFrame <= 10)) {
            const Index count = std::min(carriers_, centralCarriers);
            const Samples central = inHalfFrame == 6 ? zadoffChu(count, 24) : qam4.draw(random_, count);
            std::ranges::copy(central, grid.begin() + (carriers_ - count) / 2);
        }
        if (number % 7 == 0 || number % 7 == 4) {
            const Samples reference = qam4.draw(random_, carriers_);
            const Index first = (shift_ + (number % 7 == 0 ? 0 : 3)) % 6;
            for (Index k = first % 3; k < carriers_; k += 3) {
                if (k % 6 == first || secondPort_ != Complex()) {
                    grid[k] = reference[k / 6] * (k % 6 == first ? 1 : secondPort_);
                }
            }
        }
        return grid;
    }

private:
    void schedule() {
        modulation_ = random_.oneOf({qam4, qam4, qam16, qam64});
        for (auto block = allocated_.begin(); block != allocated_.end();) {
            const Index run = std::min(random_.between(1, std::ssize(allocated_)), allocated_.end() - block);
            block = std::fill_n(block, run, random_.chance(load_));
        }
    }

    Random& random_;
    Index carriers_;
    double load_;
    double controlLoad_;
    Index controlSymbols_;
    Index shift_;
    Complex secondPort_;
    float dataGain_;
    Modulation modulation_ = qam4;
    std::vector<bool> allocated_;
};

Samples downlinkCell(Random& random, Index blocks, Index length, double width) {
    const Index carriers = blocks * perBlock;
    const Index fftSize = fftSizeFor(carriers);
    const double ratio = carriers / (width * fftSize);
    const bool narrowband = blocks == 1; // NB-IoT straddles zero, where LTE leaves a subcarrier out
    MulticarrierModulator modulator(fftSize, narrowband, random.chance(0.5) ? fftSize / 64 : 0);
    DownlinkGrid grid(random, blocks);
    // Start on a symbol that carries reference signals, so that even the shortest stretch holds something.
    for (Index number = 7 * random.between(0, 19) + random.oneOf({0, 4}); modulator.length() < 1.02 * length / ratio;
         ++number) {
        Samples symbol = grid.symbol(number);
        if (!narrowband) {
            symbol.insert(symbol.begin() + carriers / 2, Complex());
        }
        modulator.add(symbol, prefixOf(number, fftSize));
    }
    return stretch(modulator.samples(), ratio, length, 1e-3);
}

Samples randomAccess(Random& random, Index length, double width) {
    constexpr Index sequenceLength = 839;
    constexpr Index fftSize = 1536;
    const double ratio = sequenceLength / (width * fftSize);
    const Index prefix = random.oneOf({198, 198, 390, 1314}); // of formats 0, 2 and 1
    MulticarrierModulator modulator(fftSize, true);
    while (modulator.length() < 1.02 * length / ratio) {
        // The roots nearest the ends are plain sweeps, which no observer could tell from LFM.
        modulator.add(spread(zadoffChu(sequenceLength, random.between(20, sequenceLength - 22))), prefix);
    }
    return stretch(modulator.samples(), ratio, length);
}

} // namespace

Samples lteDownlink(Random& random, Index length, double width) {
    Index blocks = 0;
    do {
        blocks = random.oneOf({1, 1, 6, 6, 15, 25, 50, 75, 100, 100});
    } while (blocks > 1 && blocks * perBlock > length * width);
    Samples cell = downlinkCell(random, blocks, length, width);
    if (blocks > 1 && random.chance(0.25)) {
        addAt(cell, random.between(0, length / 16), downlinkCell(random, blocks, length, width),
              static_cast<float>(random.uniform(0.2, 0.9)) * random.phase());
    }
    return cell;
}

Samples lteUplink(Random& random, Index length, double width) {
    const double product = length * width;
    if (product > 800 && product < 2500 && random.chance(0.2)) {
        return randomAccess(random, length, width);
    }
    const double mostBlocks = std::clamp(product / (6 * perBlock), 1.5, 101.0);
    const Index carriers =
        random.chance(0.1) ? random.oneOf({3, 6}) : perBlock * static_cast<Index>(random.logUniform(1, mostBlocks));
    const Index fftSize = fftSizeFor(carriers);
    const double ratio = carriers / (width * fftSize);
    const bool sidelink = random.chance(0.25);
    const Modulation modulation = random.oneOf({qam4, qam4, qam4, qam16, qam16, qam64});
    const auto anyReference = [&] {
        return carriers < 3 * perBlock ? spread(zadoffChu(carriers, random.between(0, 29)))
                                       : zadoffChu(carriers, random.between(1, 30) * carriers / 31);
    };
    const bool hopping = random.chance(0.5);
    const Samples reference = anyReference();
    // Sidelink's control channel takes two blocks beside the data, is louder, and is spread on its own.
    const Index control = sidelink && carriers >= 5 * perBlock && random.chance(0.6) ? 2 * perBlock : 0;

    MulticarrierModulator modulator(fftSize, true, random.chance(0.5) ? fftSize / 64 : 0);
    for (Index number = 0; modulator.length() < 1.02 * length / ratio; ++number) {
        const Index inSubframe = number % symbolsPerSubframe;
        Samples symbol(carriers);
        if (sidelink ? inSubframe % 3 == 2 : inSubframe % 7 == 3) {
            symbol = hopping ? anyReference() : reference;
        } else if (!sidelink || inSubframe != symbolsPerSubframe - 1) {
            addAt(symbol, control, spread(modulation.draw(random, carriers - control)));
            if (control > 0) {
                addAt(symbol, 0, spread(qam4.draw(random, control)));
            }
        }
        scale(std::span(symbol).first(control), std::numbers::sqrt2_v<float>);
        modulator.add(symbol, prefixOf(number, fftSize));
    }
    return stretch(modulator.samples(), ratio, length);
}

} // namespace bw::synth
