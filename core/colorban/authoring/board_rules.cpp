#include "core/colorban/authoring/board_rules.h"

#include "core/colorban/writer/board_edits.h"

namespace triptych::colorban {
namespace {

std::vector<QPoint> heroPlaces(const Cells& cells) {
    std::vector<QPoint> places;
    forEachPoint(cells.bounds(), [&](QPoint point) {
        if (topPiece(Cell::fromBits(cells[point])).race == Race::Hero)
            places.push_back(point);
    });
    return places;
}

} // namespace

Breed topPiece(Cell cell) {
    return cell.mover().value_or(cell.fixture().value_or(cell.ground()));
}

CellCode BoardRules::painted(CellCode code, CellCode brush) const {
    const Cell cell = Cell::fromBits(code);
    const Breed piece = topPiece(Cell::fromBits(brush));
    // A black wall is out of play, so nothing shares its cell.
    if (piece == kBlackWall || cell.hasBlackWall() || (m_sokoban && piece == kBlackGround))
        return brush;
    return cell.with(piece).bits();
}

CellCode BoardRules::erased(CellCode code) const {
    const Cell cell = Cell::fromBits(code);
    return cell.without(topPiece(cell).layer()).bits();
}

void BoardRules::finishStroke(Cells& after, const Cells& before, QPoint last) const {
    const std::vector<QPoint> heroes = m_sokoban ? heroPlaces(after) : std::vector<QPoint>();
    const auto isColoured = [&](QPoint place) { return topPiece(Cell::fromBits(after[place])).colour != kBlack; };
    if (heroes.size() < 2 || std::ranges::any_of(heroes, isColoured))
        return;
    const std::vector<QPoint> old = heroPlaces(before);
    if (old.size() > 1)
        return;
    const QPoint newest = old.empty() || heroes.back() != old.front() ? heroes.back() : heroes.front();
    const QPoint kept = std::ranges::count(heroes, last) > 0 ? last : newest;
    // Where the hero only passed through, the cell is as it was.
    for (const QPoint place : heroes) {
        if (place != kept)
            after[place] = std::ranges::count(old, place) > 0 ? erased(after[place]) : before[place];
    }
}

QString BoardRules::toText(const Cells& cells) const {
    return fragmentText(unpacked(cells));
}

std::optional<Cells> BoardRules::fromText(const QString& text) const {
    const std::optional<Grid<Cell>> cells = readFragment(text);
    return cells ? std::optional(packed(*cells)) : std::nullopt;
}

} // namespace triptych::colorban
