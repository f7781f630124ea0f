#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/shell/window/editor.h"

#include <QAction>

namespace triptych::colorban {

/// File > Export: the selected maps or all, as text or as pictures.
QList<QAction*> makeExportActions(Editor& editor, CollectionDocument& document,
                                  const std::function<std::vector<int>()>& selectedMaps);

} // namespace triptych::colorban
