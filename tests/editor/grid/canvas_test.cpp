#include "tests/support/test.h"
#include "tests/support/window/table_window.h"
#include <QApplication>
#include <QClipboard>
#include <QToolButton>

namespace triptych {

class CanvasTest : public QObject {
    Q_OBJECT

    static void letGo(test::TableWindow& window) {
        QTest::mouseRelease(window.window().windowHandle(), Qt::LeftButton);
    }

private slots:
    void aStrokeIsOneNamedStep() {
        test::TableWindow window;
        window.drag({{0, 0}, {3, 0}, {5, 0}});
        QCOMPARE(window.rows(), "BBBBBB__|1__2___P|________");
        QCOMPARE(window.document().undoStack().count(), 1);
        QCOMPARE(window.find<QAction>("edit.undo")->text(), "&Undo Paint");
    }

    void eachToolHasItsKey() {
        test::TableWindow window;
        window.find<QToolButton>(QString("brush.%1").arg(int{'R'}))->click();
        window.press(Qt::Key_P);
        window.drag({{4, 0}, {5, 2}});
        window.press(Qt::Key_I);
        window.click({7, 1});
        window.press(Qt::Key_F);
        window.click({6, 0});
        window.press(Qt::Key_E);
        window.click({7, 0});
        window.drag({{0, 1}}, Qt::LeftButton, Qt::AltModifier);
        window.press(Qt::Key_L);
        window.drag({{0, 2}, {2, 2}});
        window.drag({{3, 1}}, Qt::RightButton);
        QCOMPARE(window.rows(), "____RRP_|1___RRPP|111_RRPP");
    }

    void aMirroredBallGoesToTheNextPlayer() {
        test::TableWindow window;
        window.press(Qt::SHIFT | Qt::Key_X);
        window.press(Qt::SHIFT | Qt::Key_Y);
        window.press(Qt::Key_1);
        window.click({1, 0});
        QCOMPARE(window.rows(), "_1____2_|1__2___P|_3____4_");
    }

    void aSelectionIsMovedCutTurnedAndPasted() {
        test::TableWindow window;
        window.press(Qt::Key_R);
        // Without Shift, a drag that begins on a ball would move that ball.
        window.drag({{0, 1}, {3, 1}}, Qt::LeftButton, Qt::ShiftModifier);
        window.drag({{1, 1}, {2, 0}});
        QCOMPARE(window.rows(), "_1__2___|_______P|________");
        window.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(QApplication::clipboard()->text(), "1__2\n");
        window.press(Qt::CTRL | Qt::Key_V);
        window.press(Qt::Key_X);
        window.click({1, 2});
        QCOMPARE(window.rows(), "________|_______P|2__1____");
    }

    void textFromElsewhereIsPastedAndKeptAsAStamp() {
        test::TableWindow window;
        QApplication::clipboard()->setText("*GG*\r\n*GG*\r\n");
        window.press(Qt::CTRL | Qt::Key_V);
        window.click({4, 0});
        window.press(Qt::Key_W);
        window.click({4, 0});
        window.press(Qt::CTRL | Qt::Key_K);
        window.press(Qt::Key_Delete);
        window.press(Qt::Key_1);
        QApplication::processEvents();
        window.find<QToolButton>("stamp")->click();
        window.click({1, 1});
        QCOMPARE(window.rows(), "________|1GG2___P|_GG_____");
    }

    void withNoSelectionTheWholeLevelTurns() {
        test::TableWindow window;
        window.press(Qt::Key_Z);
        QVERIFY(window.text().startsWith("8 3 16\n*****\n*_1_*\n"));
    }

    void anEdgeDragsAndTheLevelStaysWhereItIs() {
        test::TableWindow window;
        window.canvas()->zoom(0.5);
        const QPoint ball = window.pixelOf({0, 1});
        window.drag({{-1, 1}, {-2, 1}, {-3, 1}});
        QCOMPARE(window.rows(), "__________|__1__2___P|__________");
        QCOMPARE(window.pixelOf({2, 1}), ball);
    }

    void theKeyboardAloneDraws() {
        test::TableWindow window;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Return, Qt::Key_Down, Qt::Key_Down, Qt::Key_L, Qt::Key_Return,
                                  Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_Up, Qt::Key_Delete})
            window.press(key);
        QCOMPARE(window.rows(), "_B______|1______P|_BBB____");
    }

    void theWheelZoomsAtThePointer() {
        test::TableWindow window;
        const QPointF pixel = window.pixelOf({6, 2});
        const double before = window.canvas()->view().tile().width();
        QWheelEvent wheel(pixel, pixel, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(window.canvas(), &wheel);
        QVERIFY(window.canvas()->view().tile().width() > before * 1.5);
        QCOMPARE(window.canvas()->view().cellAt(pixel), QPoint(6, 2));
        window.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(window.pixelOf({6, 2}), pixel.toPoint());
    }

    void theBrushShowsUnderThePointer() {
        test::TableWindow window;
        const QPoint pixel = window.pixelOf({5, 0});
        const QRgb bare = window.canvas()->grab().toImage().pixel(pixel);
        QTest::mouseMove(window.window().windowHandle(), window.canvas()->mapTo(&window.window(), pixel));
        QVERIFY(qRed(window.canvas()->grab().toImage().pixel(pixel)) > qRed(bare) + 50);
        QCOMPARE(window.editor().readout(), "Empty at column 5, row 0");
    }

    void undoInTheMiddleOfADragCancelsOnlyTheDrag() {
        test::TableWindow window;
        window.click({0, 0});
        window.drag({{0, 2}, {3, 2}}, Qt::LeftButton, {}, false);
        window.press(Qt::CTRL | Qt::Key_Z);
        letGo(window);
        QCOMPARE(window.rows(), "B_______|1__2___P|________");

        window.drag({{0, 2}, {3, 2}}, Qt::LeftButton, {}, false);
        window.trigger("edit.undo");
        letGo(window);
        QCOMPARE(window.text(), test::kSmallTable);
    }

    void undoLeavesTheViewAlone() {
        test::TableWindow window;
        window.press(Qt::Key_Z);
        const GridView view = window.canvas()->view();
        window.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(window.canvas()->view() == view);
    }

    void aLostFocusEndsADragAndAHeldKey() {
        test::TableWindow window;
        window.drag({{0, 0}, {3, 0}}, Qt::LeftButton, {}, false);
        QTest::keyPress(window.canvas(), Qt::Key_Space);
        window.canvas()->clearFocus();
        letGo(window);
        window.click({0, 2});
        QCOMPARE(window.rows(), "________|1__2___P|B_______");
    }

    void theEdgesAreAsEasyToGrabAtAnyZoom() {
        test::TableWindow window;
        for (const double zoom : {0.5, 0.1}) {
            window.canvas()->zoom(zoom);
            const QRectF cloth = window.canvas()->view().rectOf(QRect(0, 0, 8, 3));
            const QPoint grip = QPointF(cloth.center().x(), cloth.bottom() + 12).toPoint();
            test::dragMouse(window.canvas(), {grip, grip + QPoint(0, qRound(cloth.height()))});
            QCOMPARE(window.rows().count('|'), 5);
            window.trigger("edit.undo");
        }
    }
};

TRIPTYCH_TEST(CanvasTest)

} // namespace triptych

#include "canvas_test.moc"
