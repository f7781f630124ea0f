#pragma once

#include "core/text/text.h"

#include <QString>

namespace triptych {

/// A part of a text as a text widget holds it, which translates between the widget's places and byte offsets. In the
/// widget each line end is one '\n', and each byte that is not UTF-8 is one U+FFFD.
class Excerpt {
public:
    /// A place in the widget: its line, and the UTF-16 units before it on that line.
    struct Caret {
        int line = 0;
        int column = 0;
        bool operator==(const Caret&) const = default;
    };

    Excerpt() = default;
    Excerpt(Text text, Span span) : m_text(std::move(text)), m_span(span) {}
    /// Returns all of the text or, if that is too large or has too long a line for a widget, a part round `offset`.
    static Excerpt around(const Text& text, qsizetype offset);

    Span span() const { return m_span; }
    bool isWhole() const { return m_span.size() == m_text.size(); }
    bool covers(Span span) const { return m_span.begin <= span.begin && span.end <= m_span.end; }
    qsizetype firstLine() const { return m_text.lineOf(m_span.begin); }
    qsizetype lineCount() const { return m_text.lineOf(m_span.end) - firstLine() + 1; }

    /// Returns the span as the widget shows it.
    QString shown(Span span) const;
    /// Returns the widget's place for a byte offset within the excerpt.
    Caret caretAt(qsizetype offset) const;
    /// Returns the byte offset of a place in the widget.
    qsizetype offsetAt(Caret caret) const;
    /// Returns the edit for `added` being typed at `caret` in place of `removed` UTF-16 units. A character that is
    /// typed over itself keeps its bytes.
    Edits typed(Caret caret, qsizetype removed, QString added) const;

    /// Returns whether a widget can take these bytes without slowing down.
    static bool isComfortable(QByteArrayView bytes);

private:
    qsizetype advanced(qsizetype offset, qsizetype units) const;

    Text m_text;
    Span m_span;
};

} // namespace triptych
