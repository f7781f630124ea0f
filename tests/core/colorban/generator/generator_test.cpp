#include "core/colorban/authoring/game_edits.h"
#include "core/colorban/diagnosis/needless.h"
#include "core/colorban/generator/breeding/room.h"
#include "core/colorban/generator/generated_text.h"
#include "core/colorban/generator/generator.h"
#include "core/colorban/generator/kept_levels.h"
#include "core/colorban/generator/selection.h"
#include "core/colorban/levels/replay.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

#include <set>

namespace triptych::colorban {
namespace {

GenerateRequest smallRequest(const Game& game, int count = 2) {
    return {.game = game, .size = {8, 7}, .boxes = 3, .count = count, .workLimit = size_t{500'000} * count};
}

std::multiset<int> boxColoursOf(const Board& board) {
    std::multiset<int> colours;
    for (const Mover& mover : moversOf(board)) {
        if (mover.breed.race == Race::Box)
            colours.insert(mover.breed.colour);
    }
    return colours;
}

Verdict verdictIn(const Board& board, const Game& game) {
    return solve(Engine(board, game), workLimited(1'000'000)).verdict;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

    const Game m_sokoban = builtInGame("sokoban");
    const CollectionSnapshot m_noFile{fixtures::parsed({})};
    const Board m_drawn = fixtures::boardOf("#######/#$---$#/#-.#.-#/#--@--#/#-----#/#######");

private slots:
    void sokobanLevelsAreDeepAndHaveNothingNeedless() {
        const std::vector<GeneratedLevel> levels = generateLevels(smallRequest(m_sokoban, 4));
        QCOMPARE(levels.size(), 4U);
        QVERIFY(std::ranges::is_sorted(levels, std::greater(), &GeneratedLevel::difficulty));
        for (const GeneratedLevel& level : levels) {
            QVERIFY(level.board.cells.width() <= 8 && level.board.cells.height() <= 7);
            QCOMPARE(boxColoursOf(level.board).count(kBlack), 3U);
            const Rating rating = rate(level.board, m_sokoban);
            QCOMPARE(rating.fewestChanges.value_or(-1), level.counts.changes);
            QVERIFY(level.runs() >= 8);
            QVERIFY(findNeedless(level.board, m_sokoban, rating).isEmpty());
        }
    }

    void aSeedRepeatsOnAnyNumberOfThreads() {
        const auto boards = [&](int threads, quint32 seed) {
            GenerateRequest request = smallRequest(m_sokoban);
            request.threads = threads;
            request.seed = seed;
            return generatedText(generateLevels(request), m_noFile, "sokoban")->bytes();
        };
        QCOMPARE(boards(3, 5), boards(1, 5));
        QVERIFY(boards(1, 6) != boards(1, 5));
    }

    void everyGameGetsLevelsThatNeedItsRules_data() {
        QTest::addColumn<QString>("key");
        for (const QString& key : Catalogue::builtIn().gameKeys())
            QTest::newRow(qPrintable(key)) << key;
    }

    void everyGameGetsLevelsThatNeedItsRules() {
        QFETCH(QString, key);
        const Game game = builtInGame(key);
        GenerateRequest request = smallRequest(game, 1);
        request.workLimit = 1'500'000;
        const std::vector<GeneratedLevel> levels = generateLevels(request);
        QCOMPARE(levels.size(), 1U);
        QVERIFY(levels.front().counts.interactions >= 6);
        QCOMPARE(verdictIn(levels.front().board, m_sokoban) == Verdict::Solved, playAlike(game, m_sokoban));

        const Text text = generatedText(levels, m_noFile, key).value();
        QCOMPARE(text.bytes().contains(":::"), key != "sokoban");
        const CollectionSnapshot written{Collection(text)};
        const Level level = written.level(0);
        QVERIFY(playAlike(level.game, game));
        const Map& map = written.collection().map(0);
        QVERIFY(replay(level.board, level.game, map.playpaths.at(0).moves, map.isPlain()).play.isWon());
    }

    void aHomeMadeGameTravelsWithItsLevels() {
        const CollectionSnapshot source{fixtures::parsed("/{\n\"games\": {\"hop\": {\"basekey\": \"sokoban\", "
                                                         "\"interact\": {\"hero_c\": {\"box_d\": \"leap\"}}}}\n/}\n")};
        const Game game = source.catalogue().game("hop").value();
        const std::vector<GeneratedLevel> levels = generateLevels(smallRequest(game, 1));
        QCOMPARE(levels.size(), 1U);
        QCOMPARE(verdictIn(levels.front().board, m_sokoban), Verdict::Unsolvable);
        const CollectionSnapshot written{Collection(generatedText(levels, source, "hop").value())};
        QVERIFY(playAlike(written.level(0).game, game));
    }

    void keptLevelsOfTwoGamesEachKeepTheirOwn() {
        std::vector<KeptLevel> kept;
        for (const char* key : {"sokoban", "co_sokoban"})
            kept.push_back({generateLevels(smallRequest(builtInGame(key), 1)).at(0), key});
        const CollectionSnapshot written{Collection(collectionOfKeptLevels(kept).value())};
        QCOMPARE(fixtures::titlesOf(written.collection()), (QStringList{"Generated 1", "Generated 2"}));
        QVERIFY(namedAlbum(written.collection().envelope()->top).exists());
        QVERIFY(playAlike(written.level(0).game, m_sokoban));
        QCOMPARE(written.level(1).game.key, "co_sokoban");
    }

    void theBoxesHaveTheWantedColours() {
        GenerateRequest request = smallRequest(builtInGame("colorban"), 1);
        request.colours = 3;
        QCOMPARE(boxColoursOf(generateLevels(request).at(0).board), (std::multiset{1, 2, 3}));
    }

    void manyBoxesGiveALevelToo() {
        const GenerateRequest request{
            .game = m_sokoban, .size = {16, 14}, .boxes = 14, .count = 1, .workLimit = 4'000'000};
        QCOMPARE(boxColoursOf(generateLevels(request).at(0).board).size(), 14U);
    }

    void aWantedDifficultyIsMet() {
        for (const double difficulty : {35.0, 55.0}) {
            GenerateRequest request = smallRequest(m_sokoban);
            request.difficulty = difficulty;
            request.workLimit = 6'000'000;
            const std::vector<GeneratedLevel> levels = generateLevels(request);
            QCOMPARE(levels.size(), 2U);
            for (const GeneratedLevel& level : levels)
                QVERIFY(std::abs(rate(level.board, m_sokoban).difficulty.value_or(-99) - difficulty) <= 5);
        }
    }

    void wallsAreSymmetricIfAsked() {
        for (const Symmetry symmetry : {Symmetry::Mirror, Symmetry::HalfTurn}) {
            GenerateRequest request = smallRequest(m_sokoban, 1);
            request.symmetry = symmetry;
            const generator::Room room = generator::roomOf(generateLevels(request).at(0).board);
            for (const QPoint point : generator::floorOf(room)) {
                const int y = symmetry == Symmetry::Mirror ? point.y() : room.height() - 1 - point.y();
                QVERIFY(!(room[{room.width() - 1 - point.x(), y}].hasBlackWall()));
            }
        }
    }

    void aDrawnRoomKeepsItsWalls() {
        for (const bool keepsTargets : {false, true}) {
            GenerateRequest request = smallRequest(m_sokoban);
            request.room = m_drawn;
            request.keepsTargets = keepsTargets;
            QVERIFY(checkRequest(request));
            const std::vector<GeneratedLevel> levels = generateLevels(request);
            QCOMPARE(levels.size(), 2U);
            for (const GeneratedLevel& level : levels) {
                QVERIFY(generator::roomOf(level.board) == generator::roomOf(m_drawn));
                QCOMPARE(boxColoursOf(level.board).size(), keepsTargets ? 2U : 3U);
            }
        }
    }

    void aTinySizeGivesTheFewLevelsThatThereAre() {
        const GenerateRequest request{.game = m_sokoban, .size = {5, 3}, .boxes = 1, .count = 3, .workLimit = 100'000};
        QCOMPARE(generateLevels(request).size(), 1U);
    }

    void anImpossibleRequestIsRefused() {
        QVERIFY(!checkRequest({.game = m_sokoban, .size = {4, 4}, .boxes = 3}));
        QVERIFY(!checkRequest({.game = m_sokoban, .boxes = 2, .colours = 3}));
        QVERIFY(!checkRequest({.game = Game()}));
    }

    void aCancelEndsTheRun() {
        std::stop_source cancel;
        int reported = 0;
        GenerateRequest request = smallRequest(m_sokoban, 50);
        request.threads = 1;
        const auto levels = generateLevels(request, cancel.get_token(), [&](const GeneratedLevel&) {
            ++reported;
            cancel.request_stop();
        });
        QCOMPARE(levels.size(), 1U);
        QCOMPARE(reported, 1);
    }

    void aTurnedRoomWithOneMoreWallIsAlike() {
        QVERIFY(generator::areAlike(m_drawn, fixtures::boardOf("######/#$--##/#-.--#/#-#@-#/#-.--#/#$---#/######")));
        QVERIFY(!generator::areAlike(m_drawn, fixtures::boardOf("#######/#..####/#-$$-@#/#--#--#/#######")));
    }
};

TRIPTYCH_TEST(GeneratorTest)

} // namespace triptych::colorban

#include "generator_test.moc"
