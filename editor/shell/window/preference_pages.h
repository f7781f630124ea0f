#pragma once

#include "editor/shell/settings/key_map.h"

namespace triptych {

class Tabs;

/// The actions of the window, and those of each kind of editor, whether or not one is open.
KeyedActions allKeyedActions(Tabs& tabs);

enum class PreferencesPage { General, Keys };

void showPreferences(Tabs& tabs, PreferencesPage first);

} // namespace triptych
