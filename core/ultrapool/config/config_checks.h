#pragma once

#include "core/text/problem.h"
#include "core/ultrapool/config/config.h"
#include "core/ultrapool/table/table.h"

namespace triptych::ultrapool {

/// Writes the image at a path as a new BMP file beside it, and returns that file's name, or no name if it failed.
using BmpConverter = std::function<QString(const QString& path)>;

/// Returns a config's problems, each with its entry's index as its item. With no folder, as for an untitled config, the
/// files are not looked for. With `toBmp`, an image of another format gets a fix that calls it.
Problems checkConfig(const SharedConfig& config, const Files& files, const QString& folder,
                     const BmpConverter& toBmp = {});

/// Returns a table's problems, with the config beside it taken into account.
Problems checkTableFile(const SharedTable& table, const Files& files, const QString& path);

} // namespace triptych::ultrapool
