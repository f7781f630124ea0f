#pragma once

#include "core/colorban/gamion/collection.h"
#include "core/project/references.h"

namespace triptych::colorban {

/// Returns the collections that a file's albums list, the images that its dresses name, and the `.sol` file beside a
/// lone level. The usual pictures of a skin are not named in the file, so they are not among them.
References referencesIn(const Collection& collection, const QString& path);

} // namespace triptych::colorban
