#include "tests/support/test.h"
#include "tests/support/window/table_window.h"

#include <QAbstractButton>
#include <QLabel>
#include <QStatusBar>

namespace triptych::ultrapool {

class TableDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aClickSelectsAWholeObjectWhichDragsAndResizes() {
        test::TableWindow window("3 8 16\n**********\n*_BB_____*\n*1BB___2P*\n*________*\n**********\n");
        window.press(Qt::Key_R);
        window.click({2, 1});
        window.drag({{1, 0}, {2, 0}});
        QCOMPARE(window.rows(), "__BB____|1_BB__2P|________");
        const GridView& view = window.canvas()->view();
        const QPoint handle = view.rectOf(QRect(2, 0, 2, 2)).bottomRight().toPoint() + QPoint(3, 3);
        test::dragMouse(window.canvas(), {handle, handle + window.pixelOf({1, 1}) - window.pixelOf({0, 0})});
        QCOMPARE(window.rows(), "__BBB___|1_BBB_2P|__BBB___");
        window.press(Qt::ALT | Qt::SHIFT | Qt::Key_Left);
        QCOMPARE(window.rows(), "__BB____|1_BB__2P|__BB____");
        QCOMPARE(window.document().undoStack().count(), 3);
    }

    void aTurnTakesThePlaceOfTheMirrors() {
        test::TableWindow window;
        window.press(Qt::SHIFT | Qt::Key_X);
        window.press(Qt::SHIFT | Qt::Key_H);
        QVERIFY(!window.find<QAction>("grid.mirrorLeftRight")->isChecked());
        window.press(Qt::Key_2);
        window.click({1, 0});
        QCOMPARE(window.rows(), "_2______|1__2___P|______1_");
    }

    void thePointersCellIsInSightInTheStatusBar() {
        test::TableWindow window;
        window.canvas()->hover(QPoint(7, 1));
        const QStatusBar* bar = window.window().statusBar();
        const QList<QLabel*> labels = bar->findChildren<QLabel*>();
        const auto readout = std::ranges::find(labels, "Pocket 1 × 1 at column 7, row 1", &QLabel::text);
        QVERIFY(readout != labels.end());
        QTRY_VERIFY(bar->rect().contains((*readout)->geometry()) && (*readout)->width() > 100);
    }

    void twoPlayersAreSwapped() {
        test::TableWindow window;
        window.trigger("table.swapPlayers");
        QCOMPARE(window.rows(), "________|2__1___P|________");
    }

    void onlyANewTableOffersTheStartingLayouts() {
        test::TableWindow window;
        QVERIFY(!window.find<QWidget>("starters")->isVisible());
        window.trigger("new.table");
        QTRY_VERIFY(window.find<QWidget>("starters")->isVisible());
        window.find<QAbstractButton>("starter.4")->click();
        QVERIFY(window.rows().contains('4'));
        window.trigger("fairness.makeFair");
        QVERIFY(!window.find<QWidget>("starters")->isVisible());
    }

    void aPictureOfAnotherFormatIsConvertedAndReplacesNothing() {
        test::TableWindow window;
        QImage picture(2, 1, QImage::Format_ARGB32);
        picture.setPixelColor(0, 0, Qt::transparent);
        picture.setPixelColor(1, 0, Qt::blue);
        QVERIFY(picture.save(window.folder().path("red.png")) && picture.save(window.folder().path("red.bmp"), "PNG"));
        window.open("config", "player red.png a.wav\nplayer red.bmp b.wav\nmap table.map\n");
        for (const int left : {2, 1}) {
            QTRY_VERIFY(window.document().problemsAreCurrent() && window.problemCodes().count("not-bmp") == left);
            const Fix fix = std::ranges::find(window.document().problems(), "not-bmp", &Problem::code)->fixes.at(0);
            window.document().apply(fix.label, fix.edits());
        }
        QCOMPARE(window.text(), "player red-2.bmp a.wav\nplayer red-3.bmp b.wav\nmap table.map\n");
        const QImage sprite(window.folder().path("red-2.bmp"), "BMP");
        QCOMPARE(sprite.pixelColor(0, 0), QColor(Qt::magenta));
        QCOMPARE(sprite.pixelColor(1, 0), QColor(Qt::blue));
    }
};

TRIPTYCH_TEST(TableDrawingTest)

} // namespace triptych::ultrapool

#include "drawing_test.moc"
