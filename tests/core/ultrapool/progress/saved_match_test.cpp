#include "core/ultrapool/progress/saved_match.h"
#include "core/ultrapool/table/table.h"
#include "tests/support/test.h"

namespace triptych::ultrapool {

class SavedMatchTest : public QObject {
    Q_OBJECT

    static constexpr const char* kTable = "3 8 16\n**********\n*_______P*\n*1__2_3__*\n*_______P*\n**********\n";

    static SharedTableLayout layoutOf(const QByteArray& text) { return parseTable(Text(text))->layout; }
    static Match opened() {
        Match match;
        match.setTable(layoutOf(kTable));
        return match;
    }
    static Match afterTwoShots() {
        Match match = opened();
        for (const int ball : {0, 1}) {
            match.shoot({ball, {0.3, 1}});
            match.advance(100'000);
        }
        return match;
    }

private slots:
    void theKeyOfReleasedProgressStaysTheSame() {
        QCOMPARE(progressKey(*layoutOf(kTable), kMostPlayers).toHex(),
                 "dc9d8cd788a25ba8ef959e1f3dd3fd1622dc064067d77b5571a7c81484a37a59");
    }

    void theKeyFollowsTheCellsAndThePlayersAlone() {
        const QByteArray key = progressKey(*layoutOf(kTable), kMostPlayers);
        QCOMPARE(progressKey(*layoutOf(QByteArray(kTable).replace("16", "32").replace('\n', "\r\n")), 3), key);
        QVERIFY(progressKey(*layoutOf(kTable), 2) != key);
        QVERIFY(progressKey(*layoutOf(QByteArray(kTable).replace("1__2", "1_B2")), kMostPlayers) != key);
    }

    void aResumedMatchGoesOnAndBack() {
        const Match played = afterTwoShots();
        Match resumed = opened();
        QVERIFY(resumeMatch(resumed, saveMatch(played)));
        QVERIFY(resumed.balls() == played.balls());
        QCOMPARE(resumed.position().turn, 3);
        QCOMPARE(shotsOf(resumed, 1), 1);
        resumed.takeBack();
        resumed.takeBack();
        QVERIFY(resumed.balls() == opened().balls());
    }

    void damagedBytesAreRefusedOrGiveAGameThatCanGoOn() {
        const QByteArray saved = saveMatch(afterTwoShots());
        int refused = 0;
        for (qsizetype at = 0; at < saved.size(); ++at) {
            for (const QByteArray& damaged : {saved.first(at), QByteArray(saved).replace(at, 2, "\x7f\xff")}) {
                Match match = opened();
                refused += resumeMatch(match, damaged) ? 0 : 1;
                QVERIFY(match.position().ballsLeft(match.position().turn) > 0);
                for (const BallState& ball : match.balls())
                    QVERIFY(std::abs(ball.position.x()) < 10 && std::abs(ball.position.y()) < 10 && ball.radius > 0);
            }
        }
        QVERIFY(refused > saved.size());
    }
};

TRIPTYCH_TEST(SavedMatchTest)

} // namespace triptych::ultrapool

#include "saved_match_test.moc"
