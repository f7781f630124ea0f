#pragma once

class QWidget;

namespace triptych {

/// Lets the keys of Undo and Redo reach the document from the window's fields, which in Qt keep them to themselves. A
/// field still keeps them while it holds typing that it has not handed over, and so does any field in a dialog.
void passUndoThroughFields(QWidget* window);

} // namespace triptych
