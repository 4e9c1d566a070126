// Asks where to save a file, without blocking the window.
#pragma once

#include <QStringList>

#include <filesystem>
#include <functional>

class QWidget;

namespace bw {

/// Each filter has one pattern, as in `CSV files (*.csv)`, whose extension a name without one gets. `save` is called
/// only with a name that is free, or that the user has agreed to replace.
void askWhereToSave(QWidget* parent, const QString& suggestion, const QStringList& filters,
                    const std::function<void(const std::filesystem::path&)>& save);

} // namespace bw
