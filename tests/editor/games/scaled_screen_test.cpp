#include "editor/bowling/scene/scene_document.h"
#include "editor/bowling/viewport/viewport.h"
#include "tests/editor/games/levels_window.h"
#include "tests/support/test.h"

namespace triptych {

/// CTest runs this at a scale of 150%.
class ScaledScreenTest : public QObject {
    Q_OBJECT

private slots:
    void aCellIsDrawnUnderThePointer() {
        test::TableWindow window;
        const QPoint cell(6, 2);
        const auto colourAt = [&](QPoint at) {
            const QImage image = window.canvas()->grab().toImage();
            return image.pixelColor(window.pixelOf(at) * image.devicePixelRatio());
        };
        const QColor cloth = colourAt(cell);
        const QColor beside = colourAt({4, 2});
        window.click(cell);
        QCOMPARE(window.rows(), "________|1__2___P|______B_");
        QVERIFY(colourAt(cell) != cloth);
        QCOMPARE(colourAt({4, 2}), beside);
    }

    void theSceneFillsItsPaneAndAPinIsPickedWhereItIsDrawn() {
        test::LevelsWindow window;
        window.openLevel("alley.scene");
        auto& document = dynamic_cast<bowling::SceneDocument&>(window.document());
        auto* viewport = window.find<bowling::Viewport>();
        QTRY_VERIFY_WITH_TIMEOUT(document.hasMeshes() && viewport->framesDrawn() > 0, 30'000);
        const QSize wanted = viewport->size() * viewport->devicePixelRatio();
        const QSize drawn = viewport->picture().size();
        QVERIFY(std::abs(drawn.width() - wanted.width()) <= 1 && std::abs(drawn.height() - wanted.height()) <= 1);
        test::dragMouse(viewport, {viewport->view().project(document.scene().bodies[2].location)->toPoint()});
        QCOMPARE(document.selectedItems(), bowling::Items{2});
    }
};

TRIPTYCH_TEST(ScaledScreenTest)

} // namespace triptych

#include "scaled_screen_test.moc"
