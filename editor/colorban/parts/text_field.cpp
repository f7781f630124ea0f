#include "editor/colorban/parts/text_field.h"

namespace triptych::colorban {

TextField::TextField(CollectionDocument& document) {
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::editingFinished, this, &TextField::commit);
    connect(&document, &Document::inputMustEnd, this, &TextField::commit);
    // An undo or a reload can take the map away without warning, and what was typed for it must not go to another.
    document.onChange(Change::AnotherLevel, this, [this] {
        setModified(false);
        showText(m_modelText);
    });
}

void TextField::showText(const QString& text) {
    m_modelText = text;
    if (isModified() || text == this->text())
        return;
    setText(text);
    setCursorPosition(0);
}

void TextField::commit() {
    if (!isModified())
        return;
    const QString typed = text();
    // This also ends the field's own undo, so that Ctrl+Z goes to the document.
    setText(typed);
    emit committed(typed.trimmed());
}

} // namespace triptych::colorban
