#include "editor/bowling/share/throw_animation.h"

#include "core/bowling/play/throw_search.h"
#include "core/bowling/view/follow_camera.h"
#include "core/physics/world.h"
#include "core/share/limits.h"
#include "core/text/tr.h"
#include "core/work/machine.h"
#include "editor/bowling/render/offscreen.h"

namespace triptych::bowling {
namespace {

constexpr QSize kStandardSize(480, 300);
/// A camera that travels changes every pixel of every frame, so there are fewer frames than in a film.
constexpr double kFrameSeconds = 0.06;
constexpr int kThrowsTried = 200;
constexpr std::chrono::seconds kLongestSearch(10);

/// Plays a throw frame by frame. Going back plays it again from its start, which gives the same throw.
class ThrowFilm {
public:
    ThrowFilm(const ThrowToShow& shown, PlayedThrow played, double speed)
        : m_shown(shown), m_played(std::move(played)), m_session(shown.playable, m_played),
          m_camera(shown.loaded.scene), m_steps(qRound(kFrameSeconds * speed / physics::kStepSeconds)) {}

    void seek(qsizetype frame) {
        if (frame < m_frame) {
            m_session = Session(m_shown.playable, m_played);
            m_camera = FollowCamera(m_shown.loaded.scene);
            m_frame = 0;
        }
        for (; m_frame < frame; ++m_frame) {
            m_session.advance(m_steps);
            const MeshPtr world = m_shown.loaded.world();
            m_camera.advance(m_session, world.get(), m_steps * physics::kStepSeconds);
        }
    }

    /// Goes on until all is still or the time is up, and returns the number of frames up to there.
    qsizetype seekEnd(const std::stop_token& stop) {
        const double longest = m_shown.playable.constants.throwSeconds + kSecondsAfterThrow;
        const auto isOver = [&] {
            const Match& match = m_session.match();
            return match.isStill() || match.isCleared() ||
                   static_cast<double>(m_frame * m_steps) * physics::kStepSeconds >= longest;
        };
        while (m_frame == 0 || (!isOver() && m_frame <= limits::kAnimationFrames && !stop.stop_requested()))
            seek(m_frame + 1);
        return m_frame + 1;
    }

    /// Returns the picture at this moment. `overview` is the scene's, at the size that is wanted.
    Frame frame(Frame overview) const {
        if (!m_shown.asOverview)
            overview.view = CameraView(m_camera.camera(), overview.view.size(), m_shown.loaded.bounds());
        overview.instances = instancesOf(m_shown.loaded, &states());
        overview.shadows = true;
        return overview;
    }

    const BodyStates& states() const { return m_session.match().states(); }

private:
    const ThrowToShow& m_shown;
    PlayedThrow m_played;
    Session m_session;
    FollowCamera m_camera;
    int m_steps;
    qsizetype m_frame = 0;
};

std::optional<PlayedThrow> goodThrow(const PlayableScene& playable, const std::stop_token& stop) {
    const Throw best =
        searchThrows(playable, {1, kThrowsTried, coreCount(), QDeadlineTimer(kLongestSearch)}, stop).best();
    Session session(playable);
    if (best.pinsDown >= 0)
        session.throwBall(best.velocity);
    return session.lastThrow();
}

} // namespace

Result<PreparedExport> prepareThrowAnimation(const ThrowToShow& shown, const AnimationOptions& options,
                                             const QString& path) {
    const std::optional<PlayedThrow> played = shown.played ? shown.played : goodThrow(shown.playable, options.stop);
    if (!played)
        return failure(Tr::tr("No throw was found to show. Play one."));
    ThrowFilm film(shown, *played, options.speed);
    const qsizetype frames = film.seekEnd(options.stop);
    const int down = pinsLeft(played->before) - pinsLeft(film.states());

    const QSize size = options.sizeFor(kStandardSize, kStandardSize);
    const Frame overview = overviewFrame(shown.loaded, size);
    OffscreenRenderer renderer;
    const auto draw = [&](qsizetype frame) {
        film.seek(frame);
        return renderer.draw(film.frame(overview));
    };
    return prepareGif({size, frames, kFrameSeconds, draw, Tr::tr("A throw that downs %n pin(s)", nullptr, down)}, path,
                      options.stop);
}

ShareOffer throwAnimationOffer(const LoadedScene& loaded, const Session& session) {
    const ThrowToShow shown{loaded, session.match().playable(), session.lastThrow()};
    const QStringList subjects = shown.played
                                     ? QStringList{Tr::tr("The last throw"), Tr::tr("The last throw, from above")}
                                     : QStringList{Tr::tr("A good throw"), Tr::tr("A good throw, from above")};
    return {gifFormat(), subjects, [shown](const ShareChoices& choices, const QString& path) {
                ThrowToShow seen = shown;
                seen.asOverview = choices.subject == 1;
                return prepareThrowAnimation(seen, choices.animation, path);
            }};
}

} // namespace triptych::bowling
