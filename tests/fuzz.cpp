// libFuzzer's way into each parser. BANDWATCH_FUZZ names the parser, and the first argument the corpus's folder, which
// is given a few good inputs to start from. Any input may be refused with an Error; all else is a finding.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/dataset/request.h"
#include "core/io/readers.h"
#include "core/io/recording.h"
#include "core/learn/model_file.h"
#include "core/learn/recipe.h"
#include "tests/support/encoding.h"
#include "tests/support/helpers.h"

#include <zlib.h>

#include <fstream>
#include <iostream>

using namespace bw;
using namespace bw::test;

namespace {

const Scratch scratch;
const std::string someBytes(4096, '\x11');

/// Unlike `Scratch::write`, it does not wait for the disk.
std::filesystem::path put(const std::string& name, std::string_view bytes) {
    std::ofstream(scratch / name, std::ios::binary) << bytes;
    return scratch / name;
}

void openAndRead(const std::filesystem::path& path) {
    const io::Recording recording(path);
    for (const io::Segment& segment : recording.segments()) {
        recording.read(segment.time.within({segment.time.end - 16, segment.time.end}));
    }
}

/// Half of the inputs get the checksum that no mutation would find.
void parseSdriq(std::string_view bytes) {
    constexpr std::size_t checked = 28;
    std::string file(bytes);
    if (file.size() > checked && file.size() % 2 == 0) {
        file.replace(checked, 4,
                     bytesOf<std::uint32_t>(crc32(0, reinterpret_cast<const Bytef*>(file.data()), checked)));
    }
    openAndRead(put("y.sdriq", file));
}

void parseRecipe(std::string_view bytes) {
    const std::filesystem::path path = put("recipe.json", bytes);
    if (bytes.find("dataset") != std::string_view::npos) {
        dataset::Request::load(path).bytes();
    } else {
        learn::Recipe::load(path, bytes.find("occupancy") != std::string_view::npos ? occupancy::task : waveform::task)
            .check();
    }
}

void parseModel(std::string_view bytes) {
    static const Samples frame = noise(512);
    const learn::ModelFile file = learn::ModelFile::load(put("model.safetensors", bytes), {});
    if (file.card.at("task") == occupancy::task) {
        occupancy::Model(file).logits(frame);
    } else {
        waveform::Model::from(file, {.falseAlarmPercent = bytes.size() % 2 == 0 ? std::optional(1.5) : std::nullopt})
            ->judge(frame, {{-0.25, 0.25}});
    }
}

/// A shipped model with each network cut down to one unit, so that mutations fall on its card and not on weights.
std::string shrunk(std::string_view task) {
    learn::ModelFile file = learn::ModelFile::load(learn::shippedModelPath(task), task);
    for (auto& [name, network] : file.networks) {
        network = learn::Network::perceptron(
            std::array{network.layers.front().inputs, Index{1}, network.layers.back().outputs});
        for (learn::Layer& layer : network.layers) {
            layer.weights.resize(layer.inputs * layer.outputs);
            layer.biases.resize(layer.outputs);
        }
    }
    std::erase_if(file.vectors, [](const auto& entry) { return entry.first.find("input") == std::string::npos; });
    file.save(scratch / "shrunk");
    return readFile(scratch / "shrunk", learn::maxModelBytes);
}

std::vector<std::string> goodRecipes() {
    std::vector<std::string> recipes;
    for (const std::string_view task : {waveform::task, occupancy::task}) {
        dataset::Request::usual(task).save(scratch / "request.json");
        recipes.push_back(readFile(scratch / "request.json", maxJsonBytes));
        for (const std::string_view preset : learn::presets) {
            recipes.push_back(learn::Recipe::preset(task, preset).card()["recipe"].dump());
        }
    }
    return recipes;
}

struct Parser {
    std::string_view name;
    void (*parse)(std::string_view);
    std::vector<std::string> (*goodInputs)();
};

constexpr std::array parsers{
    Parser{
        "sigmf", [](std::string_view bytes) { openAndRead(put("x.sigmf-meta", bytes)); },
        []() -> std::vector<std::string> {
            return {
                R"({"global":{"core:datatype":"ci16_le","core:sample_rate":1e6,"core:num_channels":2,"core:offset":5,
"core:trailing_bytes":4,"core:dataset":"x.sigmf-data","core:sha512":"","core:metadata_only":false,"bandwatch:gain":2,
"core:extensions":[{"name":"signal","optional":false}]},"captures":[{"core:sample_start":5,"core:header_bytes":8,
"core:frequency":2e9,"core:global_index":0},{"core:sample_start":99,"core:global_index":900,"bandwatch:after_gap":true}],
"annotations":[{"core:sample_start":9,"core:sample_count":50,"core:label":"a","core:freq_lower_edge":1,
"core:freq_upper_edge":2e9,"bandwatch:labels":["b"],"core:generator":"c"}]})",
                R"({"global":{"core:datatype":"ci32_le","sdrangel:version":"7"},"captures":[{"sdrangel:sample_rate":-48000}]})"};
        }},
    Parser{"wav", [](std::string_view bytes) { openAndRead(put("y.wav", bytes)); },
           []() -> std::vector<std::string> {
               const std::string data = chunk("data", someBytes.substr(0, 32));
               return {wav(shorts, chunk("auxi", someBytes.substr(0, 68)) + data + chunk("LIST", "INFO")),
                       wav({}, chunk("auxi", R"(<?xml version="1.0"?><Definition RadioCenterFreq="7000"/>)") + data),
                       wav(shorts, chunk("ds64", someBytes.substr(0, 28)) + data).replace(0, 4, "RF64")};
           }},
    Parser{"sdriq", parseSdriq,
           []() -> std::vector<std::string> {
               return {QByteArray::fromHex("80841e00 40ab419100000000 0068e5cf8b010000 10000000 00000000 fc5f0b97")
                           .toStdString() +
                       someBytes.substr(0, 32)};
           }},
    Parser{"names",
           [](std::string_view bytes) {
               io::hintsInName(std::string(bytes));
               io::hintsInSidecar(put("z.txt", bytes).replace_extension(".c16"));
           },
           []() -> std::vector<std::string> {
               return {"gqrx_20240131_120000_2437000000_2000000_fc.raw", "g001_433.92M_250k.cu8",
                       "HackRF-433_92MHz-2MSps.complex", "a-f2.437e+09-s2e+06-t2024.cfile",
                       "sample_rate=500000\r\ncenter_frequency=433920000"};
           }},
    Parser{"recipes", parseRecipe, goodRecipes},
    Parser{"models", parseModel, [] { return std::vector{shrunk(waveform::task), shrunk(occupancy::task)}; }},
};

const Parser* chosen = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    chosen = std::ranges::find(parsers, qgetenv("BANDWATCH_FUZZ").toStdString(), &Parser::name);
    if (chosen == parsers.end()) {
        std::cerr << "BANDWATCH_FUZZ must be sigmf, wav, sdriq, names, recipes or models\n";
        std::quick_exit(2);
    }
    put("x.sigmf-data", someBytes);
    if (*count > 1 && std::filesystem::is_directory((*arguments)[1])) {
        for (int number = 0; const std::string& bytes : chosen->goodInputs()) {
            chosen->parse(bytes);
            writeFile(std::filesystem::path((*arguments)[1]) / ("good" + std::to_string(++number)), bytes);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    chosen->parse({reinterpret_cast<const char*>(data), size});
    return 0;
} catch (const Error&) {
    return 0;
}
