#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/shell/window/editor.h"

namespace triptych::colorban {

/// Returns the text of maps that come from the file at `sourcePath`, made ready for the document. The images that they
/// name are copied to beside it, and the user is told of that.
QString withImagesCarried(Editor& editor, CollectionDocument& document, const QString& text, const QString& sourcePath);

} // namespace triptych::colorban
