#include "core/bowling/play/scene_progress.h"
#include "core/bowling/play/scene_rating.h"
#include "core/physics/world.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class SceneProgressTest : public QObject {
    Q_OBJECT

    static LoadedScene lane(double pinX = 0) {
        return fixtures::loadedSceneOf(fixtures::floorOf(12, 12, 4),
                                       {{{0, -5, 1}, 1, 6}, {{pinX, 4, 0.5}, 0.5}, {{5, 0, 0.5}, 0.5}});
    }
    static PlayableScene playable() { return *PlayableScene::of(lane(), {}); }
    static Session after(const std::vector<Vec2>& throws) {
        Session session(playable());
        for (const Vec2& velocity : throws) {
            session.throwBall(velocity);
            session.advance(11 * physics::kStepsPerSecond);
        }
        return session;
    }

private slots:
    void theKeyFollowsPlayAndNotLooks() {
        LoadedScene painted = lane();
        Faces faces = facesOf(*painted.collision());
        faces[0].colours.fill({1, 2, 3});
        painted.meshes[painted.scene.collisionMesh].mesh = meshOf(faces);
        painted.scene.bodies[1].mesh = "other.trx";
        QCOMPARE(progressKey(*PlayableScene::of(painted, {})), progressKey(playable()));
        QVERIFY(progressKey(*PlayableScene::of(lane(0.1), {})) != progressKey(playable()));
    }

    void aGameIsResumedWithItsThrowsToTakeBack() {
        const test::ScratchFolder folder;
        ProgressStore store(folder.path("progress"));
        const Session played = after({{0, 20}});
        SceneProgress(store, playable()).keepGame(played);
        std::optional<Session> game = SceneProgress(store, playable()).game(playable());
        QVERIFY(game->states() == played.states() && pinsLeft(game->states()) == 1);
        game->takeBack();
        QCOMPARE(pinsLeft(game->states()), 2);
    }

    void aDamagedOrNewerGameIsNotResumed() {
        const QByteArray bytes = after({{0, 20}}).saved();
        for (qsizetype size = 0; size < bytes.size(); size += 7)
            QVERIFY(size == (bytes.size() + 1) / 2 || !Session::resumed(playable(), bytes.first(size)));
        QVERIFY(!Session::resumed(playable(), '\2' + bytes.sliced(1)));
        QVERIFY(!Session::resumed(playable(), QByteArray(bytes).replace(1, 8, QByteArray(8, '\xff'))));
    }

    void theFewestThrowsAreKept() {
        const test::ScratchFolder folder;
        ProgressStore store(folder.path("progress"));
        const Session quick = after({{0, 20}, {15, 15}});
        QVERIFY(quick.match().isCleared());
        SceneProgress(store, playable()).keepWin(quick);
        SceneProgress(store, playable()).keepWin(after({{-9, 0}, {0, 20}, {15, 15}}));
        QCOMPARE(SceneProgress(store, playable()).fewestThrows(), 2);
    }

    void theLastThrowPlaysAgainTheSame() {
        const Session played = after({{0, 20}, {15, 15}});
        Session again(playable(), *played.lastThrow());
        again.advance(11 * physics::kStepsPerSecond);
        QVERIFY(again.states() == played.states());
    }

    void aRatingIsWorkedOutOnce() {
        const test::ScratchFolder folder;
        ProgressStore store(folder.path("progress"));
        const SceneRating rating = rateScene(lane(), {}, &store, 1);
        QVERIFY(std::abs(*rating.difficulty - 50) < 1);
        std::stop_source stopped;
        stopped.request_stop();
        QVERIFY(rateScene(lane(), {}, &store, 1, stopped.get_token()) == rating);
        QVERIFY(!rateScene(lane(), {.gravity = 3}, &store, 1, stopped.get_token()).difficulty);
    }

    void theSteepestFallOfAListIsNamed() {
        QCOMPARE(verdictOnOrder({{10}, {60}, {}, {20}, {5}}), "Scene 4 is easier than scene 2, which comes before it.");
        QVERIFY(verdictOnOrder({{10}, {8}, {40}}).startsWith("No scene"));
    }
};

TRIPTYCH_TEST(SceneProgressTest)

} // namespace triptych::bowling

#include "scene_progress_test.moc"
