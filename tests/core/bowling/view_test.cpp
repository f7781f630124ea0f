#include "core/bowling/view/frame.h"
#include "core/bowling/view/gizmo.h"
#include "core/bowling/view/gizmo_drag.h"
#include "core/bowling/view/picking.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"
#include <QLineF>

namespace triptych::bowling {

class ViewTest : public QObject {
    Q_OBJECT

    static constexpr QSizeF kSize{800, 600};

    static Transformation dragged(const Gizmo& gizmo, Gizmo::Handle handle, const CameraView& view,
                                  const Transformation& by, double step) {
        const Vec3 grip = gizmo.gripOf(view, handle);
        return GizmoDrag(gizmo, handle, view, *view.project(grip)).update(*view.project(by.apply(grip)), {step});
    }

private slots:
    void aPixelsRayMeetsWhatIsDrawnThere() {
        Camera side;
        side.lookFrom(Camera::Side::Top);
        for (const Camera& camera : {Camera(), side}) {
            const CameraView view(camera, kSize);
            QVERIFY(distanceToSphere(view.rayAt(*view.project({3, 4, 1})), {3, 4, 1}, 1e-5));
        }
    }

    void zoomKeepsThePointUnderThePointer() {
        Camera camera;
        const QPointF before = *CameraView(camera, kSize).project({5, 2, 0});
        camera.zoom(3, {5, 2, 0});
        QVERIFY(QLineF(before, *CameraView(camera, kSize).project({5, 2, 0})).length() < 1e-6);
    }

    void framingShowsAllOfABoxAndLittleElse() {
        const Box box{{-4, -20, -1}, {4, 20, 2}};
        Camera camera;
        camera.frame(box.corners(), kSize);
        Box seen;
        for (int corner = 0; corner < 8; ++corner) {
            const QPointF pixel =
                *CameraView(camera, kSize)
                     .project(glm::mix(box.low, box.high, Vec3(corner & 1, corner >> 1 & 1, corner >> 2)));
            seen.add({pixel.x(), pixel.y(), 0});
        }
        QVERIFY(Box({0, 0, 0}, {800, 600, 0}).holds(seen));
        QVERIFY(seen.size().x > 600);
    }

    void aHandleHasTheSameReachAtAnyZoom() {
        for (const double distance : {0.5, 5000.0}) {
            const CameraView view({.distance = distance}, kSize);
            const QPointF tip = *view.project(Gizmo().gripOf(view, Gizmo::Handle::Z));
            QCOMPARE(Gizmo().handleAt(view, tip + QPointF(6, 0)), Gizmo::Handle::Z);
            QCOMPARE(Gizmo().handleAt(view, tip + QPointF(12, 0)), std::nullopt);
        }
    }

    void aMoveFollowsThePointerAlongItsAxisAndSnaps() {
        const CameraView view({}, kSize);
        QCOMPARE(dragged({}, Gizmo::Handle::Y, view, {.shift = {0, 2.4, 0}}, 0).shift, Vec3(0, 2.4, 0));
        QCOMPARE(dragged({}, Gizmo::Handle::Y, view, {.shift = {0, 2.4, 0}}, 0.5).shift, Vec3(0, 2.5, 0));
        QCOMPARE(dragged({}, Gizmo::Handle::Centre, view, {.shift = {1, -3, 0}}, 0).shift, Vec3(1, -3, 0));
    }

    void aTurnAndAScaleFollowThePointer() {
        Camera camera;
        camera.lookFrom(Camera::Side::Top);
        const CameraView view(camera, kSize);
        QCOMPARE(dragged({Gizmo::Mode::Turn}, Gizmo::Handle::Z, view, {.degrees = 47}, 1).degrees, 45);
        QCOMPARE(dragged({Gizmo::Mode::Scale}, Gizmo::Handle::X, view, {.factor = Vec3(2)}, 0).factor, Vec3(2, 1, 1));
    }

    void aBodyBehindTheWorldIsNotPickedButIsBoxed() {
        const LoadedScene loaded = fixtures::loadedSceneOf(fixtures::floorOf(40, 40, 10), {{{0, 0, 1}}, {{5, 0, -3}}});
        const CameraView view({}, kSize);
        QCOMPARE(pickItem(loaded, view, *view.project({0, 0, 1})), kBall);
        QCOMPARE(pickItem(loaded, view, *view.project({5, 0, -3})), std::nullopt);
        QCOMPARE(itemsIn(loaded.scene, view, {200, 200, 400, 300}), (Indices{kBall, 1}));
    }

    void aVertexIsPickedWithAllItsCorners() {
        const MeshPtr mesh = fixtures::meshFrom(fixtures::kSquare);
        const CameraView view({.distance = 5}, kSize);
        const QPointF pixel = *view.project({-1, -1, 0}) + QPointF(-4, 3);
        QCOMPARE(pickInMesh(*mesh, MeshSelection::Kind::Vertices, view, pixel, Sides::Both), (Indices{0, 3}));
    }

    void aCrowdKeepsItsNearestPinsAndShowsTheRestAsDots() {
        std::vector<Body> bodies{{{0, -10, 1}}};
        for (int pin = 0; pin < 1000; ++pin)
            bodies.push_back({{0, 1000 - pin, 0.4}, 0.4});
        LoadedScene loaded = fixtures::loadedSceneOf(fixtures::floorOf(8, 40, 4), bodies);
        loaded.scene.camera = {0, -30, 3};
        Frame frame = gameFrame(loaded, {640, 480});
        replaceSmallWithDots(frame);
        QCOMPARE(frame.instances.size(), 300U);
        QCOMPARE(frame.guides.lines.size() / 2, 702U);
        QCOMPARE(frame.instances.front().mesh, loaded.world());
        QVERIFY(std::ranges::max(frame.instances, {}, [](const MeshInstance& instance) {
                    return instance.position.y;
                }).position.y < 300);
    }
};

TRIPTYCH_TEST(ViewTest)

} // namespace triptych::bowling

#include "view_test.moc"
