#include "core/progress/progress_store.h"
#include "editor/play/level_picker.h"
#include "editor/play/play_mode.h"
#include "editor/ultrapool/play/pool_play_pane.h"
#include "editor/ultrapool/play/score_strip.h"
#include "tests/editor/games/levels_window.h"
#include "tests/support/test.h"
#include "tests/support/window/dialog_answer.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>

namespace triptych {

class PlayModeTest : public QObject {
    Q_OBJECT

    static constexpr int kPatience = 30'000;
    static constexpr const char* kShortTable = "3 8 16\n**********\n*_______P*\n*1__2___P*\n*_______P*\n**********\n";

    static PlayMode& modeOf(test::EditorWindow& window) { return PlayMode::of(window.tabs()); }
    static QString label(test::EditorWindow& window, const QString& id) {
        return window.find<QLabel>("playMode." + id)->text();
    }
    static ultrapool::PoolPlayPane& poolOf(test::EditorWindow& window) {
        return dynamic_cast<ultrapool::PoolPlayPane&>(*modeOf(window).pane());
    }
    static void shoot(test::EditorWindow& window, double power) {
        ultrapool::PlayView& view = poolOf(window).view();
        const QPoint ball = view.pixelOf(poolOf(window).match().balls()[0].position).toPoint();
        test::dragMouse(&view, {ball, ball - QPoint(qRound(view.fullDragLength() * power), 0)});
    }
    static void clickSeat(test::EditorWindow& window, int seat) {
        auto* strip = poolOf(window).findChild<ultrapool::ScoreStrip*>();
        test::dragMouse(strip, {strip->chipRect(seat).center().toPoint()});
    }

private slots:
    void oneKeyGivesTheWholeWindowAndEscGivesItBack_data() { test::addLevelRows(); }
    void oneKeyGivesTheWholeWindowAndEscGivesItBack() {
        QFETCH(const QString, name);
        test::LevelsWindow window;
        window.openLevel(name);
        window.problemCodes();
        const QWidget* focus = QApplication::focusWidget();
        const QRect centre = window.editor().centralWidget()->geometry();
        window.press(Qt::Key_F9);
        QVERIFY(modeOf(window).pane());
        QTRY_COMPARE(modeOf(window).pane()->width(), window.window().width());
        QVERIFY(modeOf(window).pane()->height() > window.window().height() * 85 / 100);
        QVERIFY(modeOf(window).pane()->isAncestorOf(QApplication::focusWidget()));
        window.press(Qt::CTRL | Qt::Key_W);
        window.press(Qt::Key_Escape);
        QVERIFY(!modeOf(window).isOn());
        QVERIFY(window.window().menuBar()->isVisible());
        QCOMPARE(window.tabs().count(), 1);
        QCOMPARE(QApplication::focusWidget(), focus);
        QTRY_COMPARE(window.editor().centralWidget()->geometry(), centre);
    }

    void f11FillsTheScreenUntilPlayEnds() {
        test::LevelsWindow window;
        window.openLevel("pool.map");
        window.press(Qt::Key_F11);
        QVERIFY(modeOf(window).isOn() && window.window().isFullScreen());
        window.press(Qt::Key_Escape);
        QVERIFY(!window.window().isFullScreen());
    }

    void aSetOfFilesIsPlayedInOrderWithNoTabs_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("titles");
        QTest::newRow("config") << "config" << QStringList{"pool", "été"};
        QTest::newRow("scene list") << "scenelist.txt" << QStringList{"alley", "дорожка"};
    }
    void aSetOfFilesIsPlayedInOrderWithNoTabs() {
        QFETCH(const QString, name);
        QFETCH(const QStringList, titles);
        test::LevelsWindow window;
        window.openLevel(name);
        window.press(Qt::Key_F9);
        QCOMPARE(label(window, "title"), titles[0]);
        window.press(Qt::Key_PageDown);
        QCOMPARE(label(window, "title"), titles[1]);
        QCOMPARE(window.tabs().count(), 1);
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_F9);
        QCOMPARE(label(window, "place"), "2 of 2");
    }

    void aMissingTableIsToldAndPassed() {
        test::LevelsWindow window;
        QVERIFY(QFile::remove(window.pathOf("pool.map")));
        window.openLevel("config");
        window.press(Qt::Key_F9);
        QVERIFY(label(window, "absence").contains("pool.map"));
        window.press(Qt::Key_PageDown);
        QVERIFY(modeOf(window).pane());
    }

    void aWonTableShowsInThePickerAndEnterGoesOn() {
        test::LevelsWindow window;
        window.folder().write("levels/pool.map", kShortTable);
        window.openLevel("config");
        window.press(Qt::Key_F9);
        shoot(window, 0.3);
        QTRY_COMPARE_WITH_TIMEOUT(label(window, "ending"), "Player 1 wins in 1 shot!", kPatience);
        window.press(Qt::Key_Return);
        QCOMPARE(label(window, "title"), "été");
        window.press(Qt::Key_L);
        QTRY_COMPARE(label(window, "score"), "1 of 2 won");
        const QModelIndex first = window.find<LevelPicker>()->model()->index(0, 0);
        QCOMPARE(first.data(PickerModel::kBestRole).toString(), "1 shot");
        QTRY_VERIFY(!first.data(Qt::DecorationRole).value<QImage>().isNull());
        window.press(Qt::Key_Left);
        window.press(Qt::Key_Return);
        QCOMPARE(label(window, "best"), "Best: won in 1 shot");
    }

    void anyPlayerCanBeTheComputer() {
        test::LevelsWindow window;
        window.openLevel("pool.map");
        window.press(Qt::Key_F9);
        clickSeat(window, 1);
        clickSeat(window, 0);
        const ultrapool::Match& match = poolOf(window).match();
        QTRY_VERIFY_WITH_TIMEOUT(match.position().turn == 2, kPatience);
        QCOMPARE(poolOf(window).findChild<ultrapool::ScoreStrip*>()->headline(), "Player 2's turn");
        window.press(Qt::Key_Escape);
        QVERIFY(!window.find<QAction>("play.computer")->isChecked());
    }

    void aGameOnATableIsTakenUpAgainAndItsLastShotReplayed() {
        test::LevelsWindow window;
        window.open("short.map", kShortTable);
        window.press(Qt::Key_F9);
        clickSeat(window, 1);
        shoot(window, 0.06);
        QTRY_VERIFY_WITH_TIMEOUT(poolOf(window).match().position().turn == 2, kPatience);
        const ultrapool::Balls left = poolOf(window).match().balls();
        window.open("copy.map", kShortTable);
        window.press(Qt::Key_F9);
        QVERIFY(poolOf(window).match().balls() == left);
        window.press(Qt::Key_F6);
        QVERIFY(poolOf(window).match().isRolling());
        QTRY_VERIFY_WITH_TIMEOUT(!poolOf(window).match().isRolling(), kPatience);
        QVERIFY(poolOf(window).match().balls() == left);
    }

    void aDamagedStoreIsToldOfInTheWindow() {
        test::LevelsWindow window;
        QDir().mkpath(QFileInfo(ProgressStore::instance().path()).path());
        QFile store(ProgressStore::instance().path());
        QVERIFY(store.open(QIODevice::WriteOnly) && store.write(QByteArray(5000, 'x')) > 0);
        store.close();
        const test::DialogAnswer answer({"OK"});
        window.openLevel("rooms.txt");
        QTRY_COMPARE(answer.seen().size(), 1);
        QVERIFY(answer.seen().front().contains("set aside"));
    }
};

TRIPTYCH_TEST(PlayModeTest)

} // namespace triptych

#include "play_mode_test.moc"
