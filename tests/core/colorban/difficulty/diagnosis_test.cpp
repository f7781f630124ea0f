#include "core/colorban/albums/catalogue.h"
#include "core/colorban/diagnosis/map_analysis.h"
#include "core/colorban/diagnosis/shortage.h"
#include "tests/core/colorban/solver/positions.h"
#include "tests/support/test.h"

namespace triptych::colorban {

class DiagnosisTest : public QObject {
    Q_OBJECT

    using Points = std::vector<QPoint>;

    static MapAnalysis analyzed(const QString& rows, const QString& game = "sokoban") {
        return analyzeMap(sketchBoard(rows), builtInGame(game), {}, 0);
    }

private slots:
    void theSmallestReasonIsGiven_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<Points>("cells");
        QTest::newRow("corner") << "######|#$   #|# @$.#|#  . #|######" << "sokoban" << "This box can reach no goal."
                                << Points{{1, 1}};
        QTest::newRow("lock") << "########|# .$$. #|#  @ $.#|#      #|########" << "sokoban"
                              << "These two boxes lock each other." << Points{{3, 1}, {4, 1}};
        QTest::newRow("wall") << "###########|#.$ $ $ . #|#  @ $ .. #|#         #|###########" << "sokoban"
                              << "These 3 boxes have only 2 goals between them." << Points{{2, 1}, {4, 1}, {6, 1}};
        QTest::newRow("closed room") << "##########|#@$.# $. #|##########" << "sokoban"
                                     << "The player cannot get in here." << Points{{6, 1}};
        QTest::newRow("wrong side") << "########|#.@$   #|# ######|#$######|#.######|###" << "sokoban"
                                    << "This box can reach no goal." << Points{{3, 1}};
        QTest::newRow("stuck in the door") << "##########|#@  ##   #|# $ ** $.#|# . ##   #|##########" << "sokoban"
                                           << "The player cannot get in here." << Points{{4, 2}, {5, 2}};
        QTest::newRow("spare goal") << "#@$..#" << "sokoban" << "There are more goals than boxes."
                                    << Points{{3, 0}, {4, 0}};
        QTest::newRow("no player") << "# $.#" << "sokoban" << "There is no player." << Points{};
        QTest::newRow("pull") << "######|#@ $.#|######" << "co_sokoban" << "This box can reach no target."
                              << Points{{3, 1}};
        QTest::newRow("order") << "###########|#@ A B 2 1#|###########" << "colorban"
                               << "No hero can get in here." << Points{{3, 1}, {5, 1}};
    }

    void theSmallestReasonIsGiven() {
        const QFETCH(QString, rows);
        const QFETCH(QString, game);
        const QFETCH(QString, sentence);
        const QFETCH(Points, cells);
        const LossReason why = analyzed(rows, game).why.value();
        QCOMPARE(lossSentence(why, isSpokenOfAsSokoban(sketchBoard(rows), builtInGame(game))), sentence);
        QCOMPARE(why.cells, cells);
    }

    void aShortageIsNeverFoundOnAMapThatCanBeWon() {
        QRandomGenerator random(18);
        int found = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const Game game = trial % 2 == 0 ? randomGame(random) : builtInGame("flockmasters");
            const Board board = randomBoard(random, game);
            const Engine start(board, game);
            if (start.heroes().empty() || !findShortage(start))
                continue;
            ++found;
            QVERIFY2(solve(start, workLimited(2000)).verdict != Verdict::Solved, picture(board));
        }
        QVERIFY(found > 20);
    }

    void everyLostMapHasAReasonAndTrimmingKeepsTheOthersAsHard() {
        QRandomGenerator random(19);
        int trimmed = 0;
        for (int trial = 0; trial < 80; ++trial) {
            const Game game = trial % 2 == 0 ? builtInGame("sokoban") : randomGame(random);
            const Board board = trial % 2 == 0 ? randomSokoban(random) : randomBoard(random, game);
            const MapAnalysis analysis = analyzeMap(board, game, {.positions = 5000}, 0);
            QCOMPARE(analysis.why.has_value(), analysis.rating.verdict == Verdict::Unsolvable);
            if (analysis.needless.isEmpty())
                continue;
            ++trimmed;
            const Rating after = rate(withoutNeedless(board, analysis.needless), game);
            QVERIFY2(after.verdict == Verdict::Solved, picture(board));
            QVERIFY2(analysis.rating.isEstimate || after.fewestChanges == analysis.rating.fewestChanges,
                     picture(board));
        }
        QVERIFY(trimmed > 10);
    }

    void aBoxOutOfTheWayAndADeadEndAreNeedless() {
        const Needless needless = analyzed("#######|#@$ .*#|# #####|###").needless;
        QCOMPARE(needless.boxes, (Points{{5, 1}}));
        QCOMPARE(needless.floor, (Points{{1, 2}}));
    }

    void aBoxAtHomeThatIsInTheWayIsNeeded() {
        const MapAnalysis analysis = analyzed("#########|#       #|#@$ *  .#|#       #|#########");
        QCOMPARE(analysis.rating.fewestChanges, 1);
        QCOMPARE(analysis.needless.boxes, Points{});
    }
};

TRIPTYCH_TEST(DiagnosisTest)

} // namespace triptych::colorban

#include "diagnosis_test.moc"
