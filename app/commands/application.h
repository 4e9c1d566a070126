// Starts as much of Qt as a command needs.
#pragma once

namespace bw::app {

/// Gives Qt what it needs to load its database driver.
void startDatabases();
/// Gives Qt what it needs to draw. Without `needsDisplay`, and where there is no display, it draws offscreen.
void startGraphics(bool needsDisplay);

} // namespace bw::app
