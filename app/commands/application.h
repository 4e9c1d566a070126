// Starts as much of Qt as a command needs.
#pragma once

namespace bw::app {

/// Gives Qt what it needs to load its database driver.
void startDatabases();
/// Gives Qt what it needs to draw. With no display it draws offscreen, or with `needsDisplay` throws an Error.
void startGraphics(bool needsDisplay);

} // namespace bw::app
