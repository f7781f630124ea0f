#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/borrowed_rules.h"
#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/authoring/game_edits.h"
#include "tests/core/colorban/authoring/snapshots.h"
#include "tests/support/scratch_folder.h"

namespace triptych::colorban {

using namespace fixtures;

class CollectionEditsTest : public QObject {
    Q_OBJECT

    static QByteArray titled(const QByteArray& rows, const QByteArray& title) {
        return colorbanMap(rows, ":::title=" + title + "\n\n");
    }

    static QByteArray borrower(int index) {
        return ":::map\n:::akey=mine\n:::map_index=" + QByteArray::number(index) +
               "\n:::board_end\n:::title=Borrower\n\n";
    }

    static CollectionSnapshot rearranged(const CollectionSnapshot& snapshot, const Result<Rearrangement>& change) {
        return after(snapshot, change.map(&Rearrangement::edits));
    }

    /// Two maps, and a third that borrows the second, in an album of the folder.
    static CollectionSnapshot lendingTo(const test::ScratchFolder& root) {
        root.write("def/albums/mine/album.txt",
                   "/{\n\"albums\": {\"mine\": {\"gkey\": \"colorban\", \"collections\": [{}]}}\n/}\n");
        const QByteArray text = titled("#aA1#", "One") + titled("#bB-2#", "Two") + borrower(1);
        return snapshotOf(text, root.write("def/albums/mine/collections/default/maps.txt", text));
    }

private slots:
    void aNewMapIsOfItsNeighboursKind() {
        const CollectionSnapshot plain = snapshotOf("#####\n#@$.#\n#####\n");
        QVERIFY(rearranged(plain, addRoom(plain, 1)).collection().map(1).isPlain());
        const CollectionSnapshot coloured = snapshotOf(titled("#aA1#", "One"));
        const CollectionSnapshot grown = rearranged(coloured, addRoom(coloured, 0));
        QVERIFY(!grown.collection().map(0).isPlain());
        QCOMPARE(grown.collection().map(1).title, "One");
    }

    void mapsThatAreApartMoveTogether() {
        QByteArray text;
        for (const char* title : {"A", "B", "C", "D", "E"})
            text += titled("#aA1#", title);
        const CollectionSnapshot snapshot = snapshotOf(text);
        const Result<Rearrangement> change = moveMaps(snapshot, {0, 4}, 2);
        QCOMPARE(titlesOf(rearranged(snapshot, change).collection()).join(""), "BAECD");
        QCOMPARE(change->placed, (std::vector{1, 2}));
        QCOMPARE(change->newIndexes, (std::vector{1, 0, 3, 4, 2}));
    }

    void aReferenceStaysOnItsMap() {
        const test::ScratchFolder root;
        const CollectionSnapshot snapshot = lendingTo(root);
        const Board lent = boardOf("#bB-2#");
        QCOMPARE(snapshot.level(2).board, lent);
        QCOMPARE(rearranged(snapshot, moveMaps(snapshot, {1}, 0)).level(2).board, lent);
        QCOMPARE(rearranged(snapshot, deleteMaps(snapshot, {0})).level(1).board, lent);
        QCOMPARE(rearranged(snapshot, addRoom(snapshot, 0)).level(3).board, lent);
        const CollectionSnapshot doubled = rearranged(snapshot, duplicateMaps(snapshot, {0, 2}));
        QCOMPARE(doubled.level(4).board, lent);
    }

    void deletingALenderLeavesItsBoardWithTheBorrower() {
        const test::ScratchFolder root;
        const CollectionSnapshot snapshot = lendingTo(root);
        const CollectionSnapshot rest = rearranged(snapshot, deleteMaps(snapshot, {1}));
        QVERIFY(!rest.collection().map(1).borrowsBoard());
        QCOMPARE(rest.level(1).board, boardOf("#bB-2#"));
    }

    void referencesFromOtherFilesAreNamed() {
        const test::ScratchFolder root;
        const CollectionSnapshot snapshot = lendingTo(root);
        root.write("def/albums/other/collections/default/maps.txt", borrower(0) + borrower(1));
        QCOMPARE(referencesLeftBehind(snapshot, {0, 2, 1}),
                 QStringList{"def/albums/other/collections/default/maps.txt, map 2"});
        QCOMPARE(referencesLeftBehind(snapshot, {0, 1, -1}), QStringList());
    }

    void aLevelIsPastedFromAnyText_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("a mail") << "Hello,\r\ntry this:\r\n\r\n#####\r\n#@$.#\r\n#####\r\n\r\nRegards\r\n";
        QTest::newRow("run lengths") << "5#|#@$.#|5#";
        QTest::newRow("SLC") << "<?xml version=\"1.0\"?><SokobanLevels><LevelCollection><Level Id=\"a\">"
                                "<L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>";
    }

