#include "core/colorban/progress/level_progress.h"
#include "core/colorban/solver/store/judge.h"
#include "editor/play/level_picker.h"
#include "editor/play/play_mode.h"
#include "tests/editor/colorban/window/collection_window.h"

namespace triptych::colorban {

class BoardPlayTest : public QObject {
    Q_OBJECT

    static constexpr int kPatience = 30'000;
    static constexpr const char* kRoom = "; Room\n\n#######\n#     #\n#@ $ .#\n#     #\n#######\n\n";
    static constexpr const char* kHall =
        "; Hall\n\n#########\n#       #\n#       #\n#@ $  . #\n#       #\n#       #\n#########\n\n";

    static QByteArray both() { return QByteArray(kRoom) + kHall; }
    static QPoint pixelOf(CollectionWindow& window, QPoint cell) {
        return window.find<PlayView>()->rectOf(cell).center().toPoint();
    }
    static void point(CollectionWindow& window, const QList<QPoint>& cells) {
        QCoreApplication::processEvents();
        QList<QPoint> pixels;
        for (const QPoint cell : cells)
            pixels << pixelOf(window, cell);
        test::dragMouse(window.find<PlayView>(), pixels);
    }
    static std::optional<BestWins> storedBests(CollectionWindow& window) {
        return LevelProgress(ProgressStore::instance(), window.board(), window.collection().level().game).bests();
    }

private slots:
    void aWinIsToldAgainstTheBestAndEnterGoesOn() {
        CollectionWindow window(both(), "set.sok");
        window.press(Qt::Key_F9);
        window.play("udrrrl");
        QCOMPARE(window.label("playMode.ending"), "Solved! 5 moves · 2 pushes");
        window.press(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(window.label("playMode.best"), "Best: 5/2");
        window.play("rrr");
        QCOMPARE(window.label("playMode.ending"), "A new best! 3 moves · 2 pushes");
        window.press(Qt::Key_Return);
        QCOMPARE(window.label("playMode.title"), "Hall");
        window.press(Qt::Key_L);
        QTRY_COMPARE(window.label("playMode.score"), "1 of 2 won");
    }

    void escGoesBackToTheLevelTheSelectionAndTheView() {
        CollectionWindow window(both(), "set.sok");
        window.press(Qt::Key_R);
        window.drag({{1, 1}, {3, 2}});
        window.canvas()->zoom(0.5);
        const GridView view = window.canvas()->view();
        window.press(Qt::Key_F9);
        window.press(Qt::Key_PageDown);
        window.press(Qt::Key_Escape);
        QCOMPARE(window.collection().current(), 0);
        QCOMPARE(window.find<GridSession>()->selection().bounds(), QRect(1, 1, 3, 2));
        QCOMPARE(window.canvas()->view().tile(), view.tile());
        QVERIFY((window.canvas()->view().origin() - view.origin()).manhattanLength() < 2);
    }

    void progressFollowsALevelIntoAnotherFileAndNotThroughAChange() {
        CollectionWindow window(both(), "set.sok");
        window.play("rrr");
        window.collection().setCurrent(1);
        window.play("rru");
        window.collection().setCurrent(0);
        window.open("other.sok", QByteArray(kHall).replace("Hall", "Renamed") + kRoom);
        QCOMPARE(window.played().movesText(), "rRu");
        window.collection().setCurrent(1);
        QVERIFY(window.label("play.notice").startsWith("Best: 3/2"));
        window.open("changed.sok", QByteArray(kRoom).replace("$ .", "$#."));
        QVERIFY(!storedBests(window));
    }

    void aSolutionThatIsWatchedIsNoWin() {
        CollectionWindow window(QByteArray(kRoom) + "Solution\nrRR\n", "set.sok");
        window.find<BoardPlayPane>()->driver().loadPlaypath(0);
        window.find<QSlider>("play.timeline")->setValue(3);
        QVERIFY(window.played().play().isWon());
        QVERIFY(!storedBests(window));
    }

    void oneClickStoresTheWinInTheFile() {
        CollectionWindow window(kRoom, "set.sok");
        window.press(Qt::Key_F9);
        window.play("rrr");
        QTRY_COMPARE(window.window().findChildren<QAbstractButton*>("play.storeWin.button").size(), 1);
        QTRY_VERIFY(window.find<QAbstractButton>("play.storeWin.button")->isVisible());
        window.clickButton("play.storeWin.button");
        QVERIFY(test::contentsOf(window.path).contains("Solution\nrRR"));
    }

    void solutionsGoToASokFileAndComeBack() {
        CollectionWindow window(both(), "set.sok");
        window.play("rrr");
        window.answer("play.exportSolutions", {window.folder().path("mine.sok")});
        ProgressStore::instance().keep(
            kBestRecord,
            LevelProgress(ProgressStore::instance(), window.board(), window.collection().level().game).key(), {});
        QVERIFY(!storedBests(window));
        window.answer("play.importSolutions", {window.folder().path("mine.sok")});
        QCOMPARE(storedBests(window)->byMoves.letters, "rRR");
    }

    void aClickOnABoxShowsItsReachAndTheNextPushesIt() {
        CollectionWindow window(kHall, "set.sok");
        window.press(Qt::Key_F9);
        const auto colourAt = [&](QPoint cell) {
            return window.find<PlayView>()->grab().toImage().pixel(pixelOf(window, cell));
        };
        QTRY_COMPARE(window.find<PlayView>()->width(), window.window().width());
        const QRgb floor = colourAt({5, 2});
        point(window, {{3, 3}});
        QVERIFY(colourAt({5, 2}) != floor);
        point(window, {{6, 3}});
        QTRY_COMPARE_WITH_TIMEOUT(window.played().movesText(), "rRRR", kPatience);
        QCOMPARE(colourAt({5, 2}), floor);
    }

    void draggingBackUndoes() {
        CollectionWindow window(kHall, "set.sok");
        window.play("rrruu");
        point(window, {{4, 1}, {4, 2}});
        QCOMPARE(window.played().movesText(), "rRRu");
        point(window, {{5, 3}, {4, 3}, {3, 3}});
        QCOMPARE(window.played().movesText(), "r");
    }

    void oneKeyGoesBackToWhereItCouldBeWon() {
        CollectionWindow window(kHall, "set.sok");
        window.play("urrddll");
        window.press(Qt::Key_W);
        QTRY_COMPARE_WITH_TIMEOUT(window.label("play.notice"), "Took back 3 moves. This position can be won.",
                                  kPatience);
        QCOMPARE(window.played().movesText(), "urrD");
    }

    void aBookmarkOutlivesTheGame() {
        CollectionWindow window(kHall, "set.sok");
        window.play("rr");
        window.press(Qt::Key_B);
        window.press(Qt::Key_R);
        window.play("dd");
        window.reopen();
        window.press(Qt::Key_F5);
        window.press(Qt::SHIFT | Qt::Key_B);
        QCOMPARE(window.played().movesText(), "rR");
    }

    void theSpeedSetsThePaceOfAReplay() {
        CollectionWindow window(kHall, "set.sok");
        window.play("ududududud");
        window.press(Qt::Key_F6);
        const PlayDriver& driver = window.find<BoardPlayPane>()->driver();
        const int usual = driver.moveMilliseconds();
        window.find<QComboBox>("play.speed")->setCurrentText("2×");
        QCOMPARE(driver.moveMilliseconds(), usual / 2);
    }

    void aLevelThatStartsSolvedIsDesignedBackward() {
        CollectionWindow window("#######\n#     #\n#@   *#\n#     #\n#######\n", "set.sok");
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
        point(window, {{4, 2}});
        window.play("ll");
        window.press(Qt::SHIFT | Qt::Key_Left);
        window.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(window.text().startsWith("#######\n#     #\n#@ $ .#\n"));
        QCOMPARE(storedMoves(window.collection().snapshot(), 0), QByteArrayList{"rRR"});
        QCOMPARE(window.document().undoStack().count(), 1);
        QVERIFY(!window.find<QAction>("play.backward")->isChecked());
    }

    void aNewStartFromPlayKeepsTheRestOfTheSolution() {
        CollectionWindow window(QByteArray(kRoom) + "Solution\nrRR\n", "set.sok");
        window.find<BoardPlayPane>()->driver().loadPlaypath(0);
        window.find<QSlider>("play.timeline")->setValue(2);
        window.trigger("play.useAsStart");
        QCOMPARE(storedMoves(window.collection().snapshot(), 0), QByteArrayList{"R"});
    }

    void boxesAndGoalsAreSwappedInOneStep() {
        CollectionWindow window(kRoom, "set.sok");
        window.trigger("play.swap");
        QCOMPARE(window.text(), QByteArray(kRoom).replace("$ .", ". $"));
    }
};

TRIPTYCH_TEST(BoardPlayTest)

} // namespace triptych::colorban

#include "board_play_test.moc"
