#pragma once

#include "core/text/format.h"

namespace triptych::bowling {

/// These return the game's three kinds of file, with the tests that recognise them.
Format sceneFormat();
Format sceneListFormat();
Format meshFormat();

/// Returns why the game cannot use a file of this name, or an empty string if it can.
QString faultOfFileName(const QString& name);
/// Returns the most similar name that the game can use.
QString usableFileName(const QString& name);

} // namespace triptych::bowling
