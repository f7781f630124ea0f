#include "core/colorban/library/duplicates.h"
#include "tests/core/colorban/authoring/snapshots.h"
#include "tests/support/scratch_folder.h"

namespace triptych::colorban {

using namespace fixtures;

class DuplicatesTest : public QObject {
    Q_OBJECT

    static constexpr const char* kLevel = "######\n#@ $.#\n#  ###\n####\n";

    static LevelIdentity identity(const QByteArray& text) { return identityOf(snapshotOf(text).level(0)); }

private slots:
    void aCopyIsKnownForWhatItIs_data() {
        QTest::addColumn<QByteArray>("copy");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const QByteArray& copy, const QString& note) {
            QTest::newRow(name) << copy << note;
        };
        row("equal", kLevel, "This is level 1.");
        row("decorated", "#######  *\n##@ $.##\n##  ####\n  ##\n", "This is level 1.");
        row("turned", "####\n# @#\n#  #\n##$#\n #.#\n ###\n", "This is level 1, turned.");
        row("mirrored", "######\n#.$ @#\n###  #\n  ####\n", "This is level 1, mirrored.");
        row("player elsewhere", "######\n#  $.#\n# @###\n####\n", "This is level 1, with the player elsewhere.");
        row("player behind the box", "######\n#  $+#\n#  ###\n####\n", "");
        row("one more cell", "######\n#@ $.#\n#   ##\n#####\n", "");
    }
    void aCopyIsKnownForWhatItIs() {
        QFETCH(QByteArray, copy);
        QTEST(duplicateNote(identity(copy), -1, Survey(snapshotOf(kLevel)), {}), "note");
    }

    void aLevelIsNoCopyOfItself() { QCOMPARE(duplicateNote(identity(kLevel), 0, Survey(snapshotOf(kLevel)), {}), ""); }

    void roomsWithNoPlayerAreNoLevelsYet() {
        const auto file =
            std::make_shared<const IndexedFile>(indexedFile(snapshotOf("####\n#  #\n####\n\n#####\n# $.#\n#####\n")));
        QVERIFY(duplicateGroups({file}).empty());
    }

    void aFolderIsSearchedInEveryFormat() {
        const test::ScratchFolder folder;
        folder.write("a.sok", QByteArray("Title: Garden\n\n#####\n#@$.#\n#####\n\n") + kLevel + "Title: Gate\n");
        folder.write("deep/b.slc",
                     "<SokobanLevels><LevelCollection><Level "
                     "Id=\"1\"><L>#####</L><L>#.$@#</L><L>#####</L></Level></LevelCollection></SokobanLevels>");
        folder.write("notes.txt", "No level is here.\n");
        const QString own = folder.write("own.xsb", kLevel);
        const LevelIndex index = indexFolder(folder.path(), own, {});
        QCOMPARE(duplicateGroups(index), (std::vector<DuplicateGroup>{{{0, 0}, {1, 0}}}));
        QCOMPARE(duplicateNote(identity(kLevel), 0, {}, index), "This is Garden 2, “Gate”.");
    }

    void onlyChangedFilesAreReadAgain() {
        const test::ScratchFolder folder;
        folder.write("a.sok", kLevel);
        const QString open = folder.write("b.sok", "#####\n#@$.#\n#####\n");
        const LevelIndex before = indexFolder(folder.path(), {}, {});
        Files files;
        files.setOpenText(open, Text(kLevel));
        const LevelIndex now = indexFolder(folder.path(), {}, files, before);
        QCOMPARE(now.at(0), before.at(0));
        QCOMPARE(duplicateGroups(before).size(), 0);
        QCOMPARE(duplicateGroups(now).size(), 1);
    }
};

TRIPTYCH_TEST(DuplicatesTest)

} // namespace triptych::colorban

#include "duplicates_test.moc"
