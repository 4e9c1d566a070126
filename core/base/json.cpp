#include "core/base/json.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <format>

namespace bw {
namespace {

/// Builds nothing, and stops the parser at the first bracket that nests too deeply.
class DepthGuard : public nlohmann::json_sax<Json> {
public:
    bool tooDeep() const { return depth_ > maxJsonDepth; }

    bool start_object(std::size_t /*elements*/) override { return ++depth_ <= maxJsonDepth; }
    bool start_array(std::size_t elements) override { return start_object(elements); }
    bool end_object() override { return --depth_ >= 0; }
    bool end_array() override { return end_object(); }
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& /*value*/) override { return true; }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*failure*/) override {
        return false;
    }

private:
    int depth_ = 0;
};

} // namespace

Json parseJson(std::string_view text, const std::filesystem::path& source) {
    DepthGuard guard;
    if (!Json::sax_parse(text, &guard) && guard.tooDeep()) {
        throw Error(source, std::format("the JSON nests deeper than the limit of {} levels", maxJsonDepth));
    }
    try {
        return Json::parse(text);
    } catch (const Json::exception& failure) {
        throw Error(source, "not valid UTF-8 JSON: " + describe(failure));
    }
}

Json readJson(const std::filesystem::path& path) {
    return parseJson(readFile(path, maxJsonBytes), path);
}

void writeJson(const std::filesystem::path& path, const Json& document) {
    writeFile(path, document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

std::string describe(const Json::exception& failure) {
    std::string_view message = failure.what();
    message.remove_prefix(message.find("] ") + 2);
    return std::string(message.substr(0, message.find("; last read")));
}

double rounded(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale;
}

} // namespace bw
