#pragma once

#include "core/bowling/play/throw_path.h"
#include "core/work/job.h"

#include <QElapsedTimer>

namespace triptych::bowling {

/// Works out a throw's path in the background, again and again as a drag changes the scene. A path that is nearly done
/// is finished first, since a steady drag would otherwise never let one arrive.
class TrailTracer {
public:
    /// `receive` gets each path on the window's thread.
    TrailTracer(JobGroup group, std::function<void(ThrowPath)> receive)
        : m_job(Priority::Search, std::move(group)), m_receive(std::move(receive)) {}

    /// Asks for the path of this first throw. Of several that wait, only the last is worked out.
    void trace(const PlayableScene& playable, const Vec2& velocity);
    /// Drops what is under way and what waits.
    void cancel();

private:
    void begin();

    Job m_job;
    std::function<void(ThrowPath)> m_receive;
    std::optional<std::pair<PlayableScene, Vec2>> m_waiting;
    QElapsedTimer m_running; ///< This is valid while a path is under way.
};

} // namespace triptych::bowling
