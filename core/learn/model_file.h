// Models on disk: safetensors, with a JSON card in its metadata. Loading runs no code.
#pragma once

#include "core/base/json.h"
#include "core/learn/network.h"

#include <map>

namespace bw::learn {

inline constexpr int modelFormatVersion = 1;
inline constexpr Index maxModelBytes = 256 << 20;

struct ModelFile {
    /// Has at least `task` and `family`. Saving adds `format_version` and the layers of each network.
    Json card;
    std::map<std::string, Network> networks;
    std::map<std::string, std::vector<float>> vectors;
    std::filesystem::path path; ///< Where it was loaded from, for messages.

    /// Throws an Error that names the file if it is damaged, from a newer release, or for another task.
    /// An empty `task` takes any.
    static ModelFile load(const std::filesystem::path& path, std::string_view task);
    void save(const std::filesystem::path& destination) const;

    /// These throw an Error unless the part is there and has the size asked for.
    const Network& network(const std::string& name, Index inputs, Index outputs) const;
    Standardizer standardizer(Index width, const std::string& prefix = "input") const;
    void setStandardizer(const Standardizer& standardizer, const std::string& prefix = "input");
};

/// The model for a task that comes with the program.
std::filesystem::path shippedModelPath(std::string_view task);

} // namespace bw::learn
