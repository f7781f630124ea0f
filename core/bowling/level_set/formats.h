#pragma once

#include "core/text/format.h"

namespace triptych::bowling {

Format sceneFormat();
Format sceneListFormat();
Format meshFormat();

/// Why the game cannot use a file of this name; empty if it can.
QString faultOfFileName(const QString& name);
/// The nearest name that it can use.
QString usableFileName(const QString& name);

} // namespace triptych::bowling
