#include "core/colorban/checks/checks.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

namespace triptych::colorban {

using namespace fixtures;

class ChecksTest : public QObject {
    Q_OBJECT

    static QByteArray sound(const QByteArray& notes = {}) { return colorbanMap("#####/#@$.#/#####", notes); }
    static QByteArray room(const QByteArray& row) { return colorbanMap("#######/" + row + "/#######"); }
    static QByteArray enveloped(const QByteArray& members) { return "/{\n" + members + "\n/}\n" + sound(); }
    /// The problems less the original player's traps, which most of these small files have. They have their own test.
    static Problems faultsOf(const CollectionSnapshot& snapshot, const std::stop_token& stop = {}) {
        const QStringList traps{"no-game", "no-playpath-title", "no-rules-text"};
        Problems problems = check(snapshot, stop);
        std::erase_if(problems, [&](const Problem& problem) { return traps.contains(problem.code); });
        return problems;
    }

private slots:
    void aFaultIsFoundAndItsFixMendsIt_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("line");
        QTest::addColumn<bool>("fixable");
        const auto row = [](const char* code, const QByteArray& text, int line, bool fixable = false) {
            QTest::newRow(code) << text << code << line << fixable;
        };
        row("no-hero", room("#$.#"), 1);
        row("cannot-win", room("#aA2#"), 1);
        row("box-count", room("#@$$.#"), 1);
        row("wall-gap", colorbanMap("##-##/#.@$#/#####"), 2, true);
        row("out-of-play", room("#@$..#$-"), 3, true);
        row("unknown-symbol", room(" #@$.#"), 3, true);
        row("lone-dot", room("# & . #"), 3, true);
        row("ground-order", room("# a A 1J #"), 3, true);
        row("crowded-cell", room("# a BA 1 #"), 3, true);
        row("lone-wall", "#\n#####\n#@$.#\n#####\n", 1, true);
        row("loose-directive", sound("::: Title = x\n"), 6, true);
        row("early-credit", room(":::title=x/#@$.#"), 3, true);
        row("no-board-end", ":::map\n#####\n#@$.#\n#####\n", 1, true);
        row("late-directive", sound(":::context_akey=flocks\n"), 6);
        row("directive-in-playpath", sound(":::playpath\nr\n:::dress\n"), 8, true);
        row("playpath-stops", sound(":::playpath\nrr\n"), 6, true);
        row("playpath-no-win", colorbanMap("######/#@$-.#/######", ":::solpath=1\nr\n"), 6, true);
        row("playpath-counts", sound(":::optpath=1.0\nr\n"), 6, true);
        row("duplicate-key", sound() + ":::map=map_0\n###\n#&#\n###\n:::board_end\n", 6, true);
        row("duplicate-level", sound() + "\n:::map_end\n ###\n #.#\n #$#\n #@#\n ###\n", 8);
        row("bad-reference", colorbanMap(":::akey=nowhere"), 2);
        row("unknown-album", room(":::context_akey=nowhere/#@$.#"), 3);
        row("missing-image", sound(":::dress\n:::image=@=//none.png\n"), 7);
        row("web-image", sound(":::dress\n:::image=@=https://example.org/a.png\n"), 7);
        row("trailing-comma", enveloped("/, a b"), 2, true);
        row("envelope-syntax", enveloped("oops"), 2);
        row("built-in-key", enveloped(R"("games": {"sokoban": {}})"), 2);
        row("bad-basekey", enveloped(R"("games": {"g": {"basekey": "g"}})"), 2);
        row("unsure-rules", enveloped(R"("games": {"g": {}})"), 2);
        row("bad-rule", enveloped(R"("basekey": "sokoban", "interact": {"hero_a": {"box_a": "kick"}})"), 2);
    }
    void aFaultIsFoundAndItsFixMendsIt() {
        QFETCH(QByteArray, text);
        QFETCH(QString, code);
        const CollectionSnapshot snapshot(parsed(text), "/nowhere/maps.txt");
        const Problems problems = faultsOf(snapshot);
        QCOMPARE(test::codes(problems), {code});
        QTEST(static_cast<int>(Text(text).positionOf(problems[0].span.begin).line), "line");
        QTEST(!problems[0].fixes.empty(), "fixable");
        for (const Fix& fix : problems[0].fixes)
            QVERIFY(!test::codes(faultsOf(snapshot.with(snapshot.collection().edited(fix.edits())))).contains(code));
    }

    void aSoundMapWithAHintHasNoProblem() {
        QCOMPARE(test::codes(faultsOf(
                     CollectionSnapshot(parsed(colorbanMap("######/#@$-.#/######", ":::playpath=Hint\nr\n"))))),
                 {});
    }

    void aBlankLineInABoardIsNamedAndMended() {
        const Collection collection = parsed("#####\n#@$.#\n\n#   #\n#####\n");
        const Problems problems = faultsOf(CollectionSnapshot(collection));
        const auto split = std::ranges::find(problems, "split-board", &Problem::code);
        QVERIFY(split != problems.end());
        QCOMPARE(test::codes(faultsOf(CollectionSnapshot(collection.edited(split->fixes.at(0).edits())))), {});
    }

    void aDuplicateIsFoundWithThePlayerElsewhereAndOtherDecoration() {
        const QByteArray text = "######\n#@ $.#\n######\n\n########\n##.$@ ##\n########\n\n######\n#@$ .#\n######\n";
        const Problems problems = faultsOf(CollectionSnapshot(parsed(text)));
        QCOMPARE(test::codes(problems), {"duplicate-level"});
        QCOMPARE(problems[0].place.item, 1);
    }

    void aProblemHasItsMapAndCell() {
        const Problems problems = faultsOf(CollectionSnapshot(parsed(room("#@$-.#") + room("#@$.?#"))));
        QCOMPARE(problems.at(0).place.item, 1);
        QCOMPARE(problems.at(0).place.cells, QRect(4, 1, 1, 1));
    }

    void aFloodOfOneKindDoesNotHideAnother() {
        const QByteArray flood = room("#@$." + QByteArray(100, '?') + '#').repeated(101);
        const QStringList codes = test::codes(faultsOf(CollectionSnapshot(parsed(flood + room("#$.#")))));
        QCOMPARE(codes.count("unknown-symbol"), 10'000);
        QCOMPARE(codes.count("too-many"), 1);
        QCOMPARE(codes.back(), "no-hero");
    }

    void aMissingSkinIsOneProblem() {
        const test::ScratchFolder root;
        root.write("def/skins/other/box_x.png", "");
        const auto problems = [&] { return faultsOf(CollectionSnapshot(parsed(sound()), root.path("maps.txt"))); };
        QCOMPARE(test::codes(problems()), {"missing-image"});
        QCOMPARE(problems()[0].message, "The skin def/skins/default is missing.");
        root.write("def/skins/default/box_x.png", "");
        QCOMPARE(problems().size(), 4U);
    }

    void aStopEndsTheCheck() {
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(test::codes(faultsOf(CollectionSnapshot(parsed(room("#$.#"))), stop.get_token())), {});
    }
};

TRIPTYCH_TEST(ChecksTest)

} // namespace triptych::colorban

#include "checks_test.moc"
