#include "core/bowling/geometry/transformation.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "editor/bowling/render/offscreen.h"
#include "editor/bowling/render/thumbnail.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class RendererTest : public QObject {
    Q_OBJECT

    static constexpr QRgb kFaceColour = qRgb(12, 200, 99);
    static constexpr QRgb kBackground = qRgb(0, 0, 255);

    static Face upward(double height = 0, Colour colour = {12, 200, 99}) {
        return Face::of({{{-9, -9, height}, {9, -9, height}, {0, 9, height}}}, {colour, colour, colour});
    }

    static QRgb middleOf(const MeshInstance& model) {
        return renderImage(
                   {.view = CameraView({.pitch = -80}, {64, 64}), .background = {0, 0, 1}, .instances = {model}})
            ->pixel(32, 32);
    }

private slots:
    void coloursAreTheFiles() { QCOMPARE(middleOf({meshOf({upward(), upward(-1, Colour(0))})}), kFaceColour); }

    void aBackFaceIsNotDrawnInTheGamesLook() { QCOMPARE(middleOf({meshOf({flipped(upward())})}), kBackground); }

    void aBackFaceIsTintedOnDemand() {
        QVERIFY(qRed(middleOf({.mesh = meshOf({flipped(upward())}), .tintBacks = true})) > 128);
        QCOMPARE(middleOf({.mesh = meshOf({upward()}), .tintBacks = true}), kFaceColour);
    }

    void shadedShowsBothSidesAndWireframeNeither() {
        QVERIFY(qGreen(middleOf({.mesh = meshOf({flipped(upward())}), .shading = Shading::Shaded})) > 100);
        QCOMPARE(middleOf({.mesh = meshOf({upward()}), .shading = Shading::Wireframe}), kBackground);
    }

    void aWideLineThatPassesTheEyeIsDrawn() {
        Frame frame{CameraView({.heading = 0, .pitch = -10}, {64, 64})};
        frame.onTop.line({0, 0, 0}, {0, -500, 0}, {255, 0, 0, 255}, 6);
        QCOMPARE(renderImage(frame)->pixel(33, 50), qRgb(255, 0, 0));
    }

    void whatIsAboveCastsAShadowOnlyWhenAsked() {
        const Face roof = Face::of({{{-2, -2, 9}, {2, -2, 9}, {0, 2, 9}}}, {});
        Frame frame{.view = CameraView({}, {64, 64}), .instances = {{meshOf({upward(), roof})}}};
        OffscreenRenderer renderer;
        QCOMPARE(renderer.draw(frame)->pixel(32, 32), kFaceColour);
        frame.shadows = true;
        QVERIFY(qGreen(renderer.draw(frame)->pixel(32, 32)) < 140);
        frame.instances = {{meshOf({upward()})}};
        QCOMPARE(renderer.draw(frame)->pixel(32, 32), kFaceColour);
    }

    void aFaultyShaderFailsWithTheDriversWords() {
        const OffscreenContext context;
        const Result<GLuint> program = buildProgram(context.functions(), "void main() { mistake; }", "void main() {}");
        QVERIFY(!program && program.error().contains("mistake"));
    }

    void aThumbnailHasTheGamesLookToo() {
        const auto middle = [](const Faces& faces) {
            return meshThumbnail({}, Text(writeMesh(faces)), {40, 40}).pixel(20, 20);
        };
        QCOMPARE(middle({upward(), upward(-0.1, Colour(0))}), kFaceColour);
        QVERIFY(middle({flipped(upward())}) != kFaceColour);
    }
};

TRIPTYCH_TEST(RendererTest)

} // namespace triptych::bowling

#include "renderer_test.moc"
