#include "core/share/unpack.h"
#include "editor/render/image_file.h"
#include "tests/support/levels.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QDir>

namespace triptych {

/// `convert FILE OUT.zip`, for each kind of level.
class ZipsTest : public QObject {
    Q_OBJECT

    static Archive packed(const test::ScratchFolder& folder, const QString& name, const QStringList& options = {}) {
        const test::CliRun run =
            test::runCli(QStringList{"convert", folder.path(name), folder.path("out.zip")} + options);
        if (run.status != 0)
            qWarning() << run.out << run.err;
        return readZip(folder.read("out.zip")).value_or(Archive());
    }

    static QString namesIn(const Archive& archive) { return archive.files.keys().join(' '); }

    static QByteArray png() {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::red);
        return encodeImage(image, "PNG");
    }

    /// Returns what `check` says of the zip's files, once they are unpacked far from the originals.
    static QString checked(const Archive& archive) {
        const test::ScratchFolder elsewhere;
        if (!unpack(archive, elsewhere.path(), "set"))
            return "not unpacked";
        QStringList codes;
        for (const auto& problem : test::runCli({"check", elsewhere.path(), "--json"}).json["problems"].toArray())
            codes << problem.toObject()["code"].toString();
        return codes.join(' ');
    }

private slots:
    void eachKindHasAllThatItNeedsAndAPicture_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("names");
        const auto add = [](const char* name, const char* names) { QTest::newRow(name) << name << names; };
        add("pool.map", "pool.map preview.png");
        add("config", "a.bmp a.wav config pool.map preview.png été.map");
        add("rooms.txt", "preview.png rooms.txt");
        add("alley.scene", "alley.scene body.trx lane.trx preview.png scenelist.txt");
        add("scenelist.txt", "alley.scene body.trx lane.trx preview.png scenelist.txt дорожка.scene");
        add("lane.trx", "lane.trx preview.png");
    }

    void eachKindHasAllThatItNeedsAndAPicture() {
        QFETCH(QString, name);
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        const Archive archive = packed(folder, name);
        QTEST(namesIn(archive), "names");
        QCOMPARE(archive.mainFile, name);
        QCOMPARE(archive.files[name], folder.read(name));
        QCOMPARE(QImage::fromData(archive.files["preview.png"]).size(), QSize(960, 720));
        QCOMPARE(checked(archive), "");
    }

    void aCourseComesWithWhatItBuilds() {
        const test::ScratchFolder folder;
        folder.write("a.course", R"({"format": "triptych-course", "version": 1, "parts": [
            {"kind": "track", "points": [{"at": [0, -20, 0], "width": 8}, {"at": [0, 20, 0], "width": 8}]},
            {"kind": "ball", "at": [0, -18]}, {"kind": "rack", "at": [0, 10], "rows": 2}]})");
        const Archive archive = packed(folder, "a.course");
        QCOMPARE(namesIn(archive),
                 "a.course a.scene a_ball.trx a_collision.trx a_pin.trx a_world.trx preview.png scenelist.txt");
        QCOMPARE(archive.mainFile, "a.course");
        QCOMPARE(checked(archive), "");
    }

    void whatIsMissingIsNamedAndNothingIsWritten() {
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        QVERIFY(QFile::remove(folder.path("body.trx")) && QFile::remove(folder.path("дорожка.scene")));
        const test::CliRun run = test::runCli({"convert", folder.path("scenelist.txt"), folder.path("out.zip")});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.contains("body.trx") && run.out.contains("дорожка.scene"), qPrintable(run.out));
        QVERIFY(!QFile::exists(folder.path("out.zip")));
        QCOMPARE(namesIn(packed(folder, "scenelist.txt", {"--lossy"})),
                 "alley.scene lane.trx preview.png scenelist.txt");
    }

    void aFileFromAnotherFolderComesBesideItsConfig() {
        const test::ScratchFolder folder;
        test::writeLevels(folder, "game");
        folder.write("sounds/a.wav", "another");
        const QByteArray absolute = folder.path("game/a.bmp").toUtf8();
        folder.write("game/config", "player " + absolute + " ../sounds/a.wav\nplayer a.bmp a.wav\nmap pool.map\n");
        const Archive archive = packed(folder, "game/config");
        QCOMPARE(archive.files["config"], "player a.bmp a_2.wav\nplayer a.bmp a.wav\nmap pool.map\n");
        QCOMPARE(archive.files["a_2.wav"], "another");
        QCOMPARE(checked(archive), "");
    }

    void aCollectionBringsItsAlbumItsSkinAndTheBoardThatItBorrows() {
        const test::ScratchFolder folder;
        const QString own = "def/albums/mine/collections/default/maps.txt";
        folder.write("def/albums/mine/album.txt", R"(/{
"albums": {"mine": {"gkey": "colorban", "collections": [{}, {"ckey": "old", "ref": {"folder": {"ckey": "old"}}}],
    "dresses": {"default": {"skin_key": "red", "rules": "Push.", "credits": {"title": "Red"}}}}}
/})");
        folder.write("def/albums/other/album.txt", "/{\n\"albums\": {\"other\": {\"gkey\": \"flocks\"}}\n/}");
        folder.write("def/albums/mine/collections/old/maps.txt", "#####\n#@$.#\n#####\n");
        folder.write(own, ":::map\n:::akey=mine\n:::ckey=old\n:::board_end\n:::map_end\n");
        for (const char* breed : {"box_x", "hero_x", "target_x", "wall_x", "ground_x", "box_a"})
            folder.write(QString("def/skins/red/%1.png").arg(breed), png());
        folder.write("def/skins/red/credits/terms.md", "Free to use.");
        const Archive archive = packed(folder, own);
        QCOMPARE(namesIn(archive).remove("def/skins/red/").remove("def/albums/"),
                 "mine/album.txt mine/collections/default/maps.txt mine/collections/old/maps.txt box_x.png "
                 "credits/terms.md ground_x.png hero_x.png target_x.png wall_x.png preview.png");
        QCOMPARE(archive.mainFile, own);
        // The game's front page does not offer the original's album either.
        QCOMPARE(checked(archive), "album-not-offered");
    }

    void aFileThatIsNoImageNeverTravelsAsOne() {
        const test::ScratchFolder folder;
        folder.write("diary.md", "private");
        folder.write("art/box.png", png());
        folder.write("set/maps.txt", ":::map\n#####\n#@$.#\n#####\n:::board_end\n:::dress=own\n"
                                     ":::image=box_x=//../art/box.png\n:::image=hero_x=//../diary.md\n\n:::map_end\n");
        const Archive archive = packed(folder, "set/maps.txt", {"--lossy"});
        QCOMPARE(namesIn(archive), "box.png maps.txt preview.png");
        QVERIFY(archive.files["maps.txt"].contains("box_x=//box.png"));
    }
};

TRIPTYCH_TEST(ZipsTest)

} // namespace triptych

#include "zips_test.moc"
