#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/shell/window/editor.h"

namespace triptych::colorban {

// Each of these asks what it must know, and makes its change as one step. `selected` has the indexes of the maps that
// are selected in the list, in ascending order.

void askAndRenumber(Editor& editor, CollectionDocument& document, const std::vector<int>& selected);
void askAndSetAuthor(Editor& editor, CollectionDocument& document, const std::vector<int>& selected);
void askAndTidy(Editor& editor, CollectionDocument& document, const std::vector<int>& selected);

} // namespace triptych::colorban
