#pragma once

#include <QByteArray>
#include <vector>

namespace triptych {

/// The bytes from `begin` up to, and without, `end`.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;

    static Span at(qsizetype offset) { return {offset, offset}; }
    qsizetype size() const { return end - begin; }
    bool isEmpty() const { return end == begin; }
    bool contains(qsizetype offset) const { return begin <= offset && offset < end; }
    Span shifted(qsizetype by) const { return {begin + by, end + by}; }
    QByteArrayView in(QByteArrayView bytes) const { return bytes.sliced(begin, size()); }
    bool operator==(const Span&) const = default;
};

/// Replaces a span with other bytes.
struct Edit {
    Span span;
    QByteArray text;

    qsizetype growth() const { return text.size() - span.size(); }
    bool operator==(const Edit&) const = default;
};

/// One change. All spans refer to the text before it, and do not overlap. Their order is free, except that
/// insertions at one offset keep theirs.
using Edits = std::vector<Edit>;

/// The same edits, from the start of the text to its end.
Edits sorted(Edits edits);
void append(Edits& edits, const Edits& more);

/// The least span that holds all the edits. There must be one.
Span extent(const Edits& edits);
qsizetype growth(const Edits& edits);

/// The least edit that turns `before`, which stands at `offset`, into `after`; none if they are equal.
/// It splits neither a UTF-8 character nor a CRLF.
Edits difference(QByteArrayView before, QByteArrayView after, qsizetype offset = 0);

} // namespace triptych
