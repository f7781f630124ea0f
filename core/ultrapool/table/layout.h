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

/// What stands on a table.
class Layout {
public:
    explicit Layout(Cells cells = {});

    const Cells& cells() const { return m_cells; }
    QSize size() const { return m_cells.size(); }
    /// Both in reading order.
    const std::vector<Block>& blocks() const { return m_blocks; }
    const std::vector<Ball>& balls() const { return m_balls; }
    /// An index into blocks(); -1 where there is none, outside the table too.
    int blockAt(QPoint cell) const { return m_blockAt.valueOr(cell, -1); }
    /// The blocks that reach into the area, each once.
    std::vector<int> blocksIn(QRect area) const;
    /// Whether another block of the same kind lies against it, so that what looks like one clump plays as several.
    bool isPartOfClump(int block) const;

    /// By player; [0] is unused.
    std::array<int, kMostPlayers + 1> ballCounts() const;
    /// The players who have a ball, in order.
    std::vector<int> players() const;

private:
    void claimBlock(QPoint corner, Kind kind);

    Cells m_cells;
    std::vector<Block> m_blocks;
    std::vector<Ball> m_balls;
    Grid<int> m_blockAt;
};

using SharedLayout = std::shared_ptr<const Layout>;

/// All cells that look different from one layout to another of the same size: a changed cell can reshape whole blocks.
/// It is one rectangle to each quarter of the table, so that it leaves out what lies between mirrored strokes.
std::array<QRect, 4> changedLook(const Layout& before, const Layout& after);

} // namespace triptych::ultrapool
