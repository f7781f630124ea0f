#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/authoring/dress_edits.h"
#include "core/colorban/authoring/game_edits.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/rules/rules_in_words.h"
#include "core/colorban/writer/note_edits.h"
#include "core/text/file_io.h"
#include "tests/core/colorban/authoring/snapshots.h"
#include "tests/support/scratch_folder.h"

namespace triptych::colorban {

using namespace fixtures;

/// The traps of the original player: each is found and mended, and the editor's own changes fall into none.
class PlayerTrapsTest : public QObject {
    Q_OBJECT

    static QByteArray room(const QByteArray& notes = {}) { return colorbanMap("#####/#aA1#/#####", notes); }
    static QByteArray envelope(const QByteArray& members) { return "/{\n" + members + "\n/}\n"; }
    static QByteArray named(const QByteArray& notes = {}) {
        return envelope(R"("collection": {"akey": "colorban"})") + room(notes);
    }
    /// The text as a collection that the album "mine" lists. Missing images are no concern here.
    static CollectionSnapshot listed(const test::ScratchFolder& folder, const QByteArray& text) {
        folder.write("def/albums/mine/album.txt",
                     envelope(R"("albums": {"mine": {"gkey": "colorban", "collections": [{}]}})"));
        return snapshotOf(text, folder.write("def/albums/mine/collections/default/maps.txt", text));
    }
    static Problems trapsOf(const CollectionSnapshot& snapshot) {
        Problems problems = check(snapshot);
        std::erase_if(problems, [](const Problem& problem) { return problem.code == "missing-image"; });
        return problems;
    }
    static QStringList trapCodes(const CollectionSnapshot& snapshot) { return test::codes(trapsOf(snapshot)); }

private slots:
    void aTrapIsFoundAndItsFixMendsIt_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("isListed");
        const auto row = [](const char* code, const QByteArray& text, bool isListed = false) {
            QTest::newRow(code) << text << code << isListed;
        };
        const QByteArray words = ":::dress=red\n:::title=Red\n:::rules=Push.\n";
        row("no-game", room());
        row("album-not-loaded", envelope(R"("collection": {"akey": "leappush"})") + room());
        row("listed-elsewhere", envelope(R"("albums": {"whirly": {}}, "collection": {"akey": "whirly"})") + room(),
            true);
        row("listed-image", room(words + ":::image=A=//box.png\n"), true);
        row("no-rules-text", named(":::dress=red\n:::title=Red\n"));
        row("no-dress-title", named(":::dress=red\n:::rules=Push.\n"));
        row("no-playpath-title", named(":::playpath\nR\n"));
        row("hidden-page-image", named(words + ":::back_image=a.png\n:::center_image=b.png\n"));
        row("backslash-n", named(":::title=C:\\\\new\n"));
        row("album-not-offered", envelope(R"("albums": {"other": {"gkey": "whirly", "collections": [{}]}})"), true);
    }
    void aTrapIsFoundAndItsFixMendsIt() {
        QFETCH(QByteArray, text);
        QFETCH(QString, code);
        QFETCH(bool, isListed);
        const test::ScratchFolder folder;
        const CollectionSnapshot snapshot = !isListed ? snapshotOf(text)
                                            : text.contains(":::map")
                                                ? listed(folder, text)
                                                : snapshotOf(text, folder.write("def/albums/other/album.txt", text));
        const Problems problems = trapsOf(snapshot);
        QCOMPARE(test::codes(problems), QStringList{code});
        QCOMPARE(trapCodes(after(snapshot, problems.front().fixes.at(0).edits())), QStringList());
    }

    void anEarlyCollectionBecomesMaps() {
        const CollectionSnapshot early = snapshotOf(":::colorban\n\nOne\n\n#####\n#aA1#\n#####\n\nAuthor: Ann\n");
        const Problems problems = check(early);
        const auto found = std::ranges::find(problems, QString("old-format"), &Problem::code);
        QVERIFY(found != problems.end());
        const CollectionSnapshot modern = after(early, found->fixes.at(0).edits());
        QCOMPARE(modern.level(0).board, boardOf("#####/#aA1#/#####"));
        QCOMPARE(modern.collection().map(0).title, "One");
        QCOMPARE(modern.collection().map(0).credit("author"), "Ann");
    }

    void whatTheEditorStartsWithHasNoTrap() {
        for (const Text& text : {starterCollection(), starterSokobanCollection(), starterAlbumFile(),
                                 Text(readBytes(":/samples/colorban/first-lessons.txt").value())})
            QCOMPARE(trapCodes(snapshotOf(text.bytes())), QStringList());
    }

