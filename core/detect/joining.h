// Decides which pieces are parts of one transmission, and which are only side effects of another.
#pragma once

#include "core/detect/piece.h"

namespace bw::detect {

/// The longest pause, in samples, that may lie between two pieces of one transmission.
double longestPause(const Box& before, const Box& after);

/// Whether `later` takes up where `earlier` left off: in the same channel, or further along a sweep.
bool continues(const Piece& earlier, const Piece& later);

/// The chunk's pieces in order of their starts. `first` says that nothing is known from before this chunk: signals
/// that are already on have no history that would tell their parts from their neighbours.
std::vector<Piece> assemblePieces(const Spectrogram& spectrogram, const NoiseFloor& floor, bool first);

} // namespace bw::detect
