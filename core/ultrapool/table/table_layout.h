#pragma once

#include "core/ultrapool/table/symbols.h"

#include <array>
#include <memory>

namespace triptych::ultrapool {

/// A rectangle of one symbol, which the game plays as one object.
struct Block {
    Kind kind = Kind::Pocket;
    QRect cells;
    bool operator==(const Block&) const = default;
};

struct Ball {
    int player = 0;
    QPoint cell;
    bool operator==(const Ball&) const = default;
};

/// A number for each player, indexed by the player. Index 0 stands for no one.
template <typename Number>
using ByPlayer = std::array<Number, kMostPlayers + 1>;

/// The objects and balls that stand on a table before the first shot.
class TableLayout {
public:
    /// Merges the cells into blocks as the game does.
    explicit TableLayout(Cells cells = {});

    const Cells& cells() const { return m_cells; }
    QSize size() const { return m_cells.size(); }
    /// Returns the blocks in reading order.
    const std::vector<Block>& blocks() const { return m_blocks; }
    /// Returns the balls in reading order.
    const std::vector<Ball>& balls() const { return m_balls; }
    /// Returns the index of the block that covers a cell, or -1 if none does or the cell is off the table.
    int blockAt(QPoint cell) const { return m_blockAt.valueOr(cell, -1); }
    /// Returns the index of each block that reaches into the area, once.
    std::vector<int> blocksIn(QRect area) const;
    /// Says whether another block of the same kind lies against this one, so that one clump plays as several objects.
    bool isPartOfClump(int block) const;

    /// Returns how many balls each player has.
    ByPlayer<int> ballCounts() const;
    /// Returns the players who have a ball, in order.
    std::vector<int> players() const;

private:
    void claimBlock(QPoint corner, Kind kind);

    Cells m_cells;
    std::vector<Block> m_blocks;
    std::vector<Ball> m_balls;
    Grid<int> m_blockAt;
};

using SharedTableLayout = std::shared_ptr<const TableLayout>;

/// Returns the cells that look different in two layouts of one size, where a changed cell can reshape whole blocks.
/// There is one rectangle to each quarter of the table, which leaves out what lies between mirrored strokes.
std::array<QRect, 4> areasToRepaint(const TableLayout& before, const TableLayout& after);

} // namespace triptych::ultrapool
