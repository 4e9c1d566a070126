#include "core/base/json.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/words.h"

namespace bw {
namespace {

/// Builds nothing, and stops the parser as soon as a limit is passed.
class LimitGuard : public nlohmann::json_sax<Json> {
public:
    bool tooDeep() const { return std::ssize(keys_) > maxJsonDepth; }
    bool tooWide() const { return !keys_.empty() && keys_.back() > maxJsonKeys; }

    bool start_object(std::size_t /*elements*/) override {
        keys_.push_back(0);
        return !tooDeep();
    }
    bool start_array(std::size_t elements) override { return start_object(elements); }
    bool end_object() override {
        keys_.pop_back();
        return true;
    }
    bool end_array() override { return end_object(); }
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& /*value*/) override { return ++keys_.back() <= maxJsonKeys; }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*failure*/) override {
        return false;
    }

private:
    std::vector<int> keys_; ///< So far, in each bracket that is open.
};

} // namespace

Json parseJson(std::string_view text, const std::filesystem::path& source) {
    LimitGuard guard;
    if (!Json::sax_parse(text, &guard) && guard.tooDeep()) {
        throw Error(source, user::say("the JSON nests deeper than the limit of {} levels", maxJsonDepth));
    }
    if (guard.tooWide()) {
        throw Error(source, user::say("a JSON object has more than the limit of {} keys", maxJsonKeys));
    }
    try {
        return Json::parse(text);
    } catch (const Json::exception& failure) {
        throw Error(source, user::say("not valid UTF-8 JSON: {}", describe(failure)));
    }
}

Json readJson(const std::filesystem::path& path) {
    return parseJson(readText(path, maxJsonBytes), path);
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
