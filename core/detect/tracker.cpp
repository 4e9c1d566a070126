#include "core/detect/tracker.h"

#include "core/detect/joining.h"

namespace bw::detect {

Tracker::Track* Tracker::trackFor(const Piece& piece, Index chunkStart) {
    Track* best = nullptr;
    double bestFit = -1;
    const Band& band = piece.box.band;
    for (Track& track : tracks_) {
        const Piece& latest = track.latest;
        const bool outshone = piece.strength > 100 * latest.strength || latest.strength > 100 * piece.strength;
        // What was one transmission at the end of the last chunk still is, in however many pieces it now shows.
        const bool carriesOn = piece.box.time.begin <= chunkStart + stepSamples &&
                               band.overlap(track.atSeam) > 0.7 * band.width() && !outshone;
        const double fit = band.overlap(track.lastChunk) / band.united(track.lastChunk).width();
        if ((carriesOn || continues(latest, piece)) && fit > bestFit) {
            best = &track;
            bestFit = fit;
        }
    }
    return best;
}

/// Neighbours that were apart until now stay apart, even if they touch in this chunk.
std::vector<Piece> Tracker::apportion(const Piece& piece, Index chunkStart, Index chunkLength) const {
    if (piece.box.time.begin > chunkStart + stepSamples || 2 * piece.box.time.length() < chunkLength) {
        return {piece};
    }
    std::vector<Piece> shares;
    double power = 0;
    double width = 0;
    for (const Track& track : tracks_) {
        const bool lasting = 2 * track.latest.box.time.length() > chunkLength;
        if (lasting && track.atSeam.width() > 0 && track.atSeam.overlap(piece.box.band) > 0.7 * track.atSeam.width()) {
            Piece& share = shares.emplace_back(track.latest);
            share.energy /= share.box.time.length();
            share.box = {piece.box.time, track.atSeam};
            power += share.energy;
            width += track.atSeam.width();
        }
    }
    if (shares.size() < 2 || width < 0.6 * piece.box.band.width() || width > piece.box.band.width() || power <= 0) {
        return {piece};
    }
    for (Piece& share : shares) {
        share.energy *= piece.energy / power;
    }
    return shares;
}

std::vector<Part> Tracker::add(const Survey& chunk, Index start, double rateHz) {
    for (Track& track : tracks_) {
        track.atSeam = track.latest.box.time.end >= start - stepSamples ? track.lastChunk : Band{};
    }
    std::vector<Piece> pieces;
    for (Piece piece : chunk.pieces) {
        piece.box.time = piece.box.time.shifted(start);
        std::ranges::copy(apportion(piece, start, chunk.samples), std::back_inserter(pieces));
    }
    for (const Piece& piece : pieces) {
        Track* track = trackFor(piece, start);
        if (track == nullptr) {
            track = &tracks_.emplace_back(Track{{.emission = nextEmission_++}, piece, piece.box.band, {}, start});
        }
        Part& pending = track->pending;
        pending.box = pending.box.time.length() > 0 ? pending.box.united(piece.box) : piece.box;
        pending.energy += piece.energy;
        pending.noiseDensity = piece.noiseDensity;
        track->lastChunk = track->chunk == start ? track->lastChunk.united(piece.box.band) : piece.box.band;
        track->chunk = start;
        if (piece.box.time.end >= track->latest.box.time.end) {
            track->latest = piece;
        }
    }
    // A narrow signal's frame ends after half a second, within limits of memory, however little evidence it holds.
    const double longestFrame = std::clamp<double>(rateHz / 2, chunkSamples, 8 * chunkSamples);
    std::vector<Part> parts;
    std::erase_if(tracks_, [&](Track& track) {
        const Box& latest = track.latest.box;
        const bool over =
            start + chunk.samples - latest.time.end > std::max<double>(stepSamples, longestPause(latest, latest));
        deal(track, over || track.pending.box.time.length() >= longestFrame, over, parts);
        return over;
    });
    return parts;
}

std::vector<Part> Tracker::finish() {
    std::vector<Part> parts;
    for (Track& track : tracks_) {
        deal(track, true, true, parts);
    }
    tracks_.clear();
    return parts;
}

Index Tracker::earliestPending() const {
    Index earliest = std::numeric_limits<Index>::max();
    for (const Track& track : tracks_) {
        earliest = track.pending.box.time.length() > 0 ? std::min(earliest, track.pending.box.time.begin) : earliest;
    }
    return earliest;
}

void Tracker::deal(Track& track, bool due, bool last, std::vector<Part>& parts) {
    const Part& pending = track.pending;
    const auto full = static_cast<Index>(pending.box.timeBandwidth() / frameEvidence);
    if (full == 0 && !due) {
        return;
    }
    const Index count = std::max<Index>(full, 1);
    for (Index i = 0; i < count; ++i) {
        parts.push_back({pending.emission,
                         {pending.box.time.part(i, count), pending.box.band},
                         pending.energy / count,
                         pending.noiseDensity,
                         pending.number + i,
                         last && i == count - 1});
    }
    track.pending = {.emission = pending.emission, .number = pending.number + count};
}

} // namespace bw::detect
