#include "core/colorban/generator/starts/search_room.h"

#include <algorithm>

namespace triptych::colorban::generator {

SearchRoom::SearchRoom(const Engine& engine) : placeOfCell(engine.cellCount(), kNone), homesToWin(engine.homesToWin()) {
    std::vector<int> cells;
    const auto reach = [&](int cell) {
        if (engine.isInPlay(cell) && std::exchange(placeOfCell[cell], 0) == kNone)
            cells.push_back(cell);
    };
    for (const int hero : engine.heroes())
        reach(engine.positions()[hero]);
    QRect bounds;
    for (size_t next = 0; next < cells.size(); ++next) { // NOLINT(modernize-loop-convert): the list grows
        bounds |= QRect(engine.pointOf(cells[next]), QSize(1, 1));
        for (const Direction direction : kDirections)
            reach(cells[next] + engine.offset(direction));
    }

    stride = bounds.width() + 1;
    cellOfPlace.assign(static_cast<size_t>(stride) * bounds.height(), kNone);
    for (const int cell : cells) {
        const QPoint point = engine.pointOf(cell) - bounds.topLeft();
        placeOfCell[cell] = point.y() * stride + point.x();
        cellOfPlace[placeOfCell[cell]] = cell;
    }

    for (int mover = 0; mover < engine.moverCount(); ++mover) {
        const int cell = engine.positions()[mover];
        if (placeOfCell[cell] == kNone)
            homesToWin -= engine.isHome(cell, engine.breedOf(mover)) ? 1 : 0;
        else if (engine.heroes().size() == 1 && mover == engine.heroes().front())
            walker = mover;
        else
            pieces.push_back(mover);
    }
    std::ranges::stable_sort(pieces, {}, [&](int mover) { return engine.breedOf(mover).index(); });
}

} // namespace triptych::colorban::generator
