// Tells the side effects of a strong transmission from transmissions of their own.
#pragma once

#include "core/detect/piece.h"

namespace bw::detect {

/// Whether `piece` is only a click, a skirt, a spur or an IQ image of one of `all`, in a chunk of so many samples.
bool isEcho(const Piece& piece, const std::vector<Piece>& all, Index samples);

} // namespace bw::detect
