#include "core/pipeline/plateau_check.h"

#include "core/dsp/vector_ops.h"

#include <utility>

namespace bw {
namespace {

/// The evidence that is read: enough for several symbols of a mobile network's OFDM, and then of television's.
constexpr double usualEvidence = 16384;
constexpr double mostEvidence = 65536;
/// Chunks between checks. The wait doubles each time that the answer stays the same.
constexpr int leastPatience = 8;
constexpr int mostPatience = 64;
constexpr double steadyDb = 1;
/// Noise is checked over and over, so only a sure verdict counts.
constexpr double sure = 0.95;
constexpr double surer = 0.99;

/// The stretch in which the least was found above the floor.
Interval quietestStretch(SampleSpan chunk, const detect::Survey& survey, Index length) {
    const Index parts = std::max<Index>(1, survey.sounding.length() / length);
    Interval best = survey.sounding.part(0, parts);
    double least = std::numeric_limits<double>::max();
    for (Index part = 0; part < parts; ++part) {
        const Interval stretch = survey.sounding.part(part, parts);
        double energy = 0;
        for (const detect::Piece& piece : survey.pieces) {
            energy += piece.energy * std::max<Index>(0, piece.box.time.overlap(stretch)) / piece.box.time.length();
        }
        if (energy < least &&
            meanPower(slice(chunk, stretch)) > 0.3 * mean(survey.floor.density)) { // not digital silence
            least = energy;
            best = stretch;
        }
    }
    return best;
}

bool check(const waveform::Model& model, SampleSpan chunk, const detect::Survey& survey, double evidence) {
    const Band& plateau = survey.floor.plateau;
    const Interval stretch = quietestStretch(chunk, survey, static_cast<Index>(evidence / plateau.width()));
    waveform::Channel channel{plateau};
    const bool edgesSeen = survey.floor.hasEdges();
    double blankedWidth = 0;
    double strongestBlanked = 0;
    for (const detect::Piece& piece : survey.pieces) {
        // What barely rises above a plateau with clear edges, and for just as long, is the top of the same thing.
        const bool crest = edgesSeen && piece.strength < 5 * survey.floor.plateauDensity &&
                           piece.box.time.length() > 0.9 * survey.sounding.length();
        if (crest || piece.box.time.overlap(stretch.widened(detect::stepSamples)) <= 0 ||
            piece.box.band.overlap(plateau) <= 0) {
            continue;
        }
        // Under something this much stronger, the floor is that signal's skirts.
        constexpr double dwarfs = 100;
        if (piece.strength > dwarfs * survey.floor.plateauDensity && piece.box.band.width() > 0.1 * plateau.width()) {
            return false;
        }
        const double skirts = 0.3 * piece.box.band.width() + 4.0 / detect::bins;
        channel.blanked.push_back(Band::around(piece.box.band.center(), piece.box.band.width() + skirts));
        strongestBlanked = std::max(strongestBlanked, piece.strength);
        blankedWidth += channel.blanked.back().width();
    }
    if (blankedWidth > 0.5 * plateau.width()) {
        return false;
    }
    const Verdict verdict = model.judge(slice(chunk, stretch), channel, true);
    if (edgesSeen && channel.blanked.empty() && verdict.rulesOutNoise(1 - surer)) {
        return true; // whatever it is
    }
    // Blanking a signal's own ripples or pilot may put it outside its region, but so little leaves no false likeness.
    constexpr double little = 16;
    if (edgesSeen && strongestBlanked < little * survey.floor.plateauDensity && verdict.confidence > surer) {
        return true;
    }
    if (verdict.outcome == Outcome::Known) {
        // What is left of blanked signals can pass for a weak one, so then the verdict must be surer still.
        return verdict.confidence > (channel.blanked.empty() ? sure : 0.995);
    }
    // Noise with patches or clicks is unlike any class too. So an unknown floor whose edges are out of view counts
    // only whole, and only with an envelope far steadier than that of noise.
    constexpr double steadyEnvelope = 1.5;
    return channel.blanked.empty() && verdict.probabilityOf(unknownLabel) > sure &&
           kurtosis(slice(chunk, stretch)) < steadyEnvelope;
}

} // namespace

bool PlateauCheck::isSignal(const waveform::Model& model, SampleSpan chunk, const detect::Survey& survey) {
    const bool moved = std::abs(toDb(survey.floor.plateauDensity) - toDb(density_)) > steadyDb;
    if (++age_ >= patience_ || moved) {
        const bool before =
            std::exchange(signal_, check(model, chunk, survey, usualEvidence) ||
                                       (survey.floor.hasEdges() && check(model, chunk, survey, mostEvidence)));
        patience_ = moved || signal_ != before ? leastPatience : std::clamp(2 * patience_, leastPatience, mostPatience);
        density_ = survey.floor.plateauDensity;
        age_ = 0;
    }
    return signal_;
}

} // namespace bw
