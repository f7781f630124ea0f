#include "core/ultrapool/table/table_layout.h"

#include <algorithm>

namespace triptych::ultrapool {

TableLayout::TableLayout(Cells cells) : m_cells(std::move(cells)), m_blockAt(m_cells.size(), -1) {
    for (int y = 0; y < m_cells.height(); ++y) {
        const std::span<const CellCode> row = m_cells.row(y);
        for (int x = 0; x < m_cells.width(); ++x) {
            if (row[x] == kEmpty || m_blockAt[{x, y}] >= 0)
                continue;
            if (const std::optional<Kind> kind = kindOf(row[x]))
                claimBlock({x, y}, *kind);
            else if (playerOf(row[x]) > 0)
                m_balls.push_back({playerOf(row[x]), {x, y}});
        }
    }
}

void TableLayout::claimBlock(QPoint corner, Kind kind) {
    const auto isFree = [&](QPoint cell) {
        return m_cells.contains(cell) && m_cells[cell] == m_cells[corner] && m_blockAt[cell] < 0;
    };
    QRect block(corner, corner);
    while (isFree(block.topRight() + QPoint(1, 0)))
        block.adjust(0, 0, 1, 0);
    const auto runRepeats = [&](int y) {
        for (int x = block.left(); x <= block.right(); ++x) {
            if (!isFree({x, y}))
                return false;
        }
        return true;
    };
    while (runRepeats(block.bottom() + 1))
        block.adjust(0, 0, 0, 1);
    forEachPoint(block, [&](QPoint cell) { m_blockAt[cell] = static_cast<int>(m_blocks.size()); });
    m_blocks.push_back({kind, block});
}

std::vector<int> TableLayout::blocksIn(QRect area) const {
    std::vector<int> found;
    area &= m_cells.bounds();
    forEachPoint(area, [&](QPoint cell) {
        if (const int block = m_blockAt[cell]; block >= 0 && (m_blocks[block].cells & area).topLeft() == cell)
            found.push_back(block);
    });
    return found;
}

bool TableLayout::isPartOfClump(int block) const {
    const QRect own = m_blocks[block].cells;
    bool touches = false;
    for (const QRect side :
         {QRect(own.left(), own.top() - 1, own.width(), 1), QRect(own.left(), own.bottom() + 1, own.width(), 1),
          QRect(own.left() - 1, own.top(), 1, own.height()), QRect(own.right() + 1, own.top(), 1, own.height())})
        forEachPoint(
            side, [&](QPoint cell) { touches = touches || m_cells.valueOr(cell, kEmpty) == m_cells[own.topLeft()]; });
    return touches;
}

ByPlayer<int> TableLayout::ballCounts() const {
    ByPlayer<int> counts{};
    for (const Ball& ball : m_balls)
        ++counts[ball.player];
    return counts;
}

std::vector<int> TableLayout::players() const {
    const auto counts = ballCounts();
    std::vector<int> players;
    for (int player = 1; player <= kMostPlayers; ++player) {
        if (counts[player] > 0)
            players.push_back(player);
    }
    return players;
}

std::array<QRect, 4> areasToRepaint(const TableLayout& before, const TableLayout& after) {
    const QPoint middle = before.cells().bounds().center();
    const auto quarterOf = [middle](QPoint cell) { return (cell.x() > middle.x()) + 2 * (cell.y() > middle.y()); };
    std::array<QRect, 4> changed;
    forEachPoint(changedArea(before.cells(), after.cells()), [&](QPoint cell) {
        if (before.cells()[cell] != after.cells()[cell])
            changed[quarterOf(cell)] |= QRect(cell, cell);
    });
    // A neighbour may have become part of a clump, or ceased to be.
    const auto isNear = [&](QRect cells) {
        return std::ranges::any_of(changed, [around = cells.adjusted(-1, -1, 1, 1)](QRect area) {
            return !area.isEmpty() && around.intersects(area);
        });
    };
    std::array<QRect, 4> areas = changed;
    for (const auto& [one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const Block& block : one->blocks()) {
            const int twin = other->blockAt(block.cells.topLeft());
            if (twin < 0 || other->blocks()[twin] != block || isNear(block.cells))
                areas[quarterOf(block.cells.topLeft())] |= block.cells;
        }
    }
    return areas;
}

} // namespace triptych::ultrapool
