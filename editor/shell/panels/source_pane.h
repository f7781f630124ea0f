#pragma once

#include "core/text/excerpt.h"
#include "editor/shell/document/document.h"
#include "editor/shell/panels/highlighter.h"
#include "editor/shell/panels/numbered_text_edit.h"

namespace triptych {

/// The document's text, to read and to type in. It is only a view: each change goes to the document as an edit, on the
/// document's undo stack, and the widget's text is never read back whole. It is filled only while it can be seen.
class SourcePane : public NumberedTextEdit {
    Q_OBJECT

public:
    SourcePane(Document& document, Syntax syntax, QWidget* parent = nullptr);

    /// Selects the span and scrolls to it, now or when the pane is next shown.
    void select(Span span);
    /// Tells the pane whether it can be seen. Qt counts a dock that lies behind another as visible, so the dock must
    /// say.
    void setOnScreen(bool onScreen);
    /// Returns whether the pane shows only a part of the text, because the whole is too large.
    bool showsExcerpt() const { return m_onScreen && !m_excerpt.isWhole(); }

signals:
    /// The user has moved the caret.
    void caretMoved(qsizetype offset);
    void refilled();

protected:
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    void refill();
    void followDocument(const Text& before, const Edits& edits);
    void sendTyping(int position, int removed, int added);
    void noticeCaret();
    void markProblems();
    void placeCursor();
    QTextCursor cursorOver(Span span) const;
    Excerpt::Caret caretOf(int position) const;

    Document& m_document;
    Highlighter* m_highlighter;
    Excerpt m_excerpt;
    Span m_selection;
    bool m_onScreen = false;
    bool m_filling = false;
    bool m_typing = false;
    /// Counts the places where the user has typed, since typing in one place is one undo step.
    int m_typingRun = 0;
    int m_endOfTyping = -1;
};

} // namespace triptych
