#include "core/colorban/dress/dress_list.h"
#include "core/colorban/levels/collection_snapshot.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

namespace triptych::colorban {

using namespace fixtures;

class CollectionSnapshotTest : public QObject {
    Q_OBJECT

    static DressList dressListOf(const QByteArray& notes) {
        const CollectionSnapshot snapshot(parsed(R"(/{
"games": {"g": {"dresses": {"default": {"story": "of the game"}}}},
"albums": {"a": {"gkey": "g", "dresses": {"wood": {"skin_key": "oak", "chosen": true, "tile": {"width": 40}}}}}
/}
)" + colorbanMap("#@$.#", notes)));
        return mapDressList(albumDressList(snapshot.catalogue(), snapshot.level(0).album),
                            snapshot.collection().map(0));
    }

private slots:
    void theAlbumIsTheFirstThatApplies() {
        const test::ScratchFolder root;
        root.write("def/albums/mine/album.txt", "/{\n\"albums\": {\"other\": {\"gkey\": \"leappush\", \"collections\": "
                                                "[{\"ref\": {\"folder\": {\"akey\": \"mine\"}}}]}}\n/}\n");
        const QString path = root.path("def/albums/mine/collections/default/maps.txt");
        const QByteArray named = "/{\n\"collection\": {\"akey\": \"flocks\"}\n/}\n";
        const auto gameOf = [&](const QByteArray& text, const QString& choice) {
            return CollectionSnapshot(parsed(text), path, {}, {choice}).level(0).game.key;
        };
        QCOMPARE(gameOf(named + colorbanMap(":::context_akey=ghostban/#@#"), "sokoban"), "ghostban");
        QCOMPARE(gameOf(named + "#@#", "sokoban"), "sokoban");
        QCOMPARE(gameOf(named + "#@#", {}), "flocks");
        QCOMPARE(gameOf("#@#", {}), "leappush");
        QCOMPARE(CollectionSnapshot(parsed("#@#")).level(0).game.key, "colorban");
    }

    void aBoardIsBorrowedFromUnsavedTextToo() {
        const test::ScratchFolder root;
        const QString lender = root.write("def/albums/flocks/collections/default/wells.txt", "#@#\n\n#@ #\n");
        const Collection borrower = parsed(colorbanMap(":::akey=flocks/:::ckey=wells/:::map_index=1"));
        const CollectionSnapshot snapshot(borrower, root.path("maps.txt"));
        QCOMPARE(snapshot.level(0).board, boardOf("#@-#"));
        QVERIFY(snapshot.dependencies().contains(lender));

        Files files;
        files.setOpenText(lender, Text("#@#\n\n#@$#\n"));
        QCOMPARE(CollectionSnapshot(borrower, root.path("maps.txt"), files).level(0).board, boardOf("#@$#"));
    }

    void aCircleOfReferencesFaultsOnlyItsMaps() {
        const test::ScratchFolder root;
        const QByteArray text = colorbanMap(":::akey=flocks") + colorbanMap("#@#");
        const CollectionSnapshot snapshot(parsed(text),
                                          root.write("def/albums/flocks/collections/default/maps.txt", text));
        QVERIFY(snapshot.level(0).boardFault.contains("circle"));
        QCOMPARE(snapshot.level(1).fault(), "");
    }

    void aDressKnowsWhereEachValueComesFrom() {
        const DressList dressList = dressListOf(":::dress=mine\n:::inherit_from=wood\n:::chosen\n:::rules=mine\n");
        QCOMPARE(dressList.shown().key, "mine");
        QCOMPARE(dressList.shown().tile(), QSize(40, 25));
        QCOMPARE(dressList.shown().fields["rules"].origin, Origin::Map);
        QCOMPARE(dressList.shown().fields["tile.width"].origin, Origin::Parent);
        QCOMPARE(dressList.shown().fields["tile.height"].origin, Origin::Base);
        QCOMPARE(dressList.dresses[0].fields["story"].origin, Origin::Game);
        QCOMPARE(dressList.dresses[1].fields["skin_key"].origin, Origin::Album);
    }

    void aSkinLineServesOnlyTheImagesAfterIt() {
        const Dress dress =
            dressListOf(":::dress\n:::image=$=a.png\n:::skin=s\n:::image=box_x_2_0=b.png\n:::back_image=//c.png\n")
                .shown();
        QCOMPARE(dress.picture({Race::Box}).path, "def/skins/wood/a.png");
        QCOMPARE(dress.picture({Race::Box}, {2, 0}).path, "def/skins/s/b.png");
        QCOMPARE(dress.picture({Race::Hero}).path, "def/skins/oak/hero_x.png");
        QCOMPARE(pictureFile(dress.background(dress_field::kBoardImage).path, "/root", "/here/maps.txt"),
                 "/here/c.png");
    }

    void aSkippedChoiceGivesWayToTheFirstOnOffer() {
        QCOMPARE(dressListOf(":::dress\n:::skip\n").shown().key, "default");
    }
};

TRIPTYCH_TEST(CollectionSnapshotTest)

} // namespace triptych::colorban

#include "collection_snapshot_test.moc"
