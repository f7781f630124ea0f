#pragma once

#include "core/ultrapool/play/match.h"
#include "editor/share/share_offer.h"
#include "editor/ultrapool/render/skin.h"

namespace triptych::ultrapool {

/// Shots on one table, each played from where the one before left the balls.
struct ShotsToShow {
    SharedTableLayout layout;
    Constants constants;
    std::shared_ptr<const Skin> skin; ///< Null for the editor's own artwork.
    Balls start;
    std::vector<Shot> shots;
};

/// Returns the table with a game that the computer plays against itself from `opening`, in place of its own shots.
/// It fails if no one can shoot, and if it is stopped.
Result<ShotsToShow> withComputerGame(ShotsToShow table, const GamePosition& opening, quint32 seed,
                                     const std::stop_token& stop = {});

/// Returns an export that writes a GIF of the shots.
Result<PreparedExport> prepareShotAnimation(const ShotsToShow& shown, const AnimationOptions& options,
                                            const QString& path);

/// Returns the Share dialog's animation: of the last shot, of the game so far, or of a game of the computer's.
ShareOffer shotAnimationOffer(const Match& match, std::shared_ptr<const Skin> skin);

} // namespace triptych::ultrapool
