#include "editor/ultrapool/fairness/fairness_panel.h"
#include "editor/ultrapool/fairness/verdict_bar.h"
#include "editor/ultrapool/play/score_strip.h"
#include "tests/support/test.h"
#include "tests/support/window/table_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>

namespace triptych::ultrapool {

class FairnessTest : public QObject {
    Q_OBJECT

    static constexpr int kPatience = 120'000;

    /// Player 1 sinks player 2's only ball with the first shot.
    static QByteArray lopsided() {
        return "6 12 "
               "16\n**************\n*PP________PP*\n*PP2_1_____PP*\n*____________*\n*____________*\n*PP________PP*\n*"
               "PP________PP*\n**************\n";
    }

private slots:
    void anUnfairTableIsNamedWarnedOfAndMendedInOneStep() {
        // Two of player 2's balls lie before pockets, and many single moves mend that.
        const QByteArray bytes = "10 20 32\n"
                                 "**********************\n"
                                 "*PP________________PP*\n"
                                 "*PP________________PP*\n"
                                 "*_2_________B________*\n"
                                 "*____1_______________*\n"
                                 "*_________RR_____2___*\n"
                                 "*_________RR_________*\n"
                                 "*___1__B_______1_____*\n"
                                 "*_________________2__*\n"
                                 "*PP________________PP*\n"
                                 "*PP________________PP*\n"
                                 "**********************\n";
        test::TableWindow window(bytes);
        window.trigger("fairness.judge");
        QTRY_VERIFY_WITH_TIMEOUT(window.find<TableJudge>()->isFinished(), kPatience);
        QVERIFY(window.find<VerdictBar>()->sentence().startsWith("Unfair: player 1 wins"));
        QTRY_VERIFY(window.problemCodes().join(' ').contains(QRegularExpression("lopsided|first-move-wins")));

        window.press(Qt::SHIFT | Qt::Key_F7);
        QTRY_COMPARE_WITH_TIMEOUT(window.find<Balancer>()->state(), Balancer::State::Done, kPatience);
        QCOMPARE(window.text(), bytes);
        const QPoint to = window.find<Balancer>()->candidates().at(1).moves.at(0).to;
        window.press(Qt::Key_Right);
        QVERIFY(window.find<QAbstractButton>("candidates.2")->isChecked());
        window.press(Qt::Key_Left);
        QVERIFY(window.find<QAbstractButton>("candidates.1")->isChecked());
        window.find<QAbstractButton>("candidates.2")->click();
        window.press(Qt::Key_Return);
        QVERIFY(window.rows().split('|')[to.y()][to.x()].isDigit());
        QVERIFY(!window.find<QWidget>("candidates")->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(window.find<TableJudge>()->isFinished(), kPatience);
        QVERIFY(window.find<VerdictBar>()->sentence().startsWith("Fair"));
        QTRY_COMPARE(window.problemCodes(), QStringList());
        window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(window.text(), bytes);
    }

    void anEditEndsTheSearch() {
        test::TableWindow window(lopsided());
        window.trigger("fairness.makeFair");
        QVERIFY(window.find<QWidget>("candidates")->isVisible());
        window.click({6, 3});
        QCOMPARE(window.find<Balancer>()->state(), Balancer::State::Idle);
    }

    void ballsArePlacedOnATableWithNone() {
        test::TableWindow window(lopsided().replace("2_1", "___"));
        QTimer::singleShot(0, [] { qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept(); });
        window.trigger("fairness.place");
        QTRY_VERIFY_WITH_TIMEOUT(window.find<QAbstractButton>("candidates.apply")->isEnabled(), kPatience);
        window.find<QAbstractButton>("candidates.apply")->click();
        QCOMPARE(window.rows().count('1'), 3);
        QCOMPARE(window.rows().count('2'), 3);
    }

    void aTypicalGameIsPlayedToItsEnd() {
        test::TableWindow window(lopsided());
        window.trigger("fairness.judge");
        QTRY_VERIFY_WITH_TIMEOUT(window.find<TableJudge>()->isFinished(), kPatience);
        window.trigger("fairness.watch");
        QTRY_COMPARE_WITH_TIMEOUT(window.find<ScoreStrip>()->headline(), "Player 1 wins!", kPatience);
        QVERIFY(!window.document().isModified());
    }

    void eachPlayerHasAHeatMap() {
        test::TableWindow window(lopsided());
        window.trigger("fairness.judge");
        QTRY_VERIFY_WITH_TIMEOUT(window.find<TableJudge>()->isFinished(), kPatience);
        const auto* panel = window.find<FairnessPanel>();
        QVERIFY(panel->heatMap().isNull());
        window.trigger("fairness.heat");
        window.find<QComboBox>("fairness.heatPlayer")->setCurrentIndex(1);
        const QImage first = panel->heatMap();
        window.find<QComboBox>("fairness.heatPlayer")->setCurrentIndex(2);
        QVERIFY(!first.isNull() && first != panel->heatMap());
    }

    void judgingStartsAgainAfterAnEditAndStoppingKeepsItsFigures() {
        test::TableWindow window("2 4 16\n******\n*1__2*\n*____*\n******\n");
        window.trigger("fairness.judge");
        QTRY_VERIFY_WITH_TIMEOUT(window.problemCodes().contains("games-do-not-end"), kPatience);
        window.press(Qt::Key_0);
        window.drag({{0, 1}, {3, 1}});
        const auto* judge = window.find<TableJudge>();
        QVERIFY(!judge->tally());
        QTRY_VERIFY_WITH_TIMEOUT(judge->tally(), kPatience);
        window.trigger("fairness.judge");
        QVERIFY(judge->tally());
        QVERIFY(!window.problemCodes().contains("games-do-not-end"));
    }
};

TRIPTYCH_TEST(FairnessTest)

} // namespace triptych::ultrapool

#include "fairness_test.moc"
