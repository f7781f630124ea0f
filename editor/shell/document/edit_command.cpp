#include "editor/shell/document/edit_command.h"

#include "editor/shell/document/document.h"

namespace triptych {

EditCommand::EditCommand(Document& document, const QString& name, const Edits& edits, QString field)
    : QUndoCommand(name), m_document(document), m_forward(sorted(edits)), m_backward(document.text().inverse(edits)),
      m_field(std::move(field)) {}

void EditCommand::redo() {
    m_document.change(m_forward);
}

void EditCommand::undo() {
    m_document.change(m_backward);
}

bool EditCommand::mergeWith(const QUndoCommand* other) {
    const auto& next = static_cast<const EditCommand&>(*other);
    if (next.m_field != m_field)
        return false;

    // Both are done by now. What either touched lies in one span of the text between them.
    const Text after = m_document.text();
    const Text before = after.edited(next.m_backward).edited(m_backward);
    const Span touched = extent({{extent(m_backward), {}}, {extent(next.m_forward), {}}});
    m_forward = difference(before.slice({touched.begin, touched.end + growth(m_backward)}),
                           after.slice({touched.begin, touched.end + growth(next.m_forward)}), touched.begin);
    m_backward = before.inverse(m_forward);
    setObsolete(m_forward.empty());
    return true;
}

} // namespace triptych
