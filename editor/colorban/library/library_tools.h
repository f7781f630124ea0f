#pragma once

#include "editor/colorban/maps/map_list.h"
#include "editor/colorban/play/play_driver.h"

namespace triptych::colorban {

/// Gives the editor the commands that keep a collection in order, in `menu`; those that copy a level as text, in the
/// Edit menu; and the note on duplicates, on the canvas.
void addLibraryTools(Editor& editor, QMenu& menu, MapList& list, PlayDriver& driver, QWidget& canvas);

} // namespace triptych::colorban
