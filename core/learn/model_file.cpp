#include "core/learn/model_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/words.h"

#include <QtEndian>

#include <bit>
#include <format>

namespace bw::learn {
namespace {

constexpr std::array<std::string_view, 6> kindNames{"dense",   "convolution", "transposed-convolution",
                                                    "reshape", "relu",        "dropout"};
static_assert(std::endian::native == std::endian::little); // as tensors are stored
constexpr std::size_t lengthBytes = sizeof(std::uint64_t);

Json describeLayer(const Layer& layer) {
    return {{"kind", kindNames[static_cast<std::size_t>(layer.kind)]},
            {"inputs", layer.inputs},
            {"outputs", layer.outputs},
            {"kernel", layer.kernel},
            {"stride", layer.stride},
            {"padding", layer.padding},
            {"dropout", layer.dropout}};
}

Layer readLayer(const Json& entry, const std::filesystem::path& path) {
    const auto* const kind = std::ranges::find(kindNames, entry.at("kind").get<std::string>());
    Layer layer{static_cast<Layer::Kind>(kind - kindNames.begin()),
                entry.at("inputs"),
                entry.at("outputs"),
                entry.at("kernel"),
                entry.at("stride"),
                entry.at("padding"),
                entry.at("dropout")};
    constexpr Index largestSize = 1 << 24;
    const auto [least, most] =
        std::minmax({layer.inputs, layer.outputs, layer.kernel[0], layer.kernel[1], layer.stride, layer.padding});
    if (kind == kindNames.end() || least < 0 || most > largestSize) {
        throw Error(path, user::say("the model has a layer that this release cannot run"));
    }
    return layer;
}

std::string tensorName(const std::string& network, std::size_t layer, std::string_view part) {
    return std::format("{}.{}.{}", network, layer, part);
}

/// Tensors that shared their bytes could fill any memory, so each takes its size off `unclaimed`.
std::vector<float> readTensor(const Json& entry, std::string_view data, std::size_t& unclaimed,
                              const std::filesystem::path& path) {
    const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
    if (entry.at("dtype") != "F32" || begin > end || end > data.size() || end - begin > unclaimed) {
        throw Error(path, user::say("the model is cut short or damaged"));
    }
    unclaimed -= end - begin;
    std::vector<float> values((end - begin) / sizeof(float));
    std::ranges::copy(std::as_bytes(std::span(data)).subspan(begin, values.size() * sizeof(float)),
                      std::as_writable_bytes(std::span(values)).begin());
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) {
        throw Error(path, user::say("the model holds weights that are not numbers"));
    }
    return values;
}

/// Moves a network's weights out of the file's loose vectors.
Network takeNetwork(ModelFile& file, const std::string& name, const Json& layers) {
    Network network;
    for (const Json& entry : layers) {
        Layer layer = readLayer(entry, file.path);
        if (const std::vector<Index> shape = layer.weightShape(); !shape.empty()) {
            for (const auto& [part, values] : {std::pair{"weight", &layer.weights}, {"bias", &layer.biases}}) {
                const std::string tensor = tensorName(name, network.layers.size(), part);
                *values = std::move(file.vectors[tensor]);
                file.vectors.erase(tensor);
            }
            if (std::accumulate(shape.begin(), shape.end(), 1.0, std::multiplies()) != layer.weights.size() ||
                layer.outputs != std::ssize(layer.biases)) {
                throw Error(file.path, user::say("the model's weights do not match its layers"));
            }
        }
        network.layers.push_back(std::move(layer));
    }
    return network;
}

} // namespace

