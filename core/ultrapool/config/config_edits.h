#pragma once

#include "core/ultrapool/config/config.h"

namespace triptych::ultrapool {

/// What File > New starts with: two players, and each known keyword.
Text starterConfig();

/// How a config in `folder` names the file at `path`. Refused if the game could not read that name.
Result<QString> nameInConfig(const QString& folder, const QString& path);

/// Sets one of an entry's files. Any that are missing before it get their standard names.
Result<Edits> setFile(const Config& config, const Entry& entry, int slot, const QString& name);
/// Adds a known keyword with standard file names: a player after the last one, any other before the tables.
Edits addEntry(const Config& config, const QString& keyword);
Edits removeEntry(const Config& config, const Entry& entry);

Result<Edits> addTables(const Config& config, const QStringList& names);
Edits removeTable(const Config& config, int index);
Edits swapTables(const Config& config, int one, int other);

} // namespace triptych::ultrapool
