#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/play/session.h"
#include "editor/share/share_offer.h"

namespace triptych::bowling {

/// One throw in a scene, and where it is seen from.
struct ThrowToShow {
    LoadedScene loaded;
    PlayableScene playable;
    std::optional<PlayedThrow> played; ///< With none, a short search picks a good first throw.
    bool asOverview = false;           ///< Otherwise the camera follows the ball.
};

/// Returns an export that writes a GIF of the throw, until all is still. It fails if there is no OpenGL.
Result<PreparedExport> prepareThrowAnimation(const ThrowToShow& shown, const AnimationOptions& options,
                                             const QString& path);

/// Returns the Share dialog's animation: of the session's last throw, or of a good one, from either view.
ShareOffer throwAnimationOffer(const LoadedScene& loaded, const Session& session);

} // namespace triptych::bowling
