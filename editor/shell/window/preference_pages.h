#pragma once

#include "editor/shell/settings/key_map.h"

namespace triptych {

class Tabs;

/// Returns the actions of the window, and those of each kind of editor, whether or not one is open.
KeyedActions allKeyedActions(Tabs& tabs);

enum class PreferencesPage { General, Keys };

/// Shows the Preferences dialog, starting at this page.
void showPreferences(Tabs& tabs, PreferencesPage first);

} // namespace triptych
