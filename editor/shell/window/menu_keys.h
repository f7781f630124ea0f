#pragma once

class QObject;

namespace triptych {

/// Lets an open menu have its underlined letters, for as long as the owner lives. Qt would first offer them to the pane
/// that has the focus, where a letter chooses a tool.
void keepPlainKeysInMenus(QObject* owner);

} // namespace triptych
