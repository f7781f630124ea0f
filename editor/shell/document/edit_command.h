#pragma once

#include "editor/shell/document/undo_step.h"

#include <QUndoCommand>

namespace triptych {

class Document;

/// The one undo command: every change to every kind of document is a few text edits.
class EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, UndoStep step);

    void redo() override;
    void undo() override;
    int id() const override { return m_forward.field.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    void absorb(const EditCommand& next);

    Document& m_document;
    UndoStep m_forward;
    Edits m_backward;
};

} // namespace triptych
