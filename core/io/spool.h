// A temporary file for samples that cannot be read where they are: those in a compressed archive or a pipe.
#pragma once

#include "core/base/samples.h"

#include <filesystem>
#include <functional>
#include <memory>

class QTemporaryFile;

namespace bw::io {

/// Calls `read` until it gives no more bytes. Throws an Error that names `source` before the disk is full.
std::shared_ptr<QTemporaryFile> spool(const std::filesystem::path& source,
                                      const std::function<Index(std::span<char>)>& read);

/// The file has no name, so that it goes even if the program is killed. This path opens it.
std::filesystem::path pathOf(const QTemporaryFile& spool);

} // namespace bw::io
