// What is kept between runs, beyond the layout and the display. A value that cannot be read gives way to its default.
#pragma once

#include "app/inputs.h"
#include "core/evidence/keeper.h"

#include <QString>

namespace bw::app::preferences {

inline constexpr int formatVersion = 1;

/// Makes settings that are damaged writable again, with all that could be read of them.
void repair();

evidence::Policy policy();
void setPolicy(const evidence::Policy& policy);

/// The radio that last sent samples, as it was set. It is offered, and never opened unasked.
std::optional<radio::Settings> lastRadio();
/// The last radio's settings if it has these arguments, and otherwise the usual ones.
radio::Settings radioFor(const std::string& arguments);
void setLastRadio(const radio::Settings& settings);

using Bookmarks = std::map<std::string, double>; ///< Centres by their names.
Bookmarks bookmarks();
void setBookmarks(const Bookmarks& bookmarks);

ModelPaths models();
void setModels(const ModelPaths& paths);

} // namespace bw::app::preferences
