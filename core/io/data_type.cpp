#include "core/io/data_type.h"

#include "core/dsp/vector_ops.h"

#include <QtEndian>

#include <array>
#include <format>

namespace bw::io {
namespace {

using Number = DataType::Number;

/// URH's `.complex16s` and its kin count the bits of a pair. All others count those of a component.
constexpr std::array<std::pair<std::string_view, std::string_view>, 21> extensions{{
    {".cf32", "cf32_le"},   {".fc32", "cf32_le"},
    {".cfile", "cf32_le"},  {".complex", "cf32_le"},
    {".cf64", "cf64_le"},   {".fc64", "cf64_le"},
    {".cs32", "ci32_le"},   {".cs16", "ci16_le"},
    {".ci16", "ci16_le"},   {".sc16", "ci16_le"},
    {".c16", "ci16_le"},    {".complex32s", "ci16_le"},
    {".cu16", "cu16_le"},   {".complex32u", "cu16_le"},
    {".cs8", "ci8"},        {".ci8", "ci8"},
    {".sc8", "ci8"},        {".c8", "ci8"},
    {".complex16s", "ci8"}, {".cu8", "cu8"},
    {".complex16u", "cu8"},
}};

template <typename Stored, bool BigEndian>
float component(const std::byte* at) {
    const auto value = BigEndian ? qFromBigEndian<Stored>(at) : qFromLittleEndian<Stored>(at);
    if constexpr (std::is_floating_point_v<Stored>) {
        return value;
    } else {
        using Wide = std::conditional_t<sizeof(Stored) < 4, float, double>;
        constexpr Wide fullScale = std::uint64_t{1} << (8 * sizeof(Stored) - 1);
        return (value - (std::is_signed_v<Stored> ? 0 : fullScale - Wide{0.5})) / fullScale;
    }
}

float component24(const std::byte* at) {
    const std::array padded{std::byte(), at[0], at[1], at[2]};
    return component<std::int32_t, false>(padded.data());
}

template <float (*Read)(const std::byte*), Index Bytes>
BANDWATCH_VECTORISED void decodeWith(const std::byte* __restrict in, Index stride, bool complex,
                                     std::span<Complex> out) {
    if (complex && stride == 2 * Bytes) {
        auto* __restrict values = reinterpret_cast<float*>(out.data());
        for (Index i = 0; i < 2 * std::ssize(out); ++i) {
            values[i] = Read(in + i * Bytes);
        }
        return;
    }
    for (Index i = 0; i < std::ssize(out); ++i) {
        out[i] = {Read(in + i * stride), complex ? Read(in + i * stride + Bytes) : 0};
    }
}

using Decoder = void (*)(const std::byte*, Index, bool, std::span<Complex>);

template <typename Stored>
Decoder decoderFor(bool bigEndian) {
    return bigEndian ? decodeWith<component<Stored, true>, sizeof(Stored)>
                     : decodeWith<component<Stored, false>, sizeof(Stored)>;
}

Decoder decoderFor(const DataType& type) {
    const bool isSigned = type.number == Number::Signed;
    if (type.number == Number::Float) {
        return type.bits == 64 ? decoderFor<double>(type.bigEndian) : decoderFor<float>(type.bigEndian);
    }
    switch (type.bits) {
    case 8:
        return isSigned ? decoderFor<std::int8_t>(false) : decoderFor<std::uint8_t>(false);
    case 16:
        return isSigned ? decoderFor<std::int16_t>(type.bigEndian) : decoderFor<std::uint16_t>(type.bigEndian);
    case 24:
        return decodeWith<component24, 3>;
    default:
        return isSigned ? decoderFor<std::int32_t>(type.bigEndian) : decoderFor<std::uint32_t>(type.bigEndian);
    }
}

std::vector<DataType> sigmfTypes() {
    constexpr std::array<std::pair<Number, int>, 8> numbers{{{Number::Float, 32},
                                                             {Number::Signed, 16},
                                                             {Number::Signed, 8},
                                                             {Number::Unsigned, 8},
                                                             {Number::Float, 64},
                                                             {Number::Signed, 32},
                                                             {Number::Unsigned, 16},
                                                             {Number::Unsigned, 32}}};
    std::vector<DataType> types;
    for (const bool complex : {true, false}) {
        for (const bool bigEndian : {false, true}) {
            for (const auto& [number, bits] : numbers) {
                if (bits > 8 || !bigEndian) {
                    types.push_back({complex, number, bits, bigEndian});
                }
            }
        }
    }
    return types;
}

} // namespace

std::optional<DataType> DataType::parse(std::string_view name) {
    for (const DataType& type : sigmfTypes()) {
        const std::string strict = type.name();
        const bool loose =
            type.bits == 8 ? name == strict + "_le" || name == strict + "_be" : std::string(name) + "_le" == strict;
        if (name == strict || loose) {
            return type;
        }
    }
    return std::nullopt;
}

std::optional<DataType> DataType::ofExtension(std::string_view extension) {
    for (const auto& [known, type] : extensions) {
        if (extension == known) {
            return parse(type);
        }
    }
    return std::nullopt;
}

std::string DataType::name() const {
    return std::format("{}{}{}{}", complex ? 'c' : 'r', "fiu"[static_cast<int>(number)], bits,
                       bits == 8   ? ""
                       : bigEndian ? "_be"
                                   : "_le");
}

void DataType::decode(const std::byte* in, Index stride, std::span<Complex> out) const {
    decoderFor (*this)(in, stride, complex, out);
}

std::vector<std::string> dataTypeNames() {
    std::vector<std::string> names;
    std::ranges::transform(sigmfTypes(), std::back_inserter(names), &DataType::name);
    return names;
}

std::vector<std::string_view> rawExtensions() {
    std::vector<std::string_view> all(extensions.size());
    std::ranges::transform(extensions, all.begin(), [](const auto& entry) { return entry.first; });
    return all;
}

} // namespace bw::io
