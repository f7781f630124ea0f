#pragma once

#include "core/ultrapool/config/config.h"

namespace triptych::ultrapool {

/// Returns a new config, with two players and each known keyword.
Text starterConfig();

/// Returns the name by which a config in `folder` refers to `path`. It fails if the game could not read that name.
Result<QString> nameInConfig(const QString& folder, const QString& path);

/// Sets one of an entry's files. Any that are missing before it get their standard names.
Result<Edits> setFile(const Config& config, const Entry& entry, int role, const QString& name);
/// Adds a known keyword with standard file names: a player after the last one, any other before the tables.
Edits addEntry(const Config& config, const QString& keyword);
/// Removes a keyword and its files.
Edits removeEntry(const Config& config, const Entry& entry);

/// Adds names to the end of the list of tables. It fails if the game could not read one of them.
Result<Edits> addTables(const Config& config, const QStringList& names);
/// Takes the table at this index off the list.
Edits removeTable(const Config& config, int index);
/// Makes two tables change places in the list.
Edits swapTables(const Config& config, int one, int other);

} // namespace triptych::ultrapool
