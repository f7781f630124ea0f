#include "core/bowling/view/gizmo_drag.h"
#include "core/bowling/view/handle_drag.h"
#include "core/bowling/view/measures.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class HandleTest : public QObject {
    Q_OBJECT

    const CameraView m_view{Camera(), {800, 600}};

    static MeshPtr floorWithBox() {
        using fixtures::operator+;
        return meshOf(fixtures::floorOf(20, 20, 10) + fixtures::boxAt({4, 4, 0}, {4, 4, 3}));
    }

    HandleDrag dragged(const Handle& handle, const Vec3& to, const Snapping& snapping, QPointF miss = {}) const {
        HandleDrag drag(handle, m_view, *m_view.project(handle.at));
        drag.update(*m_view.project(to) + miss, snapping);
        return drag;
    }

private slots:
    void theNearestHandleWithinReachIsTaken() {
        const std::array handles{Handle{{0, 0, 0}}, Handle{{0.3, 0, 0}}};
        QCOMPARE(handleAt(handles, m_view, *m_view.project({0.25, 0, 0})), 1);
        QVERIFY(!handleAt(handles, m_view, *m_view.project({3, 0, 0})));
    }

    void aLevelHandleLandsOnTheGridAtItsOwnHeight() {
        QCOMPARE(dragged({{0.3, 0.3, 1.7}}, {4.1, -2.9, 1.7}, {1}).at(), Vec3(4, -3, 1.7));
    }

    void aLineHandleSlidesByWholeSteps() {
        const HandleDrag drag = dragged({{1, 1, 0.3}, Handle::Way::Line}, {1, 1, 2.4}, {0.5});
        QCOMPARE(drag.distance(), 2);
        QCOMPARE(drag.describe(), "2 up");
    }

    void aRingTurnsAboutItsPivot() {
        const Handle bank{{3, 0, 0}, Handle::Way::Ring, {0, -1, 0}, Vec3(0)};
        QCOMPARE(dragged(bank, {3, 0, 3.1}, {1}).degrees(), 45);
    }

    void aHandleSnapsToAVertexOnlyWhenAsked() {
        QCOMPARE(dragged({}, {6, 2, 3}, {.vertices = true, .mesh = floorWithBox()}, {4, 3}).at(), Vec3(6, 2, 3));
        QCOMPARE(dragged({}, {6, 2, 3}, {.mesh = floorWithBox()}, {4, 3}).at().z, 0);
    }

    void aHiddenVertexIsNotSnappedTo() {
        QVERIFY(!(Snapping{.vertices = true, .mesh = floorWithBox()}.vertexAt(m_view, *m_view.project({2, 6, 0}))));
    }

    void aClickLandsOnTheSurfaceAndOnTheGrid() {
        const Snapping snapping{.step = 1, .surfaces = true, .mesh = floorWithBox()};
        QCOMPARE(snapping.placeAt(m_view, *m_view.project({4.2, 3.3, 3})), Vec3(4, 3, 3));
    }

    void facesThatMoveAreNotSnappedTo() {
        const MeshPtr mesh = floorWithBox();
        const Snapping snapping{
            .surfaces = true, .mesh = mesh, .ignores = [&](int face) { return mesh->face(face).bounds().high.z > 0; }};
        QCOMPARE(snapping.placeAt(m_view, *m_view.project({4, 2.5, 3}), 9)->z, 0);
    }

    void aBallThatIsDraggedOntoABoxStandsOnIt() {
        const Gizmo gizmo{Gizmo::Mode::Move, {-4, 0, 1}};
        const Vec3 foot(-4, 0, 0);
        const QPointF start = *m_view.project(gizmo.centre);
        GizmoDrag drag(gizmo, Gizmo::Handle::Centre, m_view, start, {foot, 1});
        const QPointF end = start + *m_view.project({4, 4, 3}) - *m_view.project(foot);
        QCOMPARE(drag.update(end, {.step = 1, .surfaces = true, .mesh = floorWithBox()}).shift, Vec3(8, 4, 3));
    }

    void aWayIsToldByItsLengthDirectionAndSlope() {
        QCOMPARE(describeWay({3, 0, 0}), "3 at 90°");
        QCOMPARE(describeWay({0, 4, 3}), "5 at 0°, slope 36.9°");
    }

    void aDropLineEndsOnWhatIsBelow() {
        Overlay overlay;
        drawDropLine(m_view, {4, 4, 3}, floorWithBox().get(), overlay);
        QVERIFY(overlay.hairlines.empty());
        drawDropLine(m_view, {4, 4, 8}, floorWithBox().get(), overlay);
        QCOMPARE(Vec3(overlay.hairlines.back().point), Vec3(4, 4, 3));
    }
};

TRIPTYCH_TEST(HandleTest)

} // namespace triptych::bowling

#include "handle_test.moc"
