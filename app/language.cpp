#include "app/language.h"

#include "core/base/files.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace bw::app {

void speak(const QLocale& locale) {
    QLocale::setDefault(locale);
    const auto install = [](const QLocale& wanted, const char* name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        const bool found =
            translator->load(wanted, name, "_", folder) && QCoreApplication::installTranslator(translator);
        return found ? translator->language() : "en";
    };
    // Qt's own buttons and dialogs follow, so that no window is in two languages.
    install(QLocale(install(locale, "bandwatch", installedPath("share/bandwatch/translations").c_str())), "qtbase",
            QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace bw::app
