#pragma once

#include "core/bowling/play/session.h"
#include "core/progress/progress_store.h"

namespace triptych::bowling {

/// Returns the key of a scene's progress. It is made from what bears on play: the bodies, the lower bound and the
/// collision mesh's shape. Names, colours, the camera and the tuned physics have no part in it.
QByteArray progressKey(const PlayableScene& playable);

/// What is remembered of the play of one scene: the fewest throws that cleared it, and the game in progress.
class SceneProgress {
public:
    /// Reads all of the collision mesh, and the store, which must outlive this object.
    SceneProgress(ProgressStore& store, const PlayableScene& playable);

    std::optional<qint64> fewestThrows() const { return m_fewestThrows; }
    /// Returns the game in progress, if there is one.
    std::optional<Session> game(const PlayableScene& playable) const;
    /// Remembers the session as the game in progress, or that there is none if it has no throws or is won.
    void keepGame(const Session& session);
    /// Remembers that the session has cleared the scene, unless that was done in as few throws before.
    void keepWin(const Session& session);

private:
    ProgressStore& m_store;
    QByteArray m_key;
    std::optional<qint64> m_fewestThrows;
};

} // namespace triptych::bowling
