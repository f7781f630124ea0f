#include "core/colorban/solver/store/judge.h"
#include "tests/editor/colorban/window/collection_window.h"

namespace triptych::colorban {

using namespace fixtures;

class PlayingTest : public QObject {
    Q_OBJECT

    static constexpr const char* kRoom = "#######/#-----#/#a-A-1#/#-----#/#######";
    static constexpr int kPatience = 30'000;

    static void pointInPlay(CollectionWindow& window, const QList<QPoint>& cells) {
        auto* view = window.find<PlayView>();
        QList<QPoint> pixels;
        for (const QPoint cell : cells)
            pixels << view->rectOf(cell).center().toPoint();
        test::dragMouse(view, pixels);
    }

    static bool comesToSay(CollectionWindow& window, const QString& label, const QString& text) {
        return QTest::qWaitFor([&] { return window.label(label).startsWith(text); }, kPatience);
    }

private slots:
    void anEditInMidPlayReplaysTheMoves() {
        CollectionWindow window(colorbanMap(kRoom));
        window.play("rrr");
        QVERIFY(window.played().play().isWon());
        window.place(kBlackWall, {5, 2});
        QCOMPARE(window.played().place(), 2);
        QVERIFY(window.label("play.notice").startsWith("The moves stop at move 3."));
        window.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(window.played().play().isWon());
    }

    void undoInPlayTakesBackAMoveAndARefusalSaysWhy() {
        CollectionWindow window(colorbanMap(kRoom));
        window.place({Race::Box, 2}, {2, 1});
        const QByteArray edited = window.text();
        window.play("ur");
        QVERIFY(window.label("play.notice").contains("green box"));
        for (int press = 0; press < 2; ++press)
            window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(window.played().place(), 0);
        QCOMPARE(window.text(), edited);
    }

    void aClickWalksAndADragPushes() {
        CollectionWindow window(colorbanMap(kRoom));
        pointInPlay(window, {{4, 1}});
        QTRY_COMPARE_WITH_TIMEOUT(window.played().movesText().size(), 4, kPatience);
        pointInPlay(window, {{3, 2}, {5, 2}});
        QTRY_VERIFY_WITH_TIMEOUT(window.played().play().isWon(), kPatience);
        QVERIFY(!window.document().isModified());
    }

    void aStoredPlaypathIsScrubbedCopiedAndMadeTheStart() {
        CollectionWindow window(colorbanMap(kRoom, ":::playpath=Mine\nrRR\n"));
        QTest::keyClick(window.find<QComboBox>("play.playpaths"), Qt::Key_Down);
        window.find<QSlider>("play.timeline")->setValue(2);
        window.trigger("play.copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "rR");
        window.trigger("play.useAsStart");
        QCOMPARE(window.board(), boardOf("#######/#-----#/#--aA1#/#-----#/#######"));
        QGuiApplication::clipboard()->setText("ud r");
        window.trigger("play.paste");
        QTRY_VERIFY_WITH_TIMEOUT(window.played().play().isWon(), kPatience);
    }

    void theBadgeFollowsEachStroke() {
        CollectionWindow window(colorbanMap(kRoom));
        QVERIFY(comesToSay(window, "solver.verdict", "Can be won in 3 moves, and no fewer"));
        window.clickButton(QString("brush.%1").arg(brushOf(kBlackWall)));
        window.drag({{4, 1}, {4, 3}}, Qt::LeftButton, {}, false);
        QVERIFY(comesToSay(window, "solver.verdict", "Cannot be won"));
        window.press(Qt::Key_Escape);
        QTest::mouseRelease(window.window().windowHandle(), Qt::LeftButton);
        QVERIFY(comesToSay(window, "solver.verdict", "Can be won in 3 moves, and no fewer"));
        window.trigger("solver.store");
        QVERIFY(window.text().contains(":::optpath=3.2.0\nrRR\n"));
        window.trigger("solver.watch");
        QTRY_VERIFY_WITH_TIMEOUT(window.played().play().isWon(), kPatience);
    }

    void aHintLeadsOnAndALostPositionIsTold() {
        CollectionWindow window(colorbanMap(kRoom));
        window.play("r");
        window.press(Qt::Key_H);
        QVERIFY(comesToSay(window, "play.notice", "Hint: press right. It can be won in 2 more moves."));
        window.play("urd");
        QVERIFY(comesToSay(window, "play.notice", "This position is lost."));
    }

    void deadCellsAndUnusedFloorAreMarkedOnDemand() {
        CollectionWindow window(colorbanMap(kRoom));
        const QColor corner = window.colourAt({1, 1});
        const QColor way = window.colourAt({4, 2});
        for (const char* overlay : {"solver.deadCells", "solver.unusedFloor"}) {
            window.trigger(overlay);
            QTRY_VERIFY_WITH_TIMEOUT(window.colourAt({1, 1}) != corner, kPatience);
            QCOMPARE(window.colourAt({4, 2}), way);
            window.trigger(overlay);
            QCOMPARE(window.colourAt({1, 1}), corner);
        }
    }

    void shortenBettersAStoredSolution() {
        CollectionWindow window(colorbanMap(kRoom, ":::solpath=5.2.0\nurdRR\n"));
        window.trigger("solver.shorten");
        QVERIFY(comesToSay(window, "solutions.status", "Shortened from 5 to 3 moves. No solution is shorter."));
        QTRY_COMPARE(storedMoves(window.collection().snapshot(), 0), QByteArrayList{"rRR"});
    }

    void solveAllFillsASortableTableAndStoresInOneStep() {
        CollectionWindow window(colorbanMap(kRoom) + colorbanMap("#Aa1#") + colorbanMap("#aA1#"));
        window.trigger("solver.all");
        QVERIFY(comesToSay(window, "solveAll.summary", "Winnable: 2 of 3. Not winnable: 1."));
        auto* table = window.find<QTreeView>("solveAll.table");
        table->sortByColumn(3, Qt::AscendingOrder);
        QCOMPARE(table->model()->index(0, 0).data(), 3);
        window.clickButton("solveAll.store");
        QCOMPARE(window.text().count(":::playpath"), 2);
        QCOMPARE(window.document().undoStack().count(), 1);
    }

    void eachSampleMapHasAWinningPlaypath() {
        CollectionWindow window(test::contentsOf(game().samples.at(0).path), "lessons.txt");
        const CollectionSnapshot& snapshot = window.collection().snapshot();
        QCOMPARE(snapshot.collection().size(), 12);
        for (int map = 0; map < snapshot.collection().size(); ++map)
            QCOMPARE(bestWinner(snapshot.level(map).board, snapshot.level(map).game, storedMoves(snapshot, map)), 0);
        QCOMPARE(window.problemCodes(), QStringList());
    }

    void onALargeBoardTheViewKeepsToTheHero() {
        const QByteArray row = '#' + QByteArray(200, '-') + "#/";
        CollectionWindow window(colorbanMap(row.repeated(150) + QByteArray(row).replace(180, 1, "a").chopped(1)));
        auto* view = window.find<PlayView>();
        window.play(QByteArray(40, 'l'));
        QVERIFY(QRectF(view->rect()).contains(view->rectOf({140, 150})));
        QCOMPARE(view->rectOf({140, 150}).height(), 16);
    }
};

TRIPTYCH_TEST(PlayingTest)

} // namespace triptych::colorban

#include "playing_test.moc"
