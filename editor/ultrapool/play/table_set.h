#pragma once

#include "core/ultrapool/config/config.h"
#include "editor/shell/window/editor.h"

namespace triptych::ultrapool {

/// Has the editor's play mode go through the tables of a config that lies beside its file. `config` gives that config
/// as it is at the time, or null.
void addTableSet(Editor& editor, std::function<const Config*()> config);

} // namespace triptych::ultrapool
