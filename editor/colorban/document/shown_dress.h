#pragma once

#include "core/colorban/dress/dress_list.h"
#include "editor/colorban/render/look.h"

namespace triptych::colorban {

/// The dress that the views show, with its pictures.
struct ShownDress {
    Look look;
    /// The key of the dress that the user has picked. It holds for each map that has such a dress.
    QString pickedKey;

    /// Takes the picked dress from the list, or else the one that the game would show.
    void chooseFrom(const DressList& list);
    /// Says whether the two draw a board alike.
    bool looksLike(const ShownDress& other) const;
};

} // namespace triptych::colorban
