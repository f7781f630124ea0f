#include "editor/bowling/playtest/trail_tracer.h"

#include "core/work/in_job.h"

namespace triptych::bowling {
namespace {

/// A path that has taken this long is of a scene so heavy that it would be stale on arrival, and is given up.
constexpr int kLongestTraceMilliseconds = 500;

} // namespace

void TrailTracer::trace(const PlayableScene& playable, const Vec2& velocity) {
    m_waiting = {playable, velocity};
    if (!m_running.isValid() || m_running.hasExpired(kLongestTraceMilliseconds))
        begin();
}

void TrailTracer::cancel() {
    m_job.cancel();
    m_waiting.reset();
    m_running.invalidate();
}

void TrailTracer::begin() {
    m_running.start();
    const auto work = [wanted = *std::exchange(m_waiting, std::nullopt)](const std::stop_token& stop) {
        const StopTest mustStop = [&] {
            checkpoint();
            return stop.stop_requested();
        };
        Match match(wanted.first);
        match.settle(mustStop);
        return mustStop() ? std::nullopt : traceThrow(match, wanted.second, mustStop);
    };
    m_job.start(work, [this](std::optional<ThrowPath> path) {
        m_running.invalidate();
        if (path)
            m_receive(std::move(*path));
        if (m_waiting)
            begin();
    });
}

} // namespace triptych::bowling
