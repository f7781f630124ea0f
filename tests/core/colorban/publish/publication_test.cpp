#include "core/colorban/authoring/dress_edits.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/publish/carried_images.h"
#include "core/colorban/publish/publication.h"
#include "tests/core/colorban/authoring/snapshots.h"
#include "tests/support/scratch_folder.h"

namespace triptych::colorban {

using namespace fixtures;

class PublicationTest : public QObject {
    Q_OBJECT

    static QByteArray withImage(const QByteArray& name) {
        return colorbanMap("#####/#aA1#/#####", ":::dress\n:::image=A=" + name + "\n\n:::playpath\nr\n");
    }
    static Result<Publication> planned(const test::ScratchFolder& folder, const QString& source,
                                       const QString& album = {}) {
        const PublishOptions options{folder.path("game"), album, false, 0, [](std::optional<Breed> breed) {
                                         return breed ? breed->name().toUtf8() : "none";
                                     }};
        return planPublication(snapshotOf(folder.read(source), folder.path(source)), options);
    }
    /// Publishes the file, and opens what was written.
    static CollectionSnapshot published(const test::ScratchFolder& folder, const QString& source,
                                        const QString& album = {}) {
        const Publication publication = planned(folder, source, album).value();
        if (!publication.files.write())
            qFatal("The publication could not be written.");
        return snapshotOf(folder.read("game/" + publication.file), folder.path("game/" + publication.file));
    }
    static QByteArray boxImage(const test::ScratchFolder& folder, const CollectionSnapshot& maps, int map = 0) {
        return folder.read("game/" + dressListOf(maps, siteOf(maps, map)).shown().picture({Race::Box, 1}).path);
    }

private slots:
    void eachGameIsPublishedWithNoProblem() {
        const test::ScratchFolder folder;
        folder.write("home/my box.png", "mine");
        for (const QString& game : Catalogue::builtIn().gameKeys()) {
            const QString source = "home/" + game + ".txt";
            folder.write(source, "/{\n\"collection\": {\"akey\": \"" + game.toUtf8() + "\",}\n/}\n" +
                                     colorbanMap("#####/#aA1#/#####", "::: Dress\n:::image=A=//my box.png\n"));
            for (const QString album : {"", "mine"}) {
                const CollectionSnapshot maps = published(folder, source, album);
                QCOMPARE(problemsOf(maps), QStringList());
                QCOMPARE(maps.level(0).game.key, game);
                QCOMPARE(boxImage(folder, maps), "mine");
                QCOMPARE(listingAlbums(maps), album.isEmpty() ? QStringList() : QStringList{album});
            }
        }
    }

    void sokobanFormsAreWrittenOut() {
        const test::ScratchFolder folder;
        folder.write("a.sok", "One\n6#|#@$-.#|6#\nAuthor: Ann\nA note\n\nSolution\n2R\n");
        const CollectionSnapshot maps = published(folder, "a.sok");
        const Map& map = maps.collection().map(0);
        QVERIFY(!map.isPlain() && map.bytes.contains("; A note"));
        QCOMPARE(maps.level(0).board, boardOf("######/#@$-.#/######"));
        QCOMPARE(map.title + map.credit("author") + map.playpaths.at(0).moves, "OneAnnRR");
    }

    void noFileOfThePlayerIsReplaced() {
        const test::ScratchFolder folder;
        folder.write("game/def/skins/s/box.png", "theirs");
        folder.write("home/def/skins/s/box.png", "mine");
        folder.write("home/maps.txt", withImage("def/skins/s/box.png"));
        QCOMPARE(boxImage(folder, published(folder, "home/maps.txt", "mine")), "mine");
        QCOMPARE(folder.read("game/def/skins/s/box.png"), "theirs");
        QCOMPARE(planned(folder, "home/maps.txt", "mine")->files.paths(), QStringList());

        folder.write("home/maps.txt", withImage("//missing.png"));
        QVERIFY(planned(folder, "home/maps.txt", "mine")->replaces);
        QVERIFY(planned(folder, "home/maps.txt")->missing.contains("//missing.png"));
        folder.write("other/maps.txt", withImage("//missing.png"));
        QCOMPARE(planned(folder, "other/maps.txt", "mine")->query,
                 "?aurl=//def/albums/mine/album.jwon.txt&akey=mine&cix=1");
        QVERIFY(!planned(folder, "other/maps.txt", "flocks"));
    }

    void twoGamesOfOneKeyStayApartInOneAlbum() {
        const test::ScratchFolder folder;
        const auto source = [](const QByteArray& limit) {
            return "/{\n\"games\": {\"own\": {\"DEEPNESS_LIMIT\": " + limit + "}}\n/}\n" + colorbanMap("#aA1#");
        };
        folder.write("a.txt", source("2"));
        folder.write("b.txt", source("3"));
        const Level first = published(folder, "a.txt", "mine").level(0);
        const Level second = published(folder, "b.txt", "mine").level(0);
        QVERIFY(first.game.key != second.game.key && first.album.key != second.album.key);
        QCOMPARE(second.game.deepnessLimit, 3);
    }

    void aMapWithNoHeroIsNamedAndOnlyImagesAreCopied() {
        const test::ScratchFolder folder;
        folder.write("secret.txt", "secret");
        folder.write("maps.txt", colorbanMap("#A1#") + withImage("//secret.txt"));
        QCOMPARE(planned(folder, "maps.txt")->leftOut.size(), 1);
        QCOMPARE(boxImage(folder, published(folder, "maps.txt")), "box_a");
    }

    void anExportTakesItsImagesAndNamesItsSkin() {
        const test::ScratchFolder folder;
        folder.write("home/box.png", "mine");
        folder.write("away/box.png", "theirs");
        const CollectionSnapshot maps =
            snapshotOf(withImage("//box.png\n:::skin_key=triptych_neon"), folder.path("home/maps.txt"));
        const QString path = folder.path("away/out.txt");
        const ExportedFile file = exportToFile(maps, {0}, ExportFormat::Gamion, path).value();
        QVERIFY(file.write(path));
        QVERIFY(folder.read("away/out.txt").contains("=//box_2.png"));
        QCOMPARE(folder.read("away/box_2.png") + folder.read("away/box.png"), "minetheirs");
        QCOMPARE(file.images.leftBehind, QStringList{"def/skins/triptych_neon"});
        QVERIFY(!problemsOf(snapshotOf(file.text.bytes)).contains("no-game"));
    }
};

TRIPTYCH_TEST(PublicationTest)

} // namespace triptych::colorban

#include "publication_test.moc"
