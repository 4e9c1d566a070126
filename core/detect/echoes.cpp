#include "core/detect/echoes.h"

namespace bw::detect {
namespace {

/// A faint skirt runs on through the short pauses between packets. For such a `piece`, this stretches `packet` over
/// its fellows in the same channel, if they fill most of the piece's time.
Piece trainBeside(const Piece& piece, Piece packet, const std::vector<Piece>& all) {
    if (piece.strength > 8 * piece.noiseDensity || packet.strength < 5 * piece.strength ||
        piece.box.time.overlap(packet.box.time) <= 0) {
        return packet;
    }
    Interval train = packet.box.time;
    Index filled = 0;
    double energy = 0;
    for (const Piece& fellow : all) {
        if (const Index overlap = fellow.box.time.overlap(piece.box.time);
            overlap > 0 && alike(fellow.box.band, packet.box.band, 0.7)) {
            train = train.united(fellow.box.time);
            filled += overlap;
            energy += fellow.energy;
        }
    }
    if (2 * filled > piece.box.time.length()) {
        packet.box.time = train;
        packet.energy = energy;
    }
    return packet;
}

bool echoes(const Piece& piece, const Piece& source, Index samples) {
    const Interval& time = piece.box.time;
    const Interval& sourceTime = source.box.time;
    // A sweep is dense wherever it is, but it is everywhere only briefly.
    const double sourceDensity = std::min(source.strength, 8 * source.energy / source.box.timeBandwidth());
    const double weaker = (time.length() <= sameMoment ? source.strength : sourceDensity) / piece.strength;
    // A faint piece's edges are uncertain by some steps.
    const bool faint = piece.strength < 12 * piece.noiseDensity;
    const Interval during = sourceTime.widened(weaker > 1000 || faint ? 4 * sameMoment : sameMoment);
    if (time.begin < during.begin || time.end > during.end) {
        return false;
    }
    // A wandering carrier strays beyond its band now and then, too briefly for its path to show.
    const bool wanders =
        source.strength > 3 * source.energy / source.box.timeBandwidth() && source.box.timeBandwidth() > 2000;
    if (wanders && piece.box.timeBandwidth() < 300 && piece.strength < source.strength &&
        -piece.box.band.overlap(source.box.band) < 0.7 * source.box.band.width()) {
        return true;
    }
    if (weaker < 5) {
        return false;
    }
    const Band& band = piece.box.band;
    const Band& sourceBand = source.box.band;
    const bool touching = -band.overlap(sourceBand) < std::max(3 * binWidth, 0.1 * sourceBand.width());
    const bool onEdge = time.begin < sourceTime.begin + sameMoment || time.end > sourceTime.end - sameMoment;
    const bool mirrored = Band{-band.high, -band.low}.overlap(sourceBand) > 0.7 * band.width();
    const bool edgeSeen = sourceTime.length() < samples - sameMoment;
    const bool throughout = together(time, sourceTime) || (weaker > 1000 && 2 * time.length() > sourceTime.length());
    const bool click = time.length() <= sameMoment && weaker > 16 && (touching || onEdge);
    const bool fringe = band.width() < 0.3 * sourceBand.width() &&
                        -band.overlap(sourceBand) < (edgeSeen ? 0.15 * sourceBand.width() : 0) + 2.5 * binWidth;
    const bool splatter = piece.strength < 4 * piece.noiseDensity && weaker > 30 && edgeSeen && throughout;
    if (click || fringe || splatter) {
        return true;
    }
    return (mirrored && weaker > 70 && (throughout || weaker > 300)) ||
           (weaker > 200 && (touching || (edgeSeen && throughout)));
}

} // namespace

bool isEcho(const Piece& piece, const std::vector<Piece>& all, Index samples) {
    return std::ranges::any_of(all, [&](const Piece& other) {
        return echoes(piece, other, samples) || echoes(piece, trainBeside(piece, other, all), samples);
    });
}

} // namespace bw::detect