    void aPastedMapsGameGetsItsAlbum() {
        const CollectionSnapshot start = snapshotOf(named());
        const QString pasted =
            ":::map\n:::context_akey=leappush\n######\n#aA1##\n#aA1##\n######\n:::board_end\n:::map_end\n";
        const CollectionSnapshot now = after(start, pasteMaps(start, 0, pasted).value().edits);
        QCOMPARE(now.level(0).game.key, "leappush");
        QCOMPARE(trapCodes(now), QStringList());
    }

    void aNewMapGetsTheImagesThatAllMapsHave() {
        const CollectionSnapshot start = snapshotOf(named() + room());
        const CollectionSnapshot dressed =
            after(start, setImagesOfAllMaps(start, {{dress_field::kImagePrefix + kBlackWall.name(), "//brick.png"}}));
        const CollectionSnapshot now = after(dressed, addRoom(dressed, 1).value().edits);
        QCOMPARE(now.collection().size(), 3);
        QCOMPARE(dressListOf(now, {1, now.level(1).album}).shown().picture(kBlackWall).path, "//brick.png");
    }

    void choosingAnyGameFallsIntoNoTrap() {
        const test::ScratchFolder folder;
        for (const CollectionSnapshot& start : {snapshotOf(named()), listed(folder, room())}) {
            for (const QString& game : Catalogue::builtIn().gameKeys()) {
                EditSequence sequence(start);
                setCollectionAlbum(sequence, game);
                for (const CollectionSnapshot& now : {sequence.snapshot(), after(start, setMapAlbum(start, 0, game))}) {
                    QCOMPARE(now.level(0).game.key, game);
                    QCOMPARE(trapCodes(now), QStringList());
                }
            }
        }
    }

    void dressesAndRulesOfAListedCollectionFallIntoNoTrap() {
        const test::ScratchFolder folder;
        CollectionSnapshot now = listed(folder, room());
        now = after(now, setDressField(now, siteOf(now), "default", Scope::Album, "tile.width", "40"));
        QCOMPARE(trapCodes(now), QStringList());
        now = after(now, newDress(now, siteOf(now), "for_all", Scope::Album, nullptr));
        now = after(now, newDress(now, siteOf(now), "for_one", Scope::Map, nullptr));
        for (const Interaction outcome : {Interaction::Swap, Interaction::Jump}) {
            now = after(now, setRule(now, siteOf(now), {Race::Hero, 1}, {Race::Box, 2}, outcome));
            QCOMPARE(trapCodes(now), QStringList());
            for (const Dress& dress : dressListOf(now, siteOf(now)).dresses)
                QCOMPARE(dress.text("rules"), rulesInWords(now.level(0).game));
        }
    }

    void aBackslashBeforeAnNSurvives() {
        CollectionSnapshot now = snapshotOf(named());
        now = after(now, setCredit(now.collection(), 0, "title", "C:\\new\nline"));
        QCOMPARE(now.collection().map(0).title, "C:\\new\nline");
        QCOMPARE(bytesOf(now).count("\\n"), 1);
    }

    void rulesAreWordedFromTheMatrix() {
        QSet<QString> texts;
        std::vector<Game> distinct;
        for (const QString& key : Catalogue::builtIn().gameKeys()) {
            const Game game = builtInGame(key);
            texts << rulesInWords(game);
            QCOMPARE(rulesInWords(game).contains("follow"), game.herdSense > 0);
            if (std::ranges::none_of(distinct, [&](const Game& other) { return playAlike(game, other); }))
                distinct.push_back(game);
        }
        QCOMPARE(texts.size(), std::ssize(distinct));
        QVERIFY(rulesInWords(builtInGame("pullpush")).contains("A hero pulls a box of another colour."));
        QVERIFY(rulesInWords(builtInGame("ghostjump")).contains("But the green hero jumps over the blue box."));
    }

    void allMapsGetTheSameImagesInOneStep() {
        const QString field = "image_decoder.box_a";
        const CollectionSnapshot start = snapshotOf(named(":::dress\n:::image=A=old.png\n\n") + room() + room());
        for (const QString path : {"//box.png", "def/mine/box.png"}) {
            const CollectionSnapshot now = after(start, setImagesOfAllMaps(start, {{field, path}}));
            for (int map = 0; map < 3; ++map)
                QCOMPARE(dressListOf(now, siteOf(now, map)).shown().text(field), path);
        }
    }
};

TRIPTYCH_TEST(PlayerTrapsTest)

} // namespace triptych::colorban

#include "player_traps_test.moc"
