#include "core/io/pipe.h"

#include "core/base/words.h"
#include "core/io/readers.h"
#include "core/io/spool.h"
#include "core/source/file_source.h"

#include <cstdio>

namespace bw::io {
namespace {

constexpr const char* shownName = "standard input";

/// Standard input, with its first bytes read ahead.
class Input {
public:
    Input() {
        std::string start(512, '\0');
        start.resize(read(start));
        ahead_ = std::move(start);
        if (ahead_.empty()) {
            throw Error(shownName, user::say("it is empty"));
        }
    }

    bool holdsContainer() const { return startsAsWav(ahead_) || startsAsTar(ahead_); }

    /// Fills `bytes`, unless the input ends.
    Index read(std::span<char> bytes) {
        const std::size_t early = ahead_.copy(bytes.data(), bytes.size());
        ahead_.erase(0, early);
        const std::size_t count = early + std::fread(bytes.data() + early, 1, bytes.size() - early, stdin);
        if (std::ferror(stdin) != 0) {
            throw Error(shownName, std::generic_category().message(errno));
        }
        return static_cast<Index>(count);
    }

    Recording copy(const Overrides& overrides) {
        const std::shared_ptr<QTemporaryFile> file = spool(shownName, std::bind_front(&Input::read, this));
        Layout layout = readLayout(pathOf(*file), overrides.member);
        layout.spool = layout.spool ? layout.spool : file;
        return {shownName, std::move(layout), overrides};
    }

private:
    std::string ahead_;
};

class PipeSource : public Source {
public:
    PipeSource(Input input, const DataType& type, const Tuning& tuning)
        : input_(std::move(input)), type_(type), tuning_(tuning) {}

    std::optional<Block> read(Index most) override {
        bytes_.resize(most * type_.bytes());
        Block block{next_, Samples(input_.read(bytes_) / type_.bytes()), tuning_, next_ == 0};
        type_.decode(std::as_bytes(std::span(bytes_)).data(), type_.bytes(), block.samples);
        next_ = block.time().end;
        return block.samples.empty() ? std::nullopt : std::optional(std::move(block));
    }
    Tuning tuning() const override { return tuning_; }

private:
    Input input_;
    DataType type_;
    Tuning tuning_;
    std::vector<char> bytes_;
    Index next_ = 0;
};

} // namespace

std::unique_ptr<Source> streamPipe(const Overrides& overrides) {
    Input input;
    if (input.holdsContainer()) {
        return std::make_unique<FileSource>(std::make_shared<Recording>(input.copy(overrides)));
    }
    const auto [type, rateHz] = requireKnown(shownName, {}, overrides);
    return std::make_unique<PipeSource>(std::move(input), type, Tuning{rateHz, overrides.centerHz});
}

Recording copyPipe(const Overrides& overrides) {
    Input input;
    if (!input.holdsContainer()) {
        requireKnown(shownName, {}, overrides); // before waiting for the end
    }
    return input.copy(overrides);
}

} // namespace bw::io
