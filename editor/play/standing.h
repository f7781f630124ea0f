#pragma once

#include "editor/shell/look/theme.h"

#include <QString>

namespace triptych {

/// How a game stands, in the words that play mode shows round it.
struct Standing {
    /// This is short, as in "12 moves · 3 pushes".
    QString score;
    /// This is the best result so far, as in "Best: 33 moves". It is empty until the level has been won.
    QString best;
    /// This is the sentence that announces the end of the game. It is empty until then.
    QString ending;
    /// This is false for an ending that is no win for anyone at the keyboard.
    bool isWin = true;
    /// This takes the place of the hint on how to play, if it is not empty.
    QString remark;
    Tone remarkTone = Tone::Quiet;
    bool canTakeBack = false;

    bool operator==(const Standing&) const = default;
};

} // namespace triptych
