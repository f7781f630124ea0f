#pragma once

#include "core/text/text.h"

#include <QUndoCommand>

namespace triptych {

class Document;

/// The one undo command: every change to every kind of document is a few text edits.
class EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& name, const Edits& edits, QString field);

    void redo() override;
    void undo() override;
    int id() const override { return m_field.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    Document& m_document;
    Edits m_forward;
    Edits m_backward;
    QString m_field;
};

} // namespace triptych
