#pragma once

#include "core/text/encoding.h"

#include <QUndoCommand>

namespace triptych {

class Document;

/// The undo step that changes the encoding in which a document will be saved, and leaves its text alone.
class EncodingCommand : public QUndoCommand {
public:
    EncodingCommand(Document& document, const QString& name, Encoding encoding);

    void redo() override;
    void undo() override;

private:
    Document& m_document;
    Encoding m_before;
    Encoding m_after;
};

} // namespace triptych
