#include "core/bowling/view/frame.h"
#include "core/bowling/view/gizmo.h"
#include "core/bowling/view/picking.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"
#include <QLineF>

namespace triptych::bowling {

class ViewTest : public QObject {
    Q_OBJECT

    static constexpr QSizeF kSize{800, 600};

    static Transformation dragged(const Gizmo& gizmo, Gizmo::Handle handle, const View& view, const Transformation& by,
                                  double step) {
        const Vec3 grip = gizmo.gripOf(view, handle);
        return GizmoDrag(gizmo, handle, view, *view.project(grip)).update(*view.project(by.apply(grip)), step);
    }

private slots:
    void aPixelsRayMeetsWhatIsDrawnThere() {
        Camera side;
        side.lookFrom(Camera::Side::Top);
        for (const Camera& camera : {Camera(), side}) {
            const View view(camera, kSize);
            QVERIFY(distanceToSphere(view.rayAt(*view.project({3, 4, 1})), {3, 4, 1}, 1e-5));
        }
    }

    void zoomKeepsThePointUnderThePointer() {
        Camera camera;
        const QPointF before = *View(camera, kSize).project({5, 2, 0});
        camera.zoom(3, {5, 2, 0});
        QVERIFY(QLineF(before, *View(camera, kSize).project({5, 2, 0})).length() < 1e-6);
    }

    void framingShowsAllOfABoxAndLittleElse() {
        const Box box{{-4, -20, -1}, {4, 20, 2}};
        Camera camera;
        camera.frame(box.corners(), kSize);
        Box seen;
        for (int corner = 0; corner < 8; ++corner) {
            const QPointF pixel =
                *View(camera, kSize)
                     .project(glm::mix(box.low, box.high, Vec3(corner & 1, corner >> 1 & 1, corner >> 2)));
            seen.add({pixel.x(), pixel.y(), 0});
        }
        QVERIFY(Box({0, 0, 0}, {800, 600, 0}).holds(seen));
        QVERIFY(seen.size().x > 600);
    }

    void aHandleHasTheSameReachAtAnyZoom() {
        for (const double distance : {0.5, 5000.0}) {
            const View view({.distance = distance}, kSize);
            const QPointF tip = *view.project(Gizmo().gripOf(view, Gizmo::Handle::Z));
            QCOMPARE(Gizmo().handleAt(view, tip + QPointF(6, 0)), Gizmo::Handle::Z);
            QCOMPARE(Gizmo().handleAt(view, tip + QPointF(12, 0)), std::nullopt);
        }
    }

    void aMoveFollowsThePointerAlongItsAxisAndSnaps() {
        const View view({}, kSize);
        QCOMPARE(dragged({}, Gizmo::Handle::Y, view, {.shift = {0, 2.4, 0}}, 0).shift, Vec3(0, 2.4, 0));
        QCOMPARE(dragged({}, Gizmo::Handle::Y, view, {.shift = {0, 2.4, 0}}, 0.5).shift, Vec3(0, 2.5, 0));
        QCOMPARE(dragged({}, Gizmo::Handle::Centre, view, {.shift = {1, -3, 0}}, 0).shift, Vec3(1, -3, 0));
    }

    void aTurnAndAScaleFollowThePointer() {
        Camera camera;
        camera.lookFrom(Camera::Side::Top);
        const View view(camera, kSize);
        QCOMPARE(dragged({Gizmo::Mode::Turn}, Gizmo::Handle::Z, view, {.degrees = 47}, 1).degrees, 45);
        QCOMPARE(dragged({Gizmo::Mode::Scale}, Gizmo::Handle::X, view, {.factor = Vec3(2)}, 0).factor, Vec3(2, 1, 1));
    }

    void aBodyBehindTheWorldIsNotPickedButIsBoxed() {
        const Stage stage = fixtures::stageOf(fixtures::floorOf(40, 40, 10), {{{0, 0, 1}}, {{5, 0, -3}}});
        const View view({}, kSize);
        QCOMPARE(pickItem(stage, view, *view.project({0, 0, 1})), kBall);
        QCOMPARE(pickItem(stage, view, *view.project({5, 0, -3})), std::nullopt);
        QCOMPARE(itemsIn(stage.scene, view, {200, 200, 400, 300}), (Items{kBall, 1}));
    }

    void aVertexIsPickedWithAllItsCorners() {
        const MeshPtr mesh = fixtures::meshFrom(fixtures::kSquare);
        const View view({.distance = 5}, kSize);
        const QPointF pixel = *view.project({-1, -1, 0}) + QPointF(-4, 3);
        QCOMPARE(pickInMesh(*mesh, MeshSelection::Kind::Vertices, view, pixel, Sides::Both), (Items{0, 3}));
    }

    void aCrowdKeepsItsNearestPinsAndShowsTheRestAsDots() {
        std::vector<Body> bodies{{{0, -10, 1}}};
        for (int pin = 0; pin < 1000; ++pin)
            bodies.push_back({{0, 1000 - pin, 0.4}, 0.4});
        Stage stage = fixtures::stageOf(fixtures::floorOf(8, 40, 4), bodies);
        stage.scene.camera = {0, -30, 3};
        Frame frame = gameFrame(stage, {640, 480});
        thinOut(frame);
        QCOMPARE(frame.models.size(), 300U);
        QCOMPARE(frame.guides.lines.size() / 2, 702U);
        QCOMPARE(frame.models.front().mesh, stage.world());
        QVERIFY(std::ranges::max(frame.models, {}, [](const Model& model) { return model.position.y; }).position.y <
                300);
    }
};

TRIPTYCH_TEST(ViewTest)

} // namespace triptych::bowling

#include "view_test.moc"
