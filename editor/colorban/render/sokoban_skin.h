#pragma once

#include "core/colorban/rules/floor_plan.h"
#include "core/colorban/rules/move.h"
#include "editor/colorban/render/look.h"

namespace triptych::colorban {

/// How a hero or a box stands.
struct Pose {
    std::optional<Direction> facing; ///< The way that a hero last went. He has none at the start.
    bool isHome = false;             ///< Whether the cell has a goal.
};

/// All that decides the picture of a cell without its mover. Equal codes have equal pictures, and 0 is the outside.
using Terrain = quint32;

/// Returns the terrain of one cell, from the level's cells and their `floorPlanOf`.
Terrain terrainAt(const Grid<Cell>& cells, const Grid<Plot>& plan, QPoint point);
/// Returns the terrain of each cell.
Grid<Terrain> terrainOf(const Grid<Cell>& cells);

/// The pictures of Sokoban's pieces, cut from a sheet of four tiles' width in the layout that Sokoban programs share.
/// It never changes, and is safe on any thread.
class SokobanSkin {
public:
    /// Returns Triptych's own skin, in the colours of the light or of the dark theme.
    static std::shared_ptr<const SokobanSkin> standard(bool isDark = false);
    /// Reads a sheet. It fails, and says why, if the file is no image or has not the shape of a sheet.
    static Result<std::shared_ptr<const SokobanSkin>> read(const QString& path);

    explicit SokobanSkin(QByteArray svg) : m_svg(std::move(svg)) {}
    explicit SokobanSkin(QImage sheet) : m_sheet(std::move(sheet)) {}

    /// Says whether this is Triptych's own skin, whose outside is one colour and may be left out.
    bool isStandard() const { return m_sheet.isNull(); }
    /// Returns the size that a tile has in the sheet.
    QSize tileSize() const;

    /// Returns the floor with its goal, or the wall joined to its neighbours. It lets the outside show through.
    QImage terrain(Terrain terrain, QSize size) const;
    /// Returns the player or a box, to be drawn over the terrain.
    QImage mover(Race race, Pose pose, QSize size) const;
    /// Returns a piece by itself, as a palette shows it. It is null for a piece that Sokoban does not have.
    QImage piece(Breed breed, QSize size) const;
    /// Returns the tile that is repeated round the level.
    QImage outside(QSize size) const;
    /// Returns the mean colour of that tile.
    QColor background() const;

private:
    QImage tile(QPoint slot, QSize size) const;
    QImage drawFloor(Terrain terrain, QSize size) const;
    QImage drawWall(Terrain terrain, QSize size) const;

    QByteArray m_svg;
    QImage m_sheet;
    mutable ImageCache m_cache;
};

} // namespace triptych::colorban
