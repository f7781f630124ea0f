#include "core/bowling/modelling/scene_operations.h"
#include "core/bowling/play/match.h"
#include "tests/core/bowling/course/courses.h"
#include "tests/support/test.h"

#include <glm/trigonometric.hpp>

namespace triptych::bowling {

class TrackTest : public QObject {
    Q_OBJECT

    static inline const QByteArray kWinding = R"("points": [{"at": [0, 0, 6]}, {"at": [0, 16, 5]}, {"at": [9, 36, 3]},
        {"at": [2, 58, 2]}, {"at": [-8, 76, 0]}, {"at": [-8, 100, 0]}])";
    static inline const QByteArray kHills = R"("points": [{"at": [0, 0, 4]}, {"at": [0, 22, 0]}, {"at": [0, 44, 2]},
        {"at": [0, 70, -1]}, {"at": [0, 100, 0]}])";

    static QByteArray track(const QByteArray& options) { return R"({"kind": "track", )" + options + '}'; }

    struct Roll {
        double highestHop = 0;  ///< How far the ball has come off the surface.
        double hardestJolt = 0; ///< The greatest change within a step of its speed toward the surface.
        bool arrived = false;
    };

    static Roll roll(const QByteArray& options, double speed) {
        const BuiltCourse built = courses::build(track(options));
        const TrackPath& path = *built.parts[0].path;
        const Mesh& ground = *built.loaded.collision();
        Match match(PlayableScene::of(built.loaded, {.throwSeconds = 30}).value());
        match.throwBall(Vec2(path.at({0, 0.1}).forward) * speed);
        // The throw is level and the track is not, so the ball first has to land.
        match.run(1.5);
        Roll result;
        double rollsAgainAt = kInfinity;
        while (match.isBallInPlay() && !result.arrived) {
            const Vec3 before = match.states()[kBall].velocity;
            match.step();
            const BodyState& ball = match.states()[kBall];
            const Station station = path.at(path.nearest(ball.position));
            result.arrived = ball.position.y > 95;
            // A ball that strikes a rail climbs it a little, however smooth the track is, and so it has to land again.
            if (std::abs(glm::dot(ball.velocity - before, station.right)) > 1)
                rollsAgainAt = match.secondsLeft() - 0.3;
            if (match.secondsLeft() > rollsAgainAt)
                continue;
            result.highestHop = std::max(result.highestHop, 1 - depthIn(ground, ball.position, 2));
            result.hardestJolt = std::max(result.hardestJolt, std::abs(glm::dot(ball.velocity - before, station.up)));
        }
        return result;
    }

