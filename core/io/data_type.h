// The ways that samples are stored, named as SigMF names them.
#pragma once

#include "core/base/samples.h"

#include <optional>
#include <string>

namespace bw::io {

struct DataType {
    enum class Number : std::uint8_t { Float, Signed, Unsigned };

    bool complex = true;
    Number number = Number::Float;
    int bits = 32; ///< Of each component. 24 occurs only in WAV files.
    bool bigEndian = false;

    /// Reads a name such as `ci16_le`. Without a byte order it is little-endian.
    static std::optional<DataType> parse(std::string_view name);
    /// The type that a raw file's extension stands for, in lower case and with its dot.
    static std::optional<DataType> ofExtension(std::string_view extension);

    bool operator==(const DataType&) const = default;
    std::string name() const;
    Index bytes() const { return (complex ? 2 : 1) * bits / 8; }

    /// Converts `out.size()` samples that start `stride` bytes apart. An integer's full scale is 1. The zero of an
    /// unsigned type lies midway between its two middle values, as it does in the converters that make them.
    void decode(const std::byte* in, Index stride, std::span<Complex> out) const;
};

/// The names of SigMF's 28 types, the complex ones first.
std::vector<std::string> dataTypeNames();
/// The extensions that `DataType::ofExtension` knows.
std::vector<std::string_view> rawExtensions();

} // namespace bw::io
