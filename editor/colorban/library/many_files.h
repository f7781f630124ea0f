#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/shell/window/editor.h"

namespace triptych::colorban {

/// Asks where to cut the collection, and writes the parts as new files beside it. `selected` has the indexes of the
/// maps that are selected in the list, in ascending order.
void askAndSplit(Editor& editor, CollectionDocument& document, const std::vector<int>& selected);
/// Asks for other collections, and adds all their levels at the end of this one, as one step.
void askAndMerge(Editor& editor, CollectionDocument& document);

} // namespace triptych::colorban