ModelFile ModelFile::load(const std::filesystem::path& path, std::string_view task) {
    const std::string bytes = readFile(path, maxModelBytes);
    const std::string_view rest = std::string_view(bytes).substr(std::min(lengthBytes, bytes.size()));
    if (!rest.starts_with('{') || qFromLittleEndian<std::uint64_t>(bytes.data()) > rest.size()) {
        throw Error(path, user::say("not a model: it has no whole safetensors header"));
    }
    const auto headerBytes = qFromLittleEndian<std::uint64_t>(bytes.data());
    const Json header = parseJson(rest.substr(0, headerBytes), path);
    ModelFile file{.path = path};
    try {
        file.card = parseJson(header.at("__metadata__").at("bandwatch").get<std::string>(), path);
        if (const int version = file.card.at("format_version"); version > modelFormatVersion) {
            throw Error(path, user::say("the model has format version {}, which needs a newer Bandwatch", version));
        }
        if (const std::string found = file.card.at("task"); !task.empty() && found != task) {
            throw Error(path, user::say("the model is for the {} task, not for {}", found, task));
        }
        std::size_t unclaimed = rest.size() - headerBytes;
        for (const auto& [name, entry] : header.items()) {
            if (name != "__metadata__") {
                file.vectors[name] = readTensor(entry, rest.substr(headerBytes), unclaimed, path);
            }
        }
        for (const auto& [name, layers] : file.card.at("networks").items()) {
            file.networks[name] = takeNetwork(file, name, layers);
        }
    } catch (const Json::exception& failure) {
        throw Error(path, user::say("not a Bandwatch model: {}", describe(failure)));
    }
    return file;
}

void ModelFile::save(const std::filesystem::path& destination) const {
    Json header;
    std::vector<std::span<const std::byte>> tensors;
    std::size_t end = 0;
    const auto addTensor = [&](const std::string& name, const std::vector<float>& values,
                               const std::vector<Index>& shape) {
        const std::size_t begin = end;
        end += tensors.emplace_back(std::as_bytes(std::span(values))).size();
        header[name] = {{"dtype", "F32"}, {"shape", shape}, {"data_offsets", {begin, end}}};
    };
    Json fullCard = {{"format_version", modelFormatVersion}};
    fullCard.update(card);
    fullCard["networks"] = Json::object();
    for (const auto& [name, network] : networks) {
        for (std::size_t i = 0; i < network.layers.size(); ++i) {
            const Layer& layer = network.layers[i];
            fullCard["networks"][name].push_back(describeLayer(layer));
            if (!layer.weights.empty()) {
                addTensor(tensorName(name, i, "weight"), layer.weights, layer.weightShape());
                addTensor(tensorName(name, i, "bias"), layer.biases, {layer.outputs});
            }
        }
    }
    for (const auto& [name, values] : vectors) {
        addTensor(name, values, {std::ssize(values)});
    }
    header["__metadata__"] = {{"bandwatch", fullCard.dump()}};

    std::string text = header.dump();
    text.resize((text.size() + lengthBytes - 1) / lengthBytes * lengthBytes, ' '); // keeps the tensors aligned
    std::string length(lengthBytes, '\0');
    qToLittleEndian<std::uint64_t>(text.size(), length.data());
    AtomicFile file(destination);
    file.write(length + text);
    for (const std::span<const std::byte> tensor : tensors) {
        file.write(tensor);
    }
    file.commit();
}

const Network& ModelFile::network(const std::string& name, Index inputs, Index outputs) const {
    const auto found = networks.find(name);
    if (found == networks.end() || !found->second.fits(inputs, outputs)) {
        throw Error(path, user::say("the model has no {} from {} inputs to {} outputs", name, inputs, outputs));
    }
    return found->second;
}

Standardizer ModelFile::standardizer(Index width, const std::string& prefix) const {
    const auto part = [&](const std::string& name) {
        const auto found = vectors.find(name);
        if (found == vectors.end() || std::ssize(found->second) != width) {
            throw Error(path, user::say("the model has no {} for {} inputs", name, width));
        }
        return found->second;
    };
    return {part(prefix + ".mean"), part(prefix + ".gain")};
}

void ModelFile::setStandardizer(const Standardizer& standardizer, const std::string& prefix) {
    vectors[prefix + ".mean"] = standardizer.means;
    vectors[prefix + ".gain"] = standardizer.gains;
}

std::filesystem::path shippedModelPath(std::string_view task) {
    return installedPath(std::format("share/bandwatch/models/{}.safetensors", task));
}

} // namespace bw::learn
