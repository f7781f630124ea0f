#pragma once

#include "core/text/problem.h"
#include "core/ultrapool/config/config.h"
#include "core/ultrapool/table/table.h"

namespace triptych::ultrapool {

/// With no folder, as for an untitled config, the files are not looked for. A problem's item is its entry's index.
Problems checkConfig(const SharedConfig& config, const Files& files, const QString& folder);

/// A table's problems, with the config beside it taken into account.
Problems checkTableFile(const SharedTable& table, const Files& files, const QString& path);

} // namespace triptych::ultrapool
