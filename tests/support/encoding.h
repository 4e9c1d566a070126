// Builds the bytes of recordings without the product's help.
#pragma once

#include "core/io/data_type.h"

#include <QtEndian>

namespace bw::test {

template <typename T>
std::string bytesOf(T value, bool bigEndian = false) {
    std::string bytes(sizeof(T), '\0');
    bigEndian ? qToBigEndian(value, bytes.data()) : qToLittleEndian(value, bytes.data());
    return bytes;
}

inline std::string encode(double value, const io::DataType& type) {
    if (type.number == io::DataType::Number::Float) {
        return type.bits == 64 ? bytesOf(value, type.bigEndian) : bytesOf(static_cast<float>(value), type.bigEndian);
    }
    const double half = std::ldexp(1.0, type.bits - 1);
    std::string bytes =
        bytesOf(std::llround(value * half + (type.number == io::DataType::Number::Unsigned ? half - 0.5 : 0)))
            .substr(0, type.bits / 8);
    return type.bigEndian ? std::string(bytes.rbegin(), bytes.rend()) : bytes;
}

inline std::string encode(SampleSpan samples, const io::DataType& type) {
    std::string bytes;
    for (const Complex sample : samples) {
        bytes += encode(sample.real(), type) + (type.complex ? encode(sample.imag(), type) : "");
    }
    return bytes;
}

inline std::string chunk(std::string_view name, const std::string& payload, std::optional<std::uint32_t> claimed = {}) {
    return std::string(name) + bytesOf<std::uint32_t>(claimed.value_or(payload.size())) + payload +
           std::string(payload.size() % 2, '\0');
}

inline std::string wav(const io::DataType& type, const std::string& chunks) {
    const std::string format = bytesOf<std::uint16_t>(type.number == io::DataType::Number::Float ? 3 : 1) +
                               bytesOf<std::uint16_t>(2) + bytesOf<std::uint32_t>(48000) + std::string(6, '\0') +
                               bytesOf<std::uint16_t>(type.bits);
    return chunk("RIFF", "WAVE" + chunk("JUNK", "odd") + chunk("fmt ", format) + chunks).substr(0, 48 + chunks.size());
}

inline constexpr io::DataType shorts{true, io::DataType::Number::Signed, 16};

} // namespace bw::test
