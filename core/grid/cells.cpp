#include "core/grid/cells.h"

#include "core/text/tr.h"

#include <algorithm>

namespace triptych {

QString transformName(Transform transform) {
    return transform == Transform::FlipLeftRight || transform == Transform::FlipTopBottom ? Tr::tr("Flip")
                                                                                          : Tr::tr("Turn");
}

QRect changedArea(const Cells& before, const Cells& after) {
    Q_ASSERT(before.size() == after.size());
    QRect area;
    for (int y = 0; y < before.height(); ++y) {
        const std::span<const CellCode> was = before.row(y);
        const std::span<const CellCode> now = after.row(y);
        if (std::equal(was.begin(), was.end(), now.begin()))
            continue;
        const auto left = std::ranges::mismatch(was, now).in1 - was.begin();
        const auto right = was.rend() - std::mismatch(was.rbegin(), was.rend(), now.rbegin()).first;
        area |= QRect(static_cast<int>(left), y, static_cast<int>(right - left), 1);
    }
    return area;
}

} // namespace triptych
