#pragma once

#include "core/text/edit.h"

namespace triptych {

/// Where one line is in a text.
struct Line {
    Span span;          ///< The line without its line end.
    qsizetype next = 0; ///< The offset at which the next line begins.

    Span ending() const { return {span.end, next}; }
    Span whole() const { return {span.begin, next}; }
};

/// Returns the line that begins at `begin`. It ends in LF, CRLF or a lone CR, or where the bytes do.
Line lineAt(QByteArrayView bytes, qsizetype begin);
/// Returns all lines. A line end at the very end starts no further line.
std::vector<Line> splitLines(QByteArrayView bytes);

/// Returns whether the byte is ASCII white space, which all three games separate words with.
inline bool isBlank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}
/// Returns the span without the white space at its ends.
Span trimmed(QByteArrayView bytes, Span span);
/// Returns the span without the white space at its end.
Span trimmedRight(QByteArrayView bytes, Span span);
/// Returns the spans of the words in `span`, which white space separates.
std::vector<Span> splitWords(QByteArrayView bytes, Span span);
/// Returns the end of the UTF-8 character that begins at `begin`. A byte that is not UTF-8 counts as one character.
qsizetype characterEnd(QByteArrayView bytes, qsizetype begin);

} // namespace triptych
