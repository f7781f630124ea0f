#pragma once

class QWidget;

namespace triptych {

/// Qt's fields keep the keys of Undo and Redo to themselves. From now on a field in this window does so only while it
/// holds typing that it has not handed over; else they reach the document. Fields in dialogs stay as they are.
void passUndoThroughFields(QWidget* window);

} // namespace triptych
