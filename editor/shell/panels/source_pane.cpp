#include "editor/shell/panels/source_pane.h"

#include "editor/shell/look/plain_text.h"

#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace triptych {
namespace {

constexpr size_t kMostUnderlines = 500;

} // namespace

SourcePane::SourcePane(Document& document, Syntax syntax, QWidget* parent)
    : NumberedTextEdit(parent), m_document(document),
      m_highlighter(new Highlighter(this->document(), std::move(syntax))) {
    describe(this, "source", tr("Source"), {});
    setUndoRedoEnabled(false);
    // A dropped file should open, not be typed as its address.
    setAcceptDrops(false);
    document.onChange(Change::Text, this,
                      [this](const Change& change) { followDocument(change.before, change.edits); });
    connect(&document, &Document::problemsChanged, this, &SourcePane::markProblems);
    connect(this->document(), &QTextDocument::contentsChange, this, &SourcePane::sendTyping);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourcePane::noticeCaret);
}

void SourcePane::setOnScreen(bool onScreen) {
    if (std::exchange(m_onScreen, onScreen) != onScreen && onScreen)
        refill();
}

void SourcePane::select(Span span) {
    const qsizetype size = m_document.text().size();
    m_selection = {std::min(span.begin, size), std::min(span.end, size)};
    if (!m_onScreen || m_typing)
        return;
    if (m_excerpt.covers(Span::at(m_selection.begin)))
        placeCursor();
    else
        refill();
}

void SourcePane::refill() {
    const QScopedValueRollback filling(m_filling, true);
    m_excerpt = Excerpt::around(m_document.text(), std::min(m_selection.begin, m_document.text().size()));
    setPlainText(m_excerpt.shown(m_excerpt.span()));
    setFirstLineNumber(m_excerpt.firstLine() + 1);
    placeCursor();
    markProblems();
    emit refilled();
}

void SourcePane::placeCursor() {
    const QScopedValueRollback filling(m_filling, true);
    // The caret goes at the start, so that is what is scrolled to.
    const QTextCursor over = cursorOver(m_selection);
    QTextCursor cursor(document());
    cursor.setPosition(over.selectionEnd());
    cursor.setPosition(over.selectionStart(), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
}

QTextCursor SourcePane::cursorOver(Span span) const {
    const auto positionOf = [this](qsizetype offset) {
        const Excerpt::Caret caret = m_excerpt.caretAt(offset);
        return std::min(document()->findBlockByNumber(caret.line).position() + caret.column,
                        document()->characterCount() - 1);
    };
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(span.begin));
    cursor.setPosition(positionOf(span.end), QTextCursor::KeepAnchor);
    return cursor;
}

Excerpt::Caret SourcePane::caretOf(int position) const {
    const QTextBlock block = document()->findBlock(position);
    return {block.blockNumber(), position - block.position()};
}

void SourcePane::followDocument(const Text& before, const Edits& edits) {
    if (m_typing || edits.empty())
        return;
    const Span touched = extent(edits);
    const Text& after = m_document.text();
    // Undo in this pane takes the caret to what it changed.
    m_selection = Span::at(hasFocus() ? touched.end + growth(edits) : touched.begin);
    if (!m_onScreen)
        return;

    // Whole lines, and one more each way, as an edit may join or part a CR and an LF.
    const Span lines{before.lineStart(before.lineOf(touched.begin) - 1),
                     before.lineStart(before.lineOf(touched.end) + 2)};
    const Span fresh{lines.begin, lines.end + growth(edits)};
    if (!m_excerpt.covers(lines) || !Excerpt::isComfortable(after.slice(fresh))) {
        refill();
        return;
    }
    const QScopedValueRollback filling(m_filling, true);
    QTextCursor cursor = cursorOver(lines);
    m_excerpt = {after, {m_excerpt.span().begin, m_excerpt.span().end + growth(edits)}};
    cursor.insertText(m_excerpt.shown(fresh));
    placeCursor();
}

void SourcePane::sendTyping(int position, int removed, int added) {
    if (m_filling || !m_onScreen)
        return;
    QTextCursor cursor(document());
    cursor.setPosition(position);
    cursor.setPosition(std::min(position + added, document()->characterCount() - 1), QTextCursor::KeepAnchor);
    const Edits edits = m_excerpt.typed(caretOf(position), removed, cursor.selectedText());
    if (edits.empty())
        return;

    if (position != m_endOfTyping && position + removed != m_endOfTyping)
        ++m_typingRun;
    m_endOfTyping = position + added;
    {
        const QScopedValueRollback typing(m_typing, true);
        m_document.apply(tr("Typing"), edits, QString("source %1").arg(m_typingRun));
    }
    m_excerpt = {m_document.text(), {m_excerpt.span().begin, m_excerpt.span().end + growth(edits)}};
    m_selection = Span::at(edits.front().span.end + growth(edits));
    if (m_excerpt.lineCount() != document()->blockCount() || !Excerpt::isComfortable(edits.front().text))
        QMetaObject::invokeMethod(this, &SourcePane::refill, Qt::QueuedConnection);
}

void SourcePane::noticeCaret() {
    if (m_filling || !m_onScreen)
        return;
    // Qt moves the caret before it tells of the change that moved it, so look once both are done.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (!m_onScreen)
                return;
            m_selection = Span::at(m_excerpt.offsetAt(caretOf(textCursor().position())));
            const QScopedValueRollback typing(m_typing, true);
            emit caretMoved(m_selection.begin);
        },
        Qt::QueuedConnection);
}

void SourcePane::markProblems() {
    if (!m_onScreen || !m_document.problemsAreCurrent())
        return;
    QList<QTextEdit::ExtraSelection> marks;
    for (const Problem& problem : m_document.problems()) {
        if (!m_excerpt.covers(problem.span) || std::cmp_greater(marks.size(), kMostUnderlines))
            continue;
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(themeColor(problem.severity == Severity::Error ? Tone::Error : Tone::Warning));
        marks.append({cursorOver(problem.span), format});
    }
    setExtraSelections(marks);
}

void SourcePane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && m_onScreen) {
        const QScopedValueRollback filling(m_filling, true);
        m_highlighter->rehighlight();
        markProblems();
    }
    NumberedTextEdit::changeEvent(event);
}

void SourcePane::contextMenuEvent(QContextMenuEvent* event) {
    const std::unique_ptr<QMenu> menu(createStandardContextMenu());
    for (QAction* action : menu->actions()) {
        if (action->objectName() == "edit-undo" || action->objectName() == "edit-redo")
            menu->removeAction(action);
    }
    menu->exec(event->globalPos());
}

QMimeData* SourcePane::createMimeDataFromSelection() const {
    // Qt's own copy would turn a no-break space into a space.
    auto* data = new QMimeData;
    data->setText(textCursor().selectedText().replace(QChar::ParagraphSeparator, '\n'));
    return data;
}

} // namespace triptych
