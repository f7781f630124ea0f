#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/shell/window/editor.h"

namespace triptych::colorban {

/// Asks for an album of the game's folder, or for a new one, and lists the collection in it. The album's file opens in
/// a tab, with the change unsaved.
void addToAlbum(Editor& editor, CollectionDocument& document);

} // namespace triptych::colorban
