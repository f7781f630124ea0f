#pragma once

namespace triptych::colorban::solver {

/// One hero walks over empty cells while all else stands still, and may then interact with another piece.
struct HeroAction {
    static constexpr int kNoInteraction = -1;

    int from = 0;
    int to = 0;
    int side = kNoInteraction;

    bool interacts() const { return side != kNoInteraction; }
};

} // namespace triptych::colorban::solver
