#pragma once

#include <QByteArray>
#include <vector>

namespace triptych {

/// A run of bytes in a text, from `begin` up to but not including `end`.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;

    /// Returns the empty span at this offset.
    static Span at(qsizetype offset) { return {offset, offset}; }
    qsizetype size() const { return end - begin; }
    bool isEmpty() const { return end == begin; }
    bool contains(qsizetype offset) const { return begin <= offset && offset < end; }
    Span shifted(qsizetype by) const { return {begin + by, end + by}; }
    /// Returns the part of `bytes` that the span covers.
    QByteArrayView in(QByteArrayView bytes) const { return bytes.sliced(begin, size()); }
    bool operator==(const Span&) const = default;
};

/// The replacement of one span with other bytes.
struct Edit {
    Span span;
    QByteArray text;

    /// Returns how many bytes longer the edit makes the text, which may be negative.
    qsizetype growth() const { return text.size() - span.size(); }
    bool operator==(const Edit&) const = default;
};

/// One change to a text. All spans refer to the text before the change, and do not overlap. They may come in any order,
/// except that insertions at one offset are made in theirs.
using Edits = std::vector<Edit>;

/// Returns the same edits in order, from the start of the text to its end.
Edits sorted(Edits edits);
/// Adds `more` to the end of `edits`.
void append(Edits& edits, const Edits& more);

/// Returns the smallest span that holds all the edits. There must be at least one edit.
Span extent(const Edits& edits);
/// Returns how many bytes longer the edits make the text.
qsizetype growth(const Edits& edits);

/// Returns the smallest edit that turns `before`, which stands at `offset`, into `after`, or no edit if they are equal.
/// The edit splits neither a UTF-8 character nor a CRLF.
Edits difference(QByteArrayView before, QByteArrayView after, qsizetype offset = 0);

} // namespace triptych
