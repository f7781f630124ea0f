#include "core/colorban/authoring/dress_edits.h"
#include "tests/core/colorban/authoring/settings.h"

namespace triptych::colorban {

using namespace fixtures;

class DressEditsTest : public QObject {
    Q_OBJECT

    static Setting twoMaps() { return settingOf(colorbanMap("a A 1", "\n") + colorbanMap("b B 2")); }

    /// An empty one if the map has none of that key.
    static Dress dressOf(const Setting& setting, const QString& key, int map = 0) {
        const Wardrobe wardrobe = wardrobeOf(setting, siteOf(setting, map));
        return wardrobe.indexOf(key) < 0 ? Dress() : wardrobe.dresses[wardrobe.indexOf(key)];
    }

    static QString shownKey(const Setting& setting, int map = 0) {
        return wardrobeOf(setting, siteOf(setting, map)).shown().key;
    }

    static Setting with(const Setting& setting, const QString& key, Scope scope, const QString& field,
                        const QString& value) {
        return after(setting, setDressField(setting, siteOf(setting), key, scope, field, value));
    }

private slots:
    void anOverrideInTheMapIsTheMapsAloneAndCanBeTakenBack() {
        const Setting before = twoMaps();
        const QString key = shownKey(before);
        const Setting setting = with(before, key, Scope::Map, "story", "Once\n:::map\nupon a time");
        QCOMPARE(setting.collection().size(), 2);
        QCOMPARE(dressOf(setting, key).text("story"), "Once\n:::map\nupon a time");
        QCOMPARE(originLabel(dressOf(setting, key).fields.value("story")), "This map");
        QVERIFY(isOverridden(setting, siteOf(setting), dressOf(setting, key), "story"));
        QCOMPARE(dressOf(setting, key, 1).text("story"), dressOf(before, key, 1).text("story"));
        const Setting back = after(setting, resetDressField(setting, siteOf(setting), key, "story"));
        QCOMPARE(bytesOf(back), bytesOf(before));
    }

    void whatHasNoDirectiveGoesInAnAlbumOfTheFilesOwn() {
        const Setting before = twoMaps();
        const QString key = shownKey(before);
        const Setting setting = with(before, key, Scope::Map, "tile.width", "44");
        const Album album = setting.level(0).album;
        QCOMPARE(album.key, "my_colorban");
        QCOMPARE(album.gameKey, "colorban");
        QCOMPARE(album.dressAlbum, "colorban");
        QCOMPARE(dressOf(setting, key, 1).tile(), QSize(44, dressOf(before, key).tile().height()));
        QCOMPARE(originLabel(dressOf(setting, key).fields.value("tile.width")), "Album my_colorban");
        QCOMPARE(problemsOf(setting), QStringList());
    }

    void aMapsDressIsNotOfferedElsewhereForHavingATileSize() {
        Setting setting = twoMaps();
        setting = after(setting, newDress(setting, siteOf(setting), "night", Scope::Map, nullptr));
        setting = with(setting, "night", Scope::Map, "tile.height", "20");
        QCOMPARE(dressOf(setting, "night").tile().height(), 20);
        QVERIFY(!dressOf(setting, "night").isSkipped());
        QVERIFY(dressOf(setting, "night", 1).isSkipped());
    }

    void aMapDressGetsItsSkinBySkinKey() {
        Setting setting = twoMaps();
        setting = after(setting, newDress(setting, siteOf(setting), "night", Scope::Map, nullptr));
        setting = after(setting, setDressSkin(setting, siteOf(setting), "night", Scope::Map, "moon"));
        QVERIFY(bytesOf(setting).contains("\n:::skin_key=moon\n"));
        QCOMPARE(dressOf(setting, "night").picture({Race::Box, 1}).path, "def/skins/moon/box_a.png");
    }

    void theDressChosenLastIsShown_data() {
        QTest::addColumn<bool>("inMap");
        QTest::newRow("map") << true;
        QTest::newRow("album") << false;
    }

    void theDressChosenLastIsShown() {
        QFETCH(bool, inMap);
        const Scope scope = inMap ? Scope::Map : Scope::Album;
        Setting setting = twoMaps();
        for (const char* key : {"day", "night"})
            setting = after(setting, newDress(setting, siteOf(setting), key, scope, nullptr));
        for (const char* key : {"night", "day"}) {
            setting = with(setting, key, scope, "chosen", "true");
            QCOMPARE(shownKey(setting), key);
        }
        QCOMPARE(shownKey(setting, 1) == "day", !inMap);
    }

    void aCopyARenamingAndADeletionKeepTheRest() {
        Setting setting = twoMaps();
        setting = after(setting, newDress(setting, siteOf(setting), "day", Scope::Album, nullptr));
        setting = with(setting, "day", Scope::Album, "rules", "Push.");
        setting = with(setting, "day", Scope::Map, "objective", "Win.");
        const Dress day = dressOf(setting, "day");
        setting = after(setting, newDress(setting, siteOf(setting), "dusk", Scope::Map, &day));
        QCOMPARE(originLabel(dressOf(setting, "dusk").fields.value("rules")), "Parent day");

        setting = after(setting, changeDressKey(setting, siteOf(setting), dressOf(setting, "day"), "noon"));
        for (const char* key : {"noon", "dusk"})
            QCOMPARE(dressOf(setting, key).text("rules") + dressOf(setting, key).text("objective"), "Push.Win.");
        setting = after(setting, deleteDress(setting, siteOf(setting), dressOf(setting, "dusk")));
        QCOMPARE(dressOf(setting, "dusk").key + dressOf(setting, "day").key, "");
        QCOMPARE(problemsOf(setting), QStringList());
    }

    void aKeyMustBeFreeAndPlain() {
        const Setting setting = twoMaps();
        for (const QString& key : {shownKey(setting), QString("../up"), QString("a\n:::map"), QString()})
            QVERIFY(!newDress(setting, siteOf(setting), key, Scope::Map, nullptr));
    }

    void aMapsDressCanBecomeTheAlbumsChoice() {
        Setting setting = twoMaps();
        setting = after(setting, newDress(setting, siteOf(setting), "night", Scope::Map, nullptr));
        setting = with(with(setting, "night", Scope::Album, "rules", "Push."), "night", Scope::Album, "chosen", "true");
        QCOMPARE(shownKey(setting, 0) + shownKey(setting, 1), "nightnight");
    }
};

TRIPTYCH_TEST(DressEditsTest)

} // namespace triptych::colorban

#include "dress_edits_test.moc"
