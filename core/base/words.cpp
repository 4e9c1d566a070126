#include "core/base/words.h"

#include <QCoreApplication>

namespace bw::user {

std::string translated(std::string_view text) {
    return QCoreApplication::translate("bw::user", std::string(text).c_str()).toStdString();
}

} // namespace bw::user
