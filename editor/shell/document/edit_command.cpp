#include "editor/shell/document/edit_command.h"

#include "editor/shell/document/document.h"

namespace triptych {

EditCommand::EditCommand(Document& document, UndoStep step)
    : QUndoCommand(step.name), m_document(document), m_forward(std::move(step)),
      m_backward(m_forward.inverse ? *m_forward.inverse : document.text().inverse(m_forward.edits)) {
    m_forward.edits = sorted(std::move(m_forward.edits));
}

void EditCommand::redo() {
    m_document.commit(m_forward);
    // Only the first time needs the rest of the step, which can be large.
    m_forward = {.edits = std::move(m_forward.edits), .field = m_forward.field};
}

void EditCommand::undo() {
    m_document.commit({.edits = m_backward});
}

bool EditCommand::mergeWith(const QUndoCommand* other) {
    const auto& next = static_cast<const EditCommand&>(*other);
    // After a fault the steps stay two, which loses nothing.
    return next.m_forward.field == m_forward.field && !guarded([&] { absorb(next); });
}

void EditCommand::absorb(const EditCommand& next) {
    // Both are done by now. What either touched lies in one span of the text between them.
    const Text after = m_document.text();
    const Text before = after.edited(next.m_backward).edited(m_backward);
    const Span touched = extent({{extent(m_backward), {}}, {extent(next.m_forward.edits), {}}});
    Edits both = difference(before.slice({touched.begin, touched.end + growth(m_backward)}),
                            after.slice({touched.begin, touched.end + growth(next.m_forward.edits)}), touched.begin);
    m_backward = before.inverse(both);
    m_forward.edits = std::move(both);
    setObsolete(m_forward.edits.empty());
}

} // namespace triptych
