#include "core/bowling/view/follow_camera.h"
#include "core/bowling/view/shadows.h"
#include "core/physics/world.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"

#include <numbers>

namespace triptych::bowling {

class ShadowsTest : public QObject {
    Q_OBJECT

    static double shadowArea(const Vec3& ball) {
        const LoadedScene loaded = fixtures::loadedSceneOf(fixtures::floorOf(8, 8, 2), {{ball, 1}});
        const std::vector<Overlay::Vertex> corners = bodyShadows(overviewFrame(loaded, {800, 600})).triangles;
        double area = 0;
        for (size_t at = 0; at < corners.size(); at += 3)
            area += Face::of({corners[at].point, corners[at + 1].point, corners[at + 2].point}, {}).winding().z / 2;
        return area / std::numbers::pi;
    }

private slots:
    void aBodysShadowIsAsLargeAsItIs() { QVERIFY(std::abs(shadowArea({0.3, 0.2, 5}) - 1) < 0.03); }
    void aShadowEndsAtTheEdge() { QVERIFY(std::abs(shadowArea({3.99, 0, 5}) - 0.5) < 0.03); }
    void aBodyUnderTheGroundCastsNone() { QCOMPARE(shadowArea({0, 0, -3}), 0); }

    void theCameraTravelsWithTheBallAndComesBack() {
        LoadedScene loaded =
            fixtures::loadedSceneOf(fixtures::floorOf(8, 80, 8), {{{0, -36, 1}, 1, 6}, {{3, -36, 0.5}, 0.5}});
        loaded.scene.camera = {0, -50, 8};
        Session session(*PlayableScene::of(loaded, {}));
        FollowCamera follower(loaded.scene);
        const auto play = [&](int tenths) {
            for (int tenth = 0; tenth < tenths; ++tenth) {
                session.advance(physics::kStepsPerSecond / 10);
                follower.advance(session, loaded.world().get(), 0.1);
            }
        };
        session.throwBall({0, 20});
        play(30);
        const double behind = session.states()[kBall].position.y - follower.camera().eye().y;
        QVERIFY(session.states()[kBall].position.y > 15 && behind > 5 && behind < 25);
        play(80);
        QVERIFY(follower.isHome());
    }
};

TRIPTYCH_TEST(ShadowsTest)

} // namespace triptych::bowling

#include "shadows_test.moc"
