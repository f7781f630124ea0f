#include "core/bowling/course/edits/carrying.h"
#include "core/bowling/course/edits/part_edits.h"
#include "core/bowling/course/edits/path_edits.h"
#include "core/bowling/course/edits/terrain_brush.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "tests/core/bowling/course/courses.h"
#include "tests/support/test.h"

#include <random>

namespace triptych::bowling {

class CourseEditsTest : public QObject {
    Q_OBJECT

    static Course drawnCourse() {
        Course course;
        course.add(newPath(PartKind::Track, {{0, -30, 0}, {0, -12, 0}, {10, 6, 0}, {4, 24, 0}}));
        furnish(course, Part(course.parts[0]));
        return course;
    }

    static BuiltCourse after(const Course& course, const std::function<void(Course&)>& alter) {
        Course changed = course;
        alter(changed);
        return BuiltCourse::of(carried(BuiltCourse::of(course, {}), changed), {});
    }

private slots:
    void theRackGoesWithTheDeck_data() {
        QTest::addColumn<bool>("extends");
        QTest::newRow("the last point is moved") << false;
        QTest::newRow("a point is added") << true;
    }

    void theRackGoesWithTheDeck() {
        QFETCH(bool, extends);
        const BuiltCourse built = after(drawnCourse(), [&](Course& course) {
            std::vector<PathPoint>& points = course.parts[0].points;
            points.resize(points.size() + (extends ? 1 : 0));
            points.back().at = {30, 40, 5};
        });
        QCOMPARE(built.parts[2].bodies.size(), 10);
        QVERIFY(built.parts[2].flaws.empty());
        for (const Body& pin : built.parts[2].bodies)
            QCOMPARE(pin.location.z, 5.6);
    }

    void aChangeElsewhereMovesNoBody() {
        const Course course = drawnCourse();
        const BuiltCourse built = after(course, [](Course& changed) { changed.parts[0].rails = 3; });
        QVERIFY(built.parts[1].part == course.parts[1] && built.parts[2].part == course.parts[2]);
    }

    void aStackGoesWithItsPlatform() {
        const LoadedCourse loaded = courses::load(courses::textOf(
            R"({"kind": "platform", "points": [{"at": [0, 0]}, {"at": [9, 0]}, {"at": [0, 9]}]},
               {"kind": "pin", "at": [2, 2]}, {"kind": "box", "at": [2, 2]})"));
        const BuiltCourse built = after(loaded.file.course, [&](Course& course) {
            course.parts[0] = transformed(loaded.built.parts[0], {.shift = {20, 0, 3}, .degrees = 90});
        });
        QCOMPARE(built.parts[1].bodies[0].location, Vec3(18, 2, 5.6));
        QCOMPARE(built.parts[2].part.turn, 90);
    }

    void onlyAMoveStraightUpEndsStanding() {
        const BuiltCourse built = BuiltCourse::of(drawnCourse(), {});
        QVERIFY(transformed(built.parts[1], {.shift = {1, 0, 0}}).stands);
        const Part raised = transformed(built.parts[2], {.shift = {0, 0, 2}});
        QVERIFY(!raised.stands);
        QCOMPARE(raised.at.z, 2.6);
    }

    void anInsertedPointLiesOnThePath() {
        Part track = drawnCourse().parts[0];
        const Vec3 middle = TrackPath(track).at({1, 0.5}).place;
        QCOMPARE(insertPoint(track, middle + kUp), 2);
        QVERIFY(glm::distance(track.points[2].at, middle) < 0.01);
    }

    void aPastedPartGetsAFreeNameAndPlace() {
        Course course = drawnCourse();
        QCOMPARE(paste(course, excerptOf(course, {2}, {}, {}), {}), Indices{3});
        QCOMPARE(course.parts[3].name, "Rack 2");
        QVERIFY(course.parts[3].at != course.parts[2].at);
    }

    void aPastedModelFindsItsFileFromTheOtherFolder() {
        const Course source{.parts = {{.kind = PartKind::Model, .file = "m.obj"}}};
        Course target;
        paste(target, excerptOf(source, {0}, "/levels/a", {}), "/levels/b");
        QCOMPARE(target.parts[0].file, "../a/m.obj");
    }

    void groupingTwiceUngroups() {
        Course course = drawnCourse();
        toggleGroup(course, {0, 2});
        QCOMPARE(withTheirGroups(course, {2}), (Indices{0, 2}));
        toggleGroup(course, {0, 2});
        QVERIFY(course == drawnCourse());
    }

    void brushesWorkOnlyWithinTheirReach() {
        using Effect = TerrainBrush::Effect;
        constexpr int kMiddle = 16 * 33 + 16;
        Part land = Part::standard(PartKind::Landscape);
        TerrainBrush{Effect::Raise, 5}.dab(land, {0, 0});
        const double peak = land.terrain->heights[kMiddle];
        QVERIFY(peak > 0);
        QCOMPARE(land.terrain->heights[kMiddle + 3], 0);
        TerrainBrush{Effect::Smooth, 5}.dab(land, {0, 0});
        QVERIFY(land.terrain->heights[kMiddle] < peak);
        TerrainBrush{Effect::Lower, 5}.dab(land, {0, 0});
        QVERIFY(land.terrain->heights[kMiddle] < 0);
        TerrainBrush{Effect::Paint, 5, {1, 2, 3}}.dab(land, {0, 0});
        QCOMPARE(land.terrain->paint[kMiddle], Colour(1, 2, 3));
        QVERIFY(!land.terrain->paint[kMiddle + 3]);
    }

    void aBuildThatReusesTheLastEqualsAFreshOne() {
        std::mt19937 random(1);
        Course course = drawnCourse();
        course.add({.kind = PartKind::Box, .at = {0, -12, 0}, .stands = true, .repeat = Part::Repeat::Track});
        BuiltCourse built = BuiltCourse::of(course, {});
        for (int round = 0; round < 30; ++round) {
            Part& track = course.parts[0];
            PathPoint& point = track.points[random() % track.points.size()];
            switch (random() % 6) {
            case 0: point.gap = !point.gap; break;
            case 1: track.closed = !track.closed; break;
            case 2: track.deck = static_cast<double>(random() % 3); break;
            case 3: insertPoint(track, point.at + Vec3(0, 6, 0)); break;
            default: point.at[static_cast<int>(random() % 3)] += 1;
            }
            built = BuiltCourse::of(course, {}, &built);
            const BuiltCourse fresh = BuiltCourse::of(course, {});
            QVERIFY(facesOf(*built.loaded.world()) == facesOf(*fresh.loaded.world()));
            QVERIFY(built.loaded.scene == fresh.loaded.scene);
        }
    }

    void aRenameKeepsTheMeshesThatArePlayedOn() {
        Course course = drawnCourse();
        const BuiltCourse before = BuiltCourse::of(course, {});
        course.parts[0].name = "Other";
        QCOMPARE(BuiltCourse::of(course, {}, &before).loaded.collision(), before.loaded.collision());
    }
};

TRIPTYCH_TEST(CourseEditsTest)

} // namespace triptych::bowling

#include "course_edits_test.moc"
