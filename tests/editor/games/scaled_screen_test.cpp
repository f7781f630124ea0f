#include "editor/bowling/scene/scene_document.h"
#include "editor/bowling/viewport/viewport.h"
#include "tests/editor/games/levels_window.h"
#include "tests/support/test.h"

#include <QScreen>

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

    void aMirroredStrokeLeavesOnScreenWhatAWholeRepaintWould() {
        test::TableWindow window;
        window.trigger("grid.mirrorLeftRight");
        window.trigger("grid.mirrorTopBottom");
        const auto onScreen = [&](QWidget* widget) {
            QCoreApplication::processEvents();
            const QPoint corner = widget->mapTo(&window.window(), QPoint());
            return widget->screen()
                ->grabWindow(window.window().winId(), corner.x(), corner.y(), widget->width(), widget->height())
                .toImage();
        };
        QWidget* play = window.find<QWidget>("play");
        const QImage bare = onScreen(window.canvas());
        for (const QPoint cell : {QPoint(1, 0), QPoint(2, 0), QPoint(3, 0), QPoint(2, 1)}) {
            window.click(cell);
            for (QWidget* widget : std::initializer_list<QWidget*>{window.canvas(), play}) {
                const QImage pieced = onScreen(widget);
                widget->repaint();
                QCOMPARE(pieced, onScreen(widget));
            }
        }
        QVERIFY(onScreen(window.canvas()) != bare);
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
        QCOMPARE(document.selectedItems(), bowling::Indices{2});
    }
};

TRIPTYCH_TEST(ScaledScreenTest)

} // namespace triptych

#include "scaled_screen_test.moc"
