#pragma once

#include "core/text/edit.h"

#include <memory>

namespace triptych {

/// A place as people give it. Both numbers count from 1, and the column counts characters.
struct Position {
    qsizetype line = 1;
    qsizetype column = 1;
    bool operator==(const Position&) const = default;
};

/// The bytes of a document, UTF-8 where they are valid. A Text never changes, is cheap to copy, and may be read from
/// any thread. It is held in shared pieces, so that an edit costs what it touches and not what the file weighs.
/// Lines end in LF, CRLF or a lone CR, and count from 0.
class Text {
public:
    Text();
    explicit Text(const QByteArray& bytes);

    qsizetype size() const;
    bool isEmpty() const { return size() == 0; }
    char at(qsizetype offset) const;
    /// Returns the bytes in the span, which must lie within the text.
    QByteArray slice(Span span) const;
    /// Returns all the bytes. This costs nothing for a text that was never edited, and is a copy otherwise.
    QByteArray bytes() const { return slice({0, size()}); }

    /// Returns the number of line ends plus one.
    qsizetype lineCount() const;
    /// Returns the line that holds this offset.
    qsizetype lineOf(qsizetype offset) const;
    /// Returns the offset at which this line begins.
    qsizetype lineStart(qsizetype line) const;
    /// Returns the line without its line end.
    Span lineSpan(qsizetype line) const;
    /// Returns the line and the column of this offset.
    Position positionOf(qsizetype offset) const;
    /// Returns the line end that new text near `offset` should use: that line's, else the line before's, else LF.
    QByteArray lineEndNear(qsizetype offset) const;

    /// Returns a new text with the edits made, which shares its untouched pieces with this one.
    Text edited(const Edits& edits) const;
    /// Returns the edits that turn `edited(edits)` back into this text.
    Edits inverse(const Edits& edits) const;

    bool operator==(const Text& other) const;

private:
    struct Pieces;
    std::shared_ptr<const Pieces> m_pieces;
};

} // namespace triptych
