#include "core/colorban/authoring/dress_edits.h"
#include "tests/core/colorban/authoring/snapshots.h"

namespace triptych::colorban {

using namespace fixtures;

class DressEditsTest : public QObject {
    Q_OBJECT

    static CollectionSnapshot twoMaps() { return snapshotOf(colorbanMap("a A 1", "\n") + colorbanMap("b B 2")); }

    /// An empty one if the map has none of that key.
    static Dress dressOf(const CollectionSnapshot& snapshot, const QString& key, int map = 0) {
        const DressList dressList = dressListOf(snapshot, siteOf(snapshot, map));
        return dressList.indexOf(key) < 0 ? Dress() : dressList.dresses[dressList.indexOf(key)];
    }

    static QString shownKey(const CollectionSnapshot& snapshot, int map = 0) {
        return dressListOf(snapshot, siteOf(snapshot, map)).shown().key;
    }

    static CollectionSnapshot with(const CollectionSnapshot& snapshot, const QString& key, Scope scope,
                                   const QString& field, const QString& value) {
        return after(snapshot, setDressField(snapshot, siteOf(snapshot), key, scope, field, value));
    }

private slots:
    void anOverrideInTheMapIsTheMapsAloneAndCanBeTakenBack() {
        const CollectionSnapshot before = twoMaps();
        const QString key = shownKey(before);
        const CollectionSnapshot snapshot = with(before, key, Scope::Map, "story", "Once\n:::map\nupon a time");
        QCOMPARE(snapshot.collection().size(), 2);
        QCOMPARE(dressOf(snapshot, key).text("story"), "Once\n:::map\nupon a time");
        QCOMPARE(originLabel(dressOf(snapshot, key).fields.value("story")), "This map");
        QVERIFY(isOverridden(snapshot, siteOf(snapshot), dressOf(snapshot, key), "story"));
        QCOMPARE(dressOf(snapshot, key, 1).text("story"), dressOf(before, key, 1).text("story"));
        const CollectionSnapshot back = after(snapshot, resetDressField(snapshot, siteOf(snapshot), key, "story"));
        QCOMPARE(bytesOf(back), bytesOf(before));
    }

    void whatHasNoDirectiveGoesInAnAlbumOfTheFilesOwn() {
        const CollectionSnapshot before = twoMaps();
        const QString key = shownKey(before);
        const CollectionSnapshot snapshot = with(before, key, Scope::Map, "tile.width", "44");
        const Album album = snapshot.level(0).album;
        QCOMPARE(album.key, "my_colorban");
        QCOMPARE(album.gameKey, "colorban");
        QCOMPARE(album.dressAlbum, "colorban");
        QCOMPARE(dressOf(snapshot, key, 1).tile(), QSize(44, dressOf(before, key).tile().height()));
        QCOMPARE(originLabel(dressOf(snapshot, key).fields.value("tile.width")), "Album my_colorban");
        QCOMPARE(problemsOf(snapshot), QStringList());
    }

    void aMapsDressIsNotOfferedElsewhereForHavingATileSize() {
        CollectionSnapshot snapshot = twoMaps();
        snapshot = after(snapshot, newDress(snapshot, siteOf(snapshot), "night", Scope::Map, nullptr));
        snapshot = with(snapshot, "night", Scope::Map, "tile.height", "20");
        QCOMPARE(dressOf(snapshot, "night").tile().height(), 20);
        QVERIFY(!dressOf(snapshot, "night").isSkipped());
        QVERIFY(dressOf(snapshot, "night", 1).isSkipped());
    }

    void aMapDressGetsItsSkinBySkinKey() {
        CollectionSnapshot snapshot = twoMaps();
        snapshot = after(snapshot, newDress(snapshot, siteOf(snapshot), "night", Scope::Map, nullptr));
        snapshot = after(snapshot, setDressSkin(snapshot, siteOf(snapshot), "night", Scope::Map, "moon"));
        QVERIFY(bytesOf(snapshot).contains("\n:::skin_key=moon\n"));
        QCOMPARE(dressOf(snapshot, "night").picture({Race::Box, 1}).path, "def/skins/moon/box_a.png");
    }

    void theDressChosenLastIsShown_data() {
        QTest::addColumn<bool>("inMap");
        QTest::newRow("map") << true;
        QTest::newRow("album") << false;
    }

    void theDressChosenLastIsShown() {
        QFETCH(bool, inMap);
        const Scope scope = inMap ? Scope::Map : Scope::Album;
        CollectionSnapshot snapshot = twoMaps();
        for (const char* key : {"day", "night"})
            snapshot = after(snapshot, newDress(snapshot, siteOf(snapshot), key, scope, nullptr));
        for (const char* key : {"night", "day"}) {
            snapshot = with(snapshot, key, scope, "chosen", "true");
            QCOMPARE(shownKey(snapshot), key);
        }
        QCOMPARE(shownKey(snapshot, 1) == "day", !inMap);
    }

    void aCopyARenamingAndADeletionKeepTheRest() {
        CollectionSnapshot snapshot = twoMaps();
        snapshot = after(snapshot, newDress(snapshot, siteOf(snapshot), "day", Scope::Album, nullptr));
        snapshot = with(snapshot, "day", Scope::Album, "rules", "Push.");
        snapshot = with(snapshot, "day", Scope::Map, "objective", "Win.");
        const Dress day = dressOf(snapshot, "day");
        snapshot = after(snapshot, newDress(snapshot, siteOf(snapshot), "dusk", Scope::Map, &day));
        QCOMPARE(originLabel(dressOf(snapshot, "dusk").fields.value("rules")), "Parent day");

        snapshot = after(snapshot, changeDressKey(snapshot, siteOf(snapshot), dressOf(snapshot, "day"), "noon"));
        for (const char* key : {"noon", "dusk"})
            QCOMPARE(dressOf(snapshot, key).text("rules") + dressOf(snapshot, key).text("objective"), "Push.Win.");
        snapshot = after(snapshot, deleteDress(snapshot, siteOf(snapshot), dressOf(snapshot, "dusk")));
        QCOMPARE(dressOf(snapshot, "dusk").key + dressOf(snapshot, "day").key, "");
        QCOMPARE(problemsOf(snapshot), QStringList());
    }

    void aKeyMustBeFreeAndPlain() {
        const CollectionSnapshot snapshot = twoMaps();
        for (const QString& key : {shownKey(snapshot), QString("../up"), QString("a\n:::map"), QString()})
            QVERIFY(!newDress(snapshot, siteOf(snapshot), key, Scope::Map, nullptr));
    }

    void aMapsDressCanBecomeTheAlbumsChoice() {
        CollectionSnapshot snapshot = twoMaps();
        snapshot = after(snapshot, newDress(snapshot, siteOf(snapshot), "night", Scope::Map, nullptr));
        snapshot =
            with(with(snapshot, "night", Scope::Album, "rules", "Push."), "night", Scope::Album, "chosen", "true");
        QCOMPARE(shownKey(snapshot, 0) + shownKey(snapshot, 1), "nightnight");
    }
};

TRIPTYCH_TEST(DressEditsTest)

} // namespace triptych::colorban

#include "dress_edits_test.moc"
