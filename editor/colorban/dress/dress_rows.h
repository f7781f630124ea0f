#pragma once

#include "core/colorban/dress/dress.h"

namespace triptych::colorban {

/// One field of a dress, as the inspector lists it.
struct DressRow {
    QString field;
    QString label;
    std::optional<Breed> breed;
    std::optional<QPoint> cell;
};

struct DressSection {
    QString title;
    bool open = false; ///< at first
    std::vector<DressRow> rows;
};

/// Every field that a dress has or can have. The pieces on the board come first. Only a map's dress has a parent.
std::vector<DressSection> sectionsOf(const Dress& dress, const Board& board, bool ofMap);

} // namespace triptych::colorban
