// The window's language. The commands stay in English, since scripts read them.
#pragma once

#include <QLocale>

namespace bw::app {

/// Call it before any widget is made. A language without a translation gets English, and numbers of its own.
void speak(const QLocale& locale);

} // namespace bw::app
