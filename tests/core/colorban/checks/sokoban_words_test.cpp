#include "core/colorban/checks/checks.h"
#include "core/colorban/checks/shown_problems.h"
#include "core/colorban/convert/to_colorban.h"
#include "core/colorban/levels/sokoban_file.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban {

class SokobanWordsTest : public QObject {
    Q_OBJECT

    static CollectionSnapshot fileOf(const QByteArray& text, const QString& path = {}) {
        return CollectionSnapshot(fixtures::parsed(text), path);
    }

    static QStringList shownMessages(const QByteArray& text) {
        const CollectionSnapshot file = fileOf(text);
        QStringList messages;
        for (const Problem& problem : asShownInWindow(check(file), file.collection(), wordsOf(file)))
            messages << problem.message;
        return messages;
    }

private slots:
    void onlyAFileWithNothingOfColorbanIsSokoban() {
        QVERIFY(isSokobanFile(fileOf("#@$.#\n")));
        QVERIFY(isSokobanFile(fileOf("", "/levels/new.sok")));
        QVERIFY(!isSokobanFile(fileOf("", "/levels/album.txt")));
        QVERIFY(!isSokobanFile(fileOf(fixtures::colorbanMap("#@$.#"))));
        QVERIFY(!isSokobanFile(fileOf("#@$.#\n", "/game/def/albums/colorban/collections/a/maps.txt")));
        QVERIFY(!isSokobanFile(CollectionSnapshot(fixtures::parsed("#@$.#\n"), {}, {}, {.game = "flocks"})));
    }

    void eachProblemNamesItsOwnLevel() {
        QCOMPARE(
            shownMessages("#####\n#@$.#\n#####\nTitle: 2\n\n#####\n# $.#\n#####\nTitle: 1 %2\n\n####\n#@$#\n####\n"),
            (QStringList{"Level 2, “1 %2”: There is no player. Place one.",
                         "Level 3: There is no goal, so the level cannot be won."}));
    }

    void aTwinIsNotMistakenForTheLevelThatHasItsNumberForATitle() {
        QCOMPARE(shownMessages("; 2\n5#|#@$.#|5#\n\n; 1\n6#|#@$ .#|6#\n\n; 3\n5#|#.$@#|5#\n"),
                 QStringList{"Level 3: This plays the same as level 1, “2”."});
    }

    void aSolutionStopsInSokobansWords() {
        QCOMPARE(shownMessages("#####\n#@$.#\n#####\nSolution: RR\n"),
                 QStringList{"Solution 1 stops at move 2. A wall is behind this box."});
    }

    void whatOnlyColorbanMindsIsLeftToTheCommandLine() {
        const QByteArray text = "######\n#@$. *\n######\n";
        QCOMPARE(test::codes(check(fileOf(text))), QStringList{"open-row"});
        QCOMPARE(shownMessages(text), QStringList());
    }

    void aConvertedFileHasTheSameLevels() {
        const CollectionSnapshot before = fileOf("#####\n#@$.#\n#####\nTitle: A\nSolution: R\n\n; B\n6#|#@$-.#|6#\n");
        const CollectionSnapshot after{Collection(*convertedToColorban(before))};
        QVERIFY(!isSokobanFile(after));
        QCOMPARE(test::codes(check(after)), QStringList());
        QCOMPARE(fixtures::titlesOf(after.collection()), (QStringList{"A", "B"}));
        QCOMPARE(after.level(1).board, before.level(1).board);
        QCOMPARE(after.playpaths(0).at(0).moves, "R");
    }
};

TRIPTYCH_TEST(SokobanWordsTest)

} // namespace triptych::colorban

#include "sokoban_words_test.moc"
