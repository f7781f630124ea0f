#include "editor/shell/look/number_field.h"
#include "editor/ultrapool/play/pool_play_pane.h"
#include "editor/ultrapool/play/score_strip.h"
#include "tests/support/test.h"
#include "tests/support/waiting.h"
#include "tests/support/window/table_window.h"

#include <QDockWidget>

namespace triptych::ultrapool {

class PoolPlayTest : public QObject {
    Q_OBJECT

    static const Match& matchIn(test::TableWindow& window) { return window.find<PoolPlayPane>()->match(); }

    /// Pulls the cue back to the left of the first ball.
    static void shoot(test::TableWindow& window, double power, bool release = true) {
        auto* view = window.find<PlayView>();
        const QPoint ball = view->pixelOf(matchIn(window).balls()[0].position).toPoint();
        test::dragMouse(view, {ball, ball - QPoint(qRound(view->fullDragLength() * power), 0)}, Qt::LeftButton, {},
                        release);
    }

private slots:
    void drawSaveReopenShootAndWin() {
        test::TableWindow window("3 8 16\n**********\n*________*\n*________*\n*________*\n**********\n");
        window.press(Qt::Key_1);
        window.click({0, 1});
        window.press(Qt::Key_2);
        window.click({3, 1});
        window.click({5, 0});
        window.press(Qt::CTRL | Qt::Key_Z);
        window.press(Qt::Key_0);
        window.drag({{7, 0}, {7, 2}});
        window.press(Qt::CTRL | Qt::Key_S);
        window.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(window.tabs().count(), 0);
        window.tabs().openFile(window.path);
        QCOMPARE(window.rows(), "_______P|1__2___P|_______P");
        QCOMPARE(window.problemCodes(), QStringList());

        QCOMPARE(window.find<ScoreStrip>()->headline(), "Player 1's turn");
        shoot(window, 0.3);
        QTRY_COMPARE_WITH_TIMEOUT(window.find<ScoreStrip>()->headline(), "Player 1 wins!", 30'000);
        QVERIFY(matchIn(window).balls()[1].pocketed);
        QVERIFY(!window.document().isModified());
    }

    void aDragShowsInThePaneBeforeItIsCommitted() {
        test::TableWindow window;
        window.drag({{5, 0}}, Qt::LeftButton, {}, false);
        QCOMPARE(matchIn(window).layout()->blocks().size(), 2U);
        QCOMPARE(window.text(), test::kSmallTable);
        window.press(Qt::Key_Escape);
        QCOMPARE(matchIn(window).layout()->blocks().size(), 1U);
        QTest::mouseRelease(window.window().windowHandle(), Qt::LeftButton);
    }

    void oneKeyPlaysTheLastShotOnTheChangedTable() {
        test::TableWindow window;
        shoot(window, 0.3);
        window.press(Qt::Key_Escape);
        QVERIFY(window.canvas()->hasFocus());
        window.press(Qt::Key_0);
        window.click({2, 1});
        QVERIFY(!matchIn(window).isRolling());
        window.press(Qt::Key_F6);
        QTRY_COMPARE_WITH_TIMEOUT(matchIn(window).position().winner(), 2, 30'000);
    }

    void theKeysOfPlayWorkInAFloatingPane() {
        test::TableWindow window;
        shoot(window, 0.3);
        QDockWidget* dock = window.find<PoolPlayPane>()->dock();
        dock->setFloating(true);
        window.trigger("play.go");
        QTRY_COMPARE(QApplication::activeWindow(), dock);
        QTest::keyClick(dock->windowHandle(), Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(!matchIn(window).canTakeBack());
    }

    void inPlayUndoTakesBackAShotAndNeverAnEdit() {
        test::TableWindow window;
        window.click({5, 0});
        const QByteArray edited = window.text();
        shoot(window, 0.3);
        window.press(Qt::CTRL | Qt::Key_Z);
        window.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!matchIn(window).isRolling());
        QCOMPARE(window.text(), edited);
    }

    void pauseHoldsTheBalls() {
        test::TableWindow window;
        shoot(window, 0.3);
        window.press(Qt::Key_P);
        const Balls held = matchIn(window).balls();
        QVERIFY(test::comesToRest([&] { return matchIn(window).balls(); }));
        QVERIFY(matchIn(window).balls() == held);
        window.press(Qt::Key_P);
        QTRY_VERIFY(matchIn(window).balls() != held);
    }

    void aTabThatIsLeftStandsStill() {
        test::TableWindow window;
        shoot(window, 0.3);
        const Match& match = matchIn(window);
        window.trigger("new.table");
        const Balls held = match.balls();
        QVERIFY(test::comesToRest([&] { return match.balls(); }));
        QVERIFY(match.balls() == held);
        window.tabs().openFile(window.path);
        QTRY_VERIFY(match.balls() != held);
    }

    void theKeyboardAloneShoots() {
        test::TableWindow window;
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_Space, Qt::Key_Down, Qt::Key_Return})
            window.press(key);
        QCOMPARE(matchIn(window).balls()[0].velocity, QPointF(13.5, 0));
    }

    void aimingShowsThePath() {
        test::TableWindow window;
        shoot(window, 0.3, false);
        auto* view = window.find<PlayView>();
        QTRY_VERIFY(view->shownForecast());
        QVERIFY(view->shownForecast()->end[1].pocketed);
        window.press(Qt::Key_Escape);
        QTest::mouseRelease(window.window().windowHandle(), Qt::LeftButton);
        QVERIFY(!matchIn(window).isRolling());
    }

    void theComputerTakesTheOtherTurns() {
        test::TableWindow window;
        window.trigger("play.computer");
        shoot(window, 0.06);
        QTRY_VERIFY_WITH_TIMEOUT(matchIn(window).position().turn == 2 && matchIn(window).isRolling(), 30'000);
    }

    void tunedPhysicsIsASettingAndNoEdit() {
        test::TableWindow window;
        window.find<NumberField>("physics.top_speed")->setValue(12);
        QVERIFY(!window.document().isModified());
        window.trigger("new.table");
        QCOMPARE(matchIn(window).constants().topSpeed, 12);
    }

    void aStoredSkillPicksTheNearestStrength() {
        test::TableWindow window;
        window.tabs().preferences().setValue("ultrapool/skill", 0.6);
        window.trigger("new.table");
        QVERIFY(window.find<QAction>("play.strength.good")->isChecked());
        window.trigger("play.strength.expert");
        QCOMPARE(window.tabs().preferences().value("ultrapool/skill").toDouble(), 1.0);
        QVERIFY(window.find<QAction>("play.computer")->isChecked());
    }
};

TRIPTYCH_TEST(PoolPlayTest)

} // namespace triptych::ultrapool

#include "play_test.moc"

#include <QApplication>
#include <QDockWidget>
