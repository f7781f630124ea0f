#include "core/colorban/checks/checks.h"
#include "core/colorban/identity/level_key.h"
#include "core/colorban/rules/play.h"
#include "core/colorban/solver/store/judge.h"
#include "core/colorban/suggestions/improve.h"
#include "core/colorban/suggestions/soundness.h"
#include "core/colorban/suggestions/suggest.h"
#include "core/colorban/suggestions/suggestion_words.h"
#include "core/colorban/suggestions/suggestions_text.h"
#include "core/colorban/writer/map_edits.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

#include <cmath>

namespace triptych::colorban {
namespace {

const QByteArray kTwoBoxes = "#######\n#  .  #\n# $#$ #\n#  @ .#\n#     #\n#######\n";
const QByteArray kCornered = "######\n#$   #\n# @ .#\n#    #\n######\n";

CollectionSnapshot snapshotOf(const QByteArray& text) {
    return CollectionSnapshot(fixtures::parsed(text));
}

SuggestRequest requestFor(const QByteArray& text, std::optional<Want> want = {}) {
    SuggestRequest request = suggestRequestFor(snapshotOf(text), 0);
    request.want = want;
    return request;
}

/// Returns a collection with the board of `kTwoBoxes` in blue, in that game.
QByteArray blueMapIn(const QByteArray& game, const QByteArray& definitions = {}) {
    Board board = requestFor(kTwoBoxes).board;
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        for (const Breed piece : board.cells[point].pieces()) {
            if (piece != kBlackWall)
                board.cells[point] = board.cells[point].with(Breed::of(piece.race, 1));
        }
    });
    return "/{\n" + definitions + "\"collection\": {\"akey\": \"" + game + "\"}\n/}\n\n" + mapText({board}, false);
}

QByteArrayList keysOf(const Suggestions& found) {
    QByteArrayList keys;
    for (const Suggestion& suggestion : found.best)
        keys << suggestion.key;
    return keys;
}

/// Returns what is wrong with the suggestions, or nothing.
QString faultOf(const Suggestions& found, const SuggestRequest& request) {
    QSet<QByteArray> levels;
    double lastMerit = std::numeric_limits<double>::max();
    for (const Suggestion& suggestion : found.best) {
        Play play(suggestion.board, request.game);
        if (play.isWon() || !play.replay(suggestion.rating.moves) || !play.isWon())
            return "The solution does not win.";
        const std::optional<double> difficulty = rate(suggestion.board, request.game).difficulty;
        if (!difficulty || difficulty != suggestion.rating.difficulty)
            return "The difficulty is not the usual rating's.";
        const double merit = found.meritOf(*difficulty);
        if (merit > std::exchange(lastMerit, merit))
            return "The best does not come first.";
        if ((found.want == Want::Harder || found.want == Want::Easier) &&
            merit <= found.meritOf(rate(request.board, request.game).difficulty.value_or(0)))
            return "It is no better than the original.";
        if (std::ranges::any_of(suggestion.cells, [&](QPoint cell) { return request.locked.contains(cell); }))
            return "It changes a locked cell.";
        levels.insert(levelKey(suggestion.board, request.game));
    }
    return found.best.empty() ? "There are none." : levels.size() < std::ssize(found.best) ? "Two are the same." : "";
}

} // namespace

