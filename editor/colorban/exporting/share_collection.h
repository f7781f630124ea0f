#pragma once

#include "editor/colorban/document/collection_document.h"

namespace triptych {
class Editor;
} // namespace triptych

namespace triptych::colorban {

/// Gives the editor's Share dialog the collection's web page, zip and animation, in the look that is shown.
void offerCollectionToShare(Editor& editor, const CollectionDocument& document);

} // namespace triptych::colorban
