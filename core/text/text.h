#pragma once

#include "core/text/edit.h"

#include <memory>

namespace triptych {

/// A place for people: both count from 1, and the column counts characters.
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
    QByteArray slice(Span span) const;
    /// All of it: free for a text that was never edited, else a copy.
    QByteArray bytes() const { return slice({0, size()}); }

    /// One more than the number of line ends.
    qsizetype lineCount() const;
    qsizetype lineOf(qsizetype offset) const;
    qsizetype lineStart(qsizetype line) const;
    /// The line without its line end.
    Span lineSpan(qsizetype line) const;
    Position positionOf(qsizetype offset) const;
    /// The line end that new text near `offset` should use: that line's, else the one before, else LF.
    QByteArray lineEndNear(qsizetype offset) const;

    Text edited(const Edits& edits) const;
    /// The edits that turn `edited(edits)` back into this text.
    Edits inverse(const Edits& edits) const;

    bool operator==(const Text& other) const;

private:
    struct Pieces;
    std::shared_ptr<const Pieces> m_pieces;
};

} // namespace triptych
