#include "core/bowling/course/model/course_writer.h"
#include "tests/editor/bowling/course/course_window.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class CourseToolsTest : public QObject {
    Q_OBJECT

    static bool isNear(const Vec3& one, const Vec3& other) { return glm::distance(one, other) < 0.6; }

private slots:
    void clicksAloneMakeACourseThatPlays() {
        CourseWindow window;
        window.openCourse("a.course", writeCourse({}));
        for (const Vec3& point : {Vec3(0, -28, 0), Vec3(0, -12, 0), Vec3(9, 4, 0), Vec3(0, 22, 0), Vec3(0, 22, 0)})
            window.click(point);
        QCOMPARE(window.part(0).points.size(), 4);
        QVERIFY(window.courseDocument().built().parts[0].path->atPoint(2).bank > 10);
        QCOMPARE(window.shownScene().pinCount(), 10);
        QCOMPARE(window.problemCodes(), QStringList());
        Match match(window.play().session()->match().playable());
        match.throwBall(Vec2(window.courseDocument().built().parts[0].path->atPoint(0).forward) * 25.0);
        match.run(15);
        QVERIFY(pinsLeft(match.states()) < 10);
        QVERIFY(window.find<QAction>("bowling.move")->isChecked());
    }

    void aDragIsPlayedAtOnceAndIsOneStep() {
        CourseWindow window;
        window.openCourse();
        const MeshPtr before = window.play().session()->match().playable().ground;
        window.drag({0, 0, 0}, {5, 0, 0}, {}, false);
        QVERIFY(window.play().session()->match().playable().ground != before);
        QCOMPARE(window.text(), CourseWindow::kLane);
        QTest::mouseRelease(&window.viewport(), Qt::LeftButton, {}, window.pixelOf({5, 0, 0}));
        QVERIFY(isNear(window.part(0).points[1].at, {5, 0, 0}));
        QCOMPARE(window.problemCodes(), QStringList());
        window.trigger("edit.undo");
        QCOMPARE(window.text(), CourseWindow::kLane);
    }

    void escapeCancelsADrag() {
        CourseWindow window;
        window.openCourse();
        window.drag({0, 0, 0}, {5, 0, 0}, {}, false);
        window.press(Qt::Key_Escape);
        QTest::mouseRelease(&window.viewport(), Qt::LeftButton);
        QCOMPARE(window.text(), CourseWindow::kLane);
        QCOMPARE(&window.courseDocument().shown(), &window.courseDocument().built());
    }

    void theLastThrowsPathFollowsADrag() {
        CourseWindow window;
        window.openCourse();
        window.play().playThrows({{0, 30}});
        QTRY_VERIFY_WITH_TIMEOUT(!window.play().trail().empty() && window.play().trail().back().y > 10, 30'000);
        window.drag({0, 0, 0}, {5, 0, 0}, {}, false);
        QTRY_VERIFY(std::ranges::any_of(window.play().trail(), [](const Vec3& place) { return place.x > 3; }));
        QTest::mouseRelease(&window.viewport(), Qt::LeftButton);
    }

    void thePinsRiseWithTheirPoint() {
        CourseWindow window;
        window.openCourse();
        window.drag({0, 20, 0}, {0, 0, 4}, Qt::ShiftModifier);
        const double height = window.part(0).points[2].at.z;
        QVERIFY(std::abs(height - 4) < 0.6);
        QCOMPARE(window.shownScene().bodies[1].location.z, height + 0.6);
    }

    void handlesSetWidthAndBank() {
        CourseWindow window;
        window.openCourse();
        window.click({0, 0, 0});
        window.drag(window.handleCalled("Width"), {2, 0, 0});
        QVERIFY(std::abs(*window.part(0).points[1].width - 10) < 1);
        window.drag(window.handleCalled("Bank"), {0, 0, 3});
        QVERIFY(*window.part(0).points[1].bank >= 10);
    }

    void ctrlClickAddsAPointAndDeleteRemovesIt() {
        CourseWindow window;
        window.openCourse();
        window.click({1, 10, 0}, Qt::ControlModifier);
        QVERIFY(isNear(window.part(0).points[2].at, {0, 10, 0}));
        window.press(Qt::Key_Delete);
        QCOMPARE(window.text(), CourseWindow::kLane);
    }

    void aPlacedShapeStandsAndSlidesAndGrows() {
        CourseWindow window;
        window.openCourse();
        window.trigger("course.box");
        window.click({0, -8, 0});
        QVERIFY(window.part(3).stands);
        window.courseDocument().selectItems({});
        window.drag({0, -8, 2}, {0, 18, 0});
        QVERIFY(std::abs(window.part(3).at.y - 10) < 3);
        window.drag(window.handleCalled("Width"), {-1.5, 0, 0});
        QVERIFY(window.part(3).size.x > 4);
    }

    void theBallToolMovesTheOneBall() {
        CourseWindow window;
        window.openCourse();
        window.trigger("course.ball");
        window.click({1, -8, 0});
        QCOMPARE(window.courseDocument().course().partCount(), 3);
        QVERIFY(isNear(window.shownScene().ball().location, {1, -8, 1}));
    }

    void aPlatformIsDrawnByItsCorners() {
        CourseWindow window;
        window.openCourse();
        window.viewport().setCamera({.heading = 0, .pitch = -60, .distance = 60});
        window.trigger("course.platform");
        for (const Vec3& point : {Vec3(6, -5, 0), Vec3(14, -5, 0), Vec3(14, 10, 0), Vec3(6, 10, 0), Vec3(6, -5, 0)})
            window.click(point);
        QCOMPARE(window.part(3).points.size(), 4);
        QVERIFY(window.play().session()->match().playable().ground->pick({{10, 0, 5}, -kUp}));
    }

    void aBrushStrokeIsOneStep() {
        CourseWindow window;
        window.openCourse();
        window.trigger("course.landscape");
        window.click({10, 0, 0});
        const QByteArray flat = window.text();
        window.trigger("course.brush");
        window.drag({12, -5, -5}, {0, 15, 0});
        QVERIFY(std::ranges::max(window.part(3).terrain->heights) > 1);
        window.trigger("edit.undo");
        QCOMPARE(window.text(), flat);
    }
};

TRIPTYCH_TEST(CourseToolsTest)

} // namespace triptych::bowling

#include "course_tools_test.moc"