class SuggestionsTest : public QObject {
    Q_OBJECT

private slots:
    void eachHasOneChangeAndServesTheWant_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("sokoban") << kTwoBoxes;
        for (const char* game : {"colorban", "pullpush", "flocks", "monkeyban"})
            QTest::newRow(game) << blueMapIn(game);
    }

    void eachHasOneChangeAndServesTheWant() {
        QFETCH(const QByteArray, text);
        QCOMPARE(snapshotOf(text).level(0).fault(), "");
        // In some games the board cannot be won as it is, so the test begins from a variant that can.
        SuggestRequest request = requestFor(text, Want::Winnable);
        request.count = 1000;
        const Suggestions winnable = suggest(request);
        QVERIFY(!winnable.best.empty());
        request.board = winnable.best[winnable.best.size() / 2].board;
        request.count = 4;
        for (const Want want : {Want::Winnable, Want::Harder, Want::Easier}) {
            request.want = want;
            const Suggestions found = suggest(request);
            QCOMPARE(faultOf(found, request), "");
            QCOMPARE(found.tried, found.total);
            for (const Suggestion& suggestion : found.best) {
                const Alteration alteration = suggestion.alteration.value();
                QVERIFY(suggestion.board == altered(request.board, alteration));
                QCOMPARE(std::ssize(suggestion.cells), alteration.kind == Alteration::Kind::MovePiece ? 2 : 1);
            }
        }
    }

    void theWantFollowsFromTheVerdict() {
        QCOMPARE(suggest(requestFor(kTwoBoxes)).want, Want::Harder);
        const Suggestions mended = suggest(requestFor(kCornered));
        QCOMPARE(mended.want, Want::Winnable);
        QCOMPARE(faultOf(mended, requestFor(kCornered)), "");
        QVERIFY(changeInWords(mended.best.front()).startsWith(u"Move the box from (1,\u00a01) to"));

        const Suggestions none = suggest(requestFor(kCornered, Want::Harder));
        QVERIFY(none.best.empty());
        QCOMPARE(whyNoSuggestions(none), "The level cannot be won, so make it winnable first.");
    }

    void aVariantStaysClosedAndUnwon() {
        const SuggestRequest request = requestFor("#######\n#@$ .##\n#######\n");
        const auto isSound = [&](const Alteration& alteration) {
            return isSoundVariant(altered(request.board, alteration), request.board, request.game);
        };
        using Kind = Alteration::Kind;
        QVERIFY(isSound({Kind::RemoveWall, kBlackWall, {5, 1}}));
        QVERIFY(!isSound({Kind::RemoveWall, kBlackWall, {0, 1}}));
        QVERIFY(!isSound({Kind::RemoveWall, kBlackWall, {3, 0}}));
        QVERIFY(isSound({Kind::MovePiece, {Race::Box}, {2, 1}, {3, 1}}));
        QVERIFY(!isSound({Kind::MovePiece, {Race::Box}, {2, 1}, {4, 1}}));
    }

    void eachWallHasItsEffect() {
        const auto effects = [](const QByteArray& text) {
            const Suggestions found = suggest(requestFor(text));
            QMap<int, WallEffect::Kind> byColumn;
            for (const WallEffect& effect : found.walls)
                byColumn[effect.cell.x()] = effect.kind;
            return found.hasAllWalls ? byColumn : QMap<int, WallEffect::Kind>();
        };
        using Effects = QMap<int, WallEffect::Kind>;
        QCOMPARE(effects("#######\n#@$ . #\n#######\n"),
                 (Effects{{3, WallEffect::Kind::Lost}, {5, WallEffect::Kind::Same}}));
        QCOMPARE(effects("######\n#@$#.#\n######\n"), (Effects{{3, WallEffect::Kind::Winnable}}));
    }

    void aWallsMarkAgreesWithItsSuggestion() {
        SuggestRequest request = requestFor(kTwoBoxes, Want::Harder);
        request.count = 200;
        const Suggestions found = suggest(request);
        int compared = 0;
        for (const Suggestion& suggestion : found.best) {
            const auto effect = std::ranges::find(found.walls, suggestion.cells.front(), &WallEffect::cell);
            if (suggestion.cells.size() != 1 || effect == found.walls.end() || effect->kind != WallEffect::Kind::Harder)
                continue;
            QCOMPARE(effect->amount, std::round(suggestion.rating.difficulty.value_or(0)) -
                                         std::round(found.original.difficulty.value_or(0)));
            ++compared;
        }
        QVERIFY(compared > 0);
    }

    void theHardestStartKeepsTheRoom() {
        const SuggestRequest request = requestFor(kTwoBoxes, Want::Start);
        const Suggestions found = suggest(request);
        QCOMPARE(faultOf(found, request), "");
        QVERIFY(found.best.front().rating.difficulty > found.original.difficulty);
        for (const Suggestion& suggestion : found.best) {
            for (const QPoint cell : suggestion.cells)
                QCOMPARE(suggestion.board.cells[cell].fixture(), request.board.cells[cell].fixture());
        }
    }

    void lockedCellsStay() {
        for (const Want want : {Want::Winnable, Want::Start}) {
            SuggestRequest request = requestFor(kTwoBoxes, want);
            request.locked = Selection(QRect(0, 0, 3, 6));
            QCOMPARE(faultOf(suggest(request), request), "");
            request.workLimit = 30'000;
            QCOMPARE(faultOf(keepImproving(request), request), "");
        }
    }

    void aSeedAndAWorkLimitRepeatWithAnyThreads() {
        SuggestRequest request = requestFor(kTwoBoxes);
        request.workLimit = 1'000;
        for (const auto search : {suggest, keepImproving}) {
            request.threads = 1;
            const Suggestions alone = search(request, {}, {});
            QVERIFY(!alone.best.empty());
            QVERIFY(alone.tried != alone.total);
            request.threads = 3;
            const Suggestions together = search(request, {}, {});
            QCOMPARE(keysOf(together), keysOf(alone));
            QCOMPARE(together.tried, alone.tried);
        }
    }

    void theyStreamAndStopOnACancel() {
        std::stop_source stop;
        const Suggestions found = suggest(requestFor(kTwoBoxes), stop.get_token(), [&](const Suggestions& soFar) {
            if (!soFar.best.empty())
                stop.request_stop();
        });
        QVERIFY(!found.best.empty());
        QVERIFY(found.tried < found.total);
    }

    void aClimbGetsFurtherThanOneChange() {
        SuggestRequest request = requestFor(kTwoBoxes);
        const Suggestions oneChange = suggest(request);
        request.workLimit = 300'000;
        const Suggestions climbed = keepImproving(request);
        QCOMPARE(faultOf(climbed, request), "");
        QVERIFY(climbed.best.front().rating.difficulty > oneChange.best.front().rating.difficulty);
    }

    void theCollectionKeepsTheGameAndHoldsSolutions_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("isPlain");
        QTest::newRow("sokoban") << kTwoBoxes + "Title: Two\nAuthor: Me\n" << true;
        QTest::newRow("pullpush") << blueMapIn("pullpush") << false;
        QTest::newRow("home-made")
            << blueMapIn("mine", "\"games\": {\"mine\": {\"basekey\": \"colorban\", \"DEEPNESS_LIMIT\": 2}},") << false;
    }

    void theCollectionKeepsTheGameAndHoldsSolutions() {
        QFETCH(const QByteArray, text);
        QFETCH(const bool, isPlain);
        const CollectionSnapshot source = snapshotOf(text);
        QCOMPARE(source.level(0).fault(), "");
        std::vector<SuggestedMap> variants;
        for (const Suggestion& suggestion : suggest(requestFor(text, Want::Winnable)).best)
            variants.push_back({0, suggestion});
        const QByteArray bytes = suggestionsText(source, variants).value().bytes();
        QCOMPARE(!bytes.contains(":::"), isPlain);

        const CollectionSnapshot written = snapshotOf(bytes);
        QCOMPARE(written.collection().size(), 10);
        QCOMPARE(test::codes(check(written)), QStringList());
        for (int index = 0; index < written.collection().size(); ++index) {
            const Level level = written.level(index);
            QVERIFY(level.board == variants[index].suggestion.board);
            QVERIFY(level.game == source.level(0).game);
            QCOMPARE(bestWinner(level.board, level.game, storedMoves(written, index)), 0);
            QCOMPARE(written.collection().map(index).credit("author"), source.collection().map(0).credit("author"));
        }
    }
};

TRIPTYCH_TEST(SuggestionsTest)

} // namespace triptych::colorban

#include "suggestions_test.moc"
