#include "core/colorban/authoring/map_clipboard.h"
#include "core/colorban/library/level_query.h"
#include "core/colorban/library/split_and_merge.h"
#include "core/colorban/writer/map_edits.h"
#include "tests/core/colorban/authoring/snapshots.h"
#include "tests/support/scratch_folder.h"

namespace triptych::colorban {

using namespace fixtures;

class SplitAndMergeTest : public QObject {
    Q_OBJECT

    static QByteArray level(int number) {
        return "#@$" + QByteArray(number, ' ') + ".#\r\n; No. " + QByteArray::number(number) + "\r\n\r\n";
    }

private slots:
    void eachPartHasTheHeaderAndItsLevelsAsWritten() {
        const test::ScratchFolder folder;
        const QByteArray header = "Author: Us\r\n\r\n";
        const CollectionSnapshot whole = snapshotOf(header + level(1) + level(2) + level(3), folder.path("all.xsb"));
        QVERIFY(writeParts(whole, {}, partsOf(whole, {2})));
        QCOMPARE(folder.read("all-1.xsb"), header + level(1) + level(2));
        QCOMPARE(folder.read("all-2.xsb"), header + level(3));
    }

    void aSplitReplacesNoFile() {
        const test::ScratchFolder folder;
        folder.write("all-2.sok", "mine");
        const CollectionSnapshot whole = snapshotOf(level(1) + level(2), folder.path("all.sok"));
        QVERIFY(writeParts(whole, {}, partsOf(whole, {1})).error().contains("all-2.sok"));
        QCOMPARE(folder.read("all-2.sok"), "mine");
        QVERIFY(!QFile::exists(folder.path("all-1.sok")));
    }

    void aPartOfAGamionKeepsItsGame() {
        const test::ScratchFolder folder;
        const CollectionSnapshot whole = snapshotOf("/{\n\"collection\": {\"akey\": \"pullpush\"}\n/}\n" +
                                                        colorbanMap("#aA1#") + colorbanMap("#aB-2#"),
                                                    folder.path("maps.txt"));
        QVERIFY(writeParts(whole, {}, partsOf(whole, {1})));
        const CollectionSnapshot part = readCollection(folder.path("maps-2.txt"), {}).value();
        QCOMPARE(part.level(0).board, whole.level(1).board);
        QCOMPARE(part.level(0).game.key, "pullpush");
    }

    void aMergeOnlyAddsAndKeepsTitlesAndAuthors() {
        const test::ScratchFolder folder;
        QStringList texts;
        for (const QString& path :
             {folder.write("a.sok", "Author: Ann\n\nGate\n#####\n#@$.#\n#####\n"),
              folder.write(
                  "b.slc",
                  "<SokobanLevels><LevelCollection Copyright=\"Bob\"><Level "
                  "Id=\"Yard\"><L>#####</L><L>#.$@#</L><L>#####</L></Level></LevelCollection></SokobanLevels>")}) {
            const CollectionSnapshot other = readCollection(path, {}).value();
            texts << copiedMapsText(other, allMapsOf(other.collection())).value();
        }
        const CollectionSnapshot before = snapshotOf(level(1));
        const CollectionSnapshot now = after(before, appendMaps(before, texts).map(&Rearrangement::edits));
        QVERIFY(bytesOf(now).startsWith(level(1)));
        QCOMPARE(titlesOf(now.collection()), (QStringList{"No. 1", "Gate", "Yard"}));
        QCOMPARE(authorOf(now.collection(), 1), "Ann");
        QVERIFY(now.collection().map(2).bytes.contains("Bob"));
    }
};

TRIPTYCH_TEST(SplitAndMergeTest)

} // namespace triptych::colorban

#include "split_and_merge_test.moc"
