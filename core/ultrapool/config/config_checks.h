#pragma once

#include "core/text/problem.h"
#include "core/ultrapool/config/config.h"
#include "core/ultrapool/table/table.h"

namespace triptych::ultrapool {

/// Returns a config's problems, each with its entry's index as its item. With no folder, as for an untitled config, the
/// files are not looked for.
Problems checkConfig(const SharedConfig& config, const Files& files, const QString& folder);

/// Returns a table's problems, with the config beside it taken into account.
Problems checkTableFile(const SharedTable& table, const Files& files, const QString& path);

} // namespace triptych::ultrapool