    void aLevelIsPastedFromAnyText() {
        QFETCH(QString, text);
        const CollectionSnapshot snapshot = snapshotOf(titled("#aA1#", "One"));
        const CollectionSnapshot grown = rearranged(snapshot, pasteMaps(snapshot, 1, text));
        QCOMPARE(grown.collection().size(), 2);
        QCOMPARE(grown.level(1).board, boardOf("#####/#@$.#/#####"));
        QCOMPARE(grown.collection().map(0).title, "One");
    }

    void proseIsNoLevel() {
        QVERIFY(!pasteMaps(snapshotOf(titled("#aA1#", "One")), 1, "Nothing to see here, really."));
    }

    void aPastedMapBringsItsGame() {
        const QByteArray source =
            "/{\n\"games\": {\"hop\": {\"interact\": {\"hero_a\": {\"box_b\": \"jump\"}}}}\n/}\n" +
            titled("#aB-#", "Hop");
        const CollectionSnapshot snapshot = snapshotOf(titled("#aA1#", "One"));
        const CollectionSnapshot grown = rearranged(snapshot, pasteMaps(snapshot, 1, source));
        QCOMPARE(grown.level(0).game.key, "colorban");
        QCOMPARE(grown.level(1).game.outcome({Race::Hero, 1}, {Race::Box, 2}), Interaction::Jump);
    }

    void theMapShownIsFollowedThroughAnEdit() {
        const CollectionSnapshot snapshot =
            snapshotOf(titled("#aA1#", "A") + titled("#bB2#", "B") + titled("#cC3#", "C"));
        const Collection& before = snapshot.collection();
        QCOMPARE(followMap(before, rearranged(snapshot, moveMaps(snapshot, {0}, 3)).collection(), 0).index, 2);
        const FollowedMap gone = followMap(before, rearranged(snapshot, deleteMaps(snapshot, {2})).collection(), 2);
        QCOMPARE(gone.index, 1);
        QVERIFY(!gone.isSame);
    }

    void anAlbumListsACollectionOnce() {
        const test::ScratchFolder root;
        const QString path = freeCollectionPath(root.path(), "my_album", "new.txt");
        const CollectionSnapshot empty =
            snapshotOf(starterAlbumFile().bytes(), root.write("def/albums/my_album/album.txt", ""));
        const CollectionSnapshot listed = after(empty, listCollection(empty, "my_album", path, "New"));
        const Album album = listed.catalogue().album("my_album").value_or(Album());
        QCOMPARE(album.collections.size(), 1U);
        QCOMPARE(album.collections[0].path, path);
        QVERIFY(!listCollection(listed, "my_album", path, "Again"));
        QVERIFY(!listCollection(listed, "my_album", "elsewhere/new.txt", "Far"));
        const CollectionSnapshot unlisted = after(listed, unlistCollection(listed, "my_album", 0));
        QVERIFY(unlisted.catalogue().album("my_album").value_or(album).collections.empty());
    }

    void newFilesHaveNoProblems() {
        for (const Text& text : {starterCollection(), starterSokobanCollection(), starterAlbumFile()})
            QCOMPARE(problemsOf(snapshotOf(text.bytes())), QStringList());
    }

    void aPastedMapKeepsItsRulesWhereItsKeysAreTaken() {
        constexpr Breed kHero{Race::Hero, 1};
        constexpr Breed kBox{Race::Box, 1};
        const auto playing = [&](Interaction rule) {
            const CollectionSnapshot plain = snapshotOf(titled("#aA1#", "One"));
            return after(plain, setRule(plain, siteOf(plain), kHero, kBox, rule));
        };
        CollectionSnapshot snapshot = playing(Interaction::Pull);
        for (int time = 0; time < 2; ++time)
            snapshot = rearranged(snapshot, pasteMaps(snapshot, 1, bytesOf(playing(Interaction::Leap))));
        QCOMPARE(snapshot.level(0).game.outcome(kHero, kBox), Interaction::Pull);
        QCOMPARE(snapshot.level(1).game.outcome(kHero, kBox), Interaction::Leap);
        QCOMPARE(snapshot.level(2).album.key, snapshot.level(1).album.key);
    }

    void aFileThatLeavesItsAlbumCanKeepItsGame() {
        const test::ScratchFolder root;
        root.write(
            "def/albums/mine/a.txt",
            "/{\n\"games\": {\"hop\": {\"basekey\": \"leappush\"}}, \"albums\": {\"mine\": {\"gkey\": \"hop\"}}\n/}\n");
        const CollectionSnapshot before =
            snapshotOf(titled("#aB1#", "One"), root.path("def/albums/mine/collections/default/maps.txt"));
        const CollectionSnapshot away(before.collection());
        QVERIFY(lostItsGame(before, away));
        QVERIFY(!lostItsGame(before, after(away, keepGameOf(before, away))));
    }
};

TRIPTYCH_TEST(CollectionEditsTest)

} // namespace triptych::colorban

#include "collection_edits_test.moc"
