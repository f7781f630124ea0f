#pragma once

#include "core/text/edit.h"

namespace triptych {

struct Line {
    Span span;          ///< without the line end
    qsizetype next = 0; ///< where the next line begins

    Span ending() const { return {span.end, next}; }
    Span whole() const { return {span.begin, next}; }
};

/// The line that begins at `begin`. It ends in LF, CRLF, a lone CR, or with the bytes.
Line lineAt(QByteArrayView bytes, qsizetype begin);
/// All lines. A line end at the very end starts no further one.
std::vector<Line> splitLines(QByteArrayView bytes);

/// ASCII white space: what all three games separate words with.
inline bool isBlank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}
Span trimmed(QByteArrayView bytes, Span span);
Span trimmedRight(QByteArrayView bytes, Span span);
/// The runs of what is not white space.
std::vector<Span> splitWords(QByteArrayView bytes, Span span);
/// The end of the UTF-8 character that begins at `begin`. A stray byte is one character.
qsizetype characterEnd(QByteArrayView bytes, qsizetype begin);

} // namespace triptych
