#include "core/text/edit.h"

#include <algorithm>

namespace triptych {
namespace {

bool splitsSomething(QByteArrayView bytes, qsizetype offset) {
    if (offset <= 0 || offset >= bytes.size())
        return false;
    return (bytes[offset] & 0xC0) == 0x80 || (bytes[offset] == '\n' && bytes[offset - 1] == '\r');
}

} // namespace

Edits sorted(Edits edits) {
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::pair(edit.span.begin, edit.span.end); });
    return edits;
}

void append(Edits& edits, const Edits& more) {
    edits.insert(edits.end(), more.begin(), more.end());
}

Span extent(const Edits& edits) {
    Q_ASSERT(!edits.empty());
    Span whole = edits.front().span;
    for (const Edit& edit : edits)
        whole = {std::min(whole.begin, edit.span.begin), std::max(whole.end, edit.span.end)};
    return whole;
}

qsizetype growth(const Edits& edits) {
    qsizetype total = 0;
    for (const Edit& edit : edits)
        total += edit.growth();
    return total;
}

Edits difference(QByteArrayView before, QByteArrayView after, qsizetype offset) {
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    if (head == before.size() && head == after.size())
        return {};
    while (splitsSomething(before, head) || splitsSomething(after, head))
        --head;

    qsizetype tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
                     before.rbegin();
    while (tail > 0 && (splitsSomething(before, before.size() - tail) || splitsSomething(after, after.size() - tail)))
        --tail;

    return {
        {Span{head, before.size() - tail}.shifted(offset), Span{head, after.size() - tail}.in(after).toByteArray()}};
}

} // namespace triptych
