#include "editor/shell/document/encoding_command.h"

#include "editor/shell/document/document.h"

namespace triptych {

EncodingCommand::EncodingCommand(Document& document, const QString& name, Encoding encoding)
    : QUndoCommand(name), m_document(document), m_before(document.source().encoding), m_after(std::move(encoding)) {}

void EncodingCommand::redo() {
    m_document.setEncoding(m_after);
}

void EncodingCommand::undo() {
    m_document.setEncoding(m_before);
}

} // namespace triptych