private slots:
    void theBallFeelsNoSeam_data() {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<double>("speed");
        QTest::newRow("hills") << kHills << 14.0;
        QTest::newRow("banked bends with rails") << R"("rails": 1.5, "autoBank": true, )" + kWinding << 8.0;
        QTest::newRow("the same, faster") << R"("rails": 1.5, "autoBank": true, )" + kWinding << 12.0;
        QTest::newRow("a half-pipe") << R"("profile": "half-pipe", "width": 10, )" + kWinding << 6.0;
    }

    void theBallFeelsNoSeam() {
        QFETCH(QByteArray, options);
        QFETCH(double, speed);
        const Roll smooth = roll(options, speed);
        qInfo("hop %g, jolt %g", smooth.highestHop, smooth.hardestJolt);
        QVERIFY(smooth.arrived);
        QVERIFY(smooth.highestHop < 0.01);
        // Below this speed the physics lets nothing bounce.
        QVERIFY(smooth.hardestJolt < 0.5);
    }

    void aCoarseTrackIsFelt() { QVERIFY(roll(R"("coarse": true, )" + kHills, 14).hardestJolt > 0.5); }

    void itRunsThroughItsPointsAtTheirWidthAndBank() {
        const BuiltCourse built = courses::load(courses::kLeast).built;
        QCOMPARE(courses::groundAt(built, {8, 12}), 0);
        const Station station = built.parts[0].path->atPoint(1);
        const Vec2 right = glm::normalize(Vec2(station.right));
        QVERIFY(std::abs(*courses::groundAt(built, Vec2(0, -5) + right * 2.0) - 2 * std::tan(glm::radians(10.0))) <
                0.005);
        QCOMPARE(courses::groundAt(built, {8 + 3.95, 33}), 0);
        QCOMPARE(courses::groundAt(built, {8 + 4.05, 33}), 1.5);
    }

    void whatIsSeenIsWhatIsRolledOn() {
        const BuiltCourse built = courses::build(track(R"("autoBank": true, )" + kWinding));
        const TrackPath& path = *built.parts[0].path;
        for (int distance = 1; distance < 100; ++distance) {
            const Station station = path.at(path.positionAt(distance));
            const Ray down{station.at({2.5, 1}), -station.up};
            QVERIFY(std::abs(built.loaded.world()->pick(down)->distance -
                             built.loaded.collision()->pick(down)->distance) < 0.05);
        }
    }

    void itNeverRisesAboveItsPoints() {
        const BuiltCourse built = courses::build(track(kHills));
        QCOMPARE(built.loaded.world()->bounds().high.z, 4);
        QCOMPARE(built.loaded.world()->bounds().low.z, -1.6);
    }

    void theUndersideFollowsTheTop() {
        const BuiltCourse built = courses::build(track(R"("thickness": 0.5, "autoBank": true, )" + kWinding));
        for (int stretch = 0; stretch < 5; ++stretch) {
            const Station station = built.parts[0].path->at({stretch, 0.4});
            const Hit hit = built.loaded.world()->pick({station.at({1, -3}), station.up}, Sides::Front).value();
            QVERIFY(std::abs(hit.distance - 2.5) < 0.05);
        }
    }

    void itHasNoCrack_data() {
        QTest::addColumn<QByteArray>("options");
        for (const char* options : {R"("rails": 0)", R"("rails": 1, "autoBank": true)", R"("profile": "guttered")",
                                    R"("profile": "half-pipe", "rails": 1)", R"("closed": true, "rails": 1)"})
            QTest::newRow(options) << QByteArray(options);
    }

    void itHasNoCrack() {
        QFETCH(QByteArray, options);
        const LoadedScene loaded = courses::build(track(options + ", " + kWinding)).loaded;
        QVERIFY(courses::isClosed(*loaded.world()));
        QVERIFY(courses::isClosed(*loaded.collision()));
    }

    void aGapIsOpenAndItsLipKeepsRising() {
        const BuiltCourse built = courses::build(track(
            R"("points": [{"at": [0, 0]}, {"at": [0, 10]}, {"at": [0, 20, 2], "gap": true}, {"at": [0, 30]}, {"at": [0, 40]}])"));
        QVERIFY(!courses::groundAt(built, {0, 25}));
        QVERIFY(*courses::groundAt(built, {0, 19}) < 1.85);
        QVERIFY(courses::isClosed(*built.loaded.world()));
    }

    void theOutsideOfABendIsRaised() {
        const TrackPath path = *courses::build(track(R"("autoBank": true, )" + kWinding)).parts[0].path;
        QVERIFY(path.atPoint(2).bank > 10);
        QVERIFY(path.atPoint(4).bank < -3);
        QCOMPARE(path.atPoint(5).bank, 0);
    }

    void aDeckIsLevelAndHasNoRails() {
        const BuiltCourse built = courses::build(track(R"("rails": 2, "deck": 6, )" + kHills));
        QCOMPARE(courses::groundAt(built, {0, 104}), 0);
        QCOMPARE(courses::groundAt(built, {4, 108}), 0);
    }

    void aFoldIsAProblemAtItsPoint() {
        const QByteArray points = R"("points": [{"at": [0, 0]}, {"at": [0, 20]}, {"at": [2, 23]}, {"at": [12, 20]}])";
        const std::vector<Flaw> flaws = courses::build(track(R"("width": 9, )" + points)).parts[0].flaws;
        QCOMPARE(flaws.front().kind, Flaw::Kind::Fold);
        QVERIFY(glm::distance(flaws.front().place, Vec3(3, 20, 0)) < 4);
        QVERIFY(courses::problemsOf(track(R"("width": 9, )" + points)).contains("track-folds"));
        QCOMPARE(courses::problemsOf(track(R"("width": 1, )" + points)), QStringList{"no-ball"});
    }

    void itMayCrossOverItselfButNotThrough() {
        const QByteArray loop =
            track(R"("points": [{"at": [0, -20]}, {"at": [0, 10]}, {"at": [12, 24]}, {"at": [24, 12, H]},
            {"at": [12, 0, H]}, {"at": [-20, 0, H]}])");
        QCOMPARE(courses::problemsOf(QByteArray(loop).replace('H', '4')), QStringList{"no-ball"});
        QCOMPARE(courses::problemsOf(QByteArray(loop).replace('H', '1')), (QStringList{"track-crosses", "no-ball"}));
    }
};

TRIPTYCH_TEST(TrackTest)

} // namespace triptych::bowling

#include "track_test.moc"
