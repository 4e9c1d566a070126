#include "core/learn/engine.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QLibrary>

namespace bw::learn {

const Engine& engine() {
    static const Engine* const loaded = [] {
        QLibrary module(QString::fromStdString(installedPath("lib/bandwatch/libbandwatch_torch.so").string()));
        module.setLoadHints(QLibrary::PreventUnloadHint);
        const auto entry = reinterpret_cast<const Engine* (*)()>(module.resolve("bandwatchEngine"));
        if (entry == nullptr) {
            throw Error(module.errorString().toStdString());
        }
        return entry();
    }();
    return *loaded;
}

} // namespace bw::learn
