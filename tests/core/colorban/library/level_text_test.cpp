#include "core/colorban/library/level_facts.h"
#include "core/colorban/library/level_text.h"
#include "tests/core/colorban/authoring/snapshots.h"

namespace triptych::colorban {

using namespace fixtures;

class LevelTextTest : public QObject {
    Q_OBJECT

    static CollectionSnapshot levels() {
        return snapshotOf("Author: Us\n\n; Gate\n\n  ######\n  #@ $.#\n  #  ###\n  ####\nA private "
                          "note\n\nLong\ndurr\n\nShort\n2r\n\n#####\n#@$.#\n#####\n");
    }
    static QString bare() { return "######\n#@ $.#\n#  ###\n####\nTitle: Gate\nAuthor: Us\n"; }

private slots:
    void theBareTextHasTheBoardAndItsCredits() {
        QCOMPARE(levelText(levels(), 0, LevelTextForm::Bare).value(), bare());
    }

    void theSolutionIsTheChosenOneOrTheShortest() {
        QCOMPARE(levelText(levels(), 0, LevelTextForm::WithSolution).value(), bare() + "\nSolution 2/1/1/1\nrR\n");
        QCOMPARE(levelText(levels(), 0, LevelTextForm::WithSolution, 0).value(), bare() + "\nSolution 4/1/1/1\ndurR\n");
        QVERIFY(!levelText(levels(), 1, LevelTextForm::WithSolution));
    }

    void runLengthTextReadsBackAsTheSameLevel() {
        const QString text = levelText(levels(), 0, LevelTextForm::RunLength).value();
        QCOMPARE(text, "6#|#@-$.#|#2-3#|4#\n");
        QCOMPARE(snapshotOf(text.toUtf8()).level(0).board, snapshotOf(bare().toUtf8()).level(0).board);
    }

    void aColorbanMapGoesWithOrWithoutItsPlaypath() {
        const CollectionSnapshot maps =
            snapshotOf(colorbanMap("#aA1#", "\n:::playpath=Lost\nl\n\n:::playpath=Won\nR\n"));
        const auto playpathsIn = [&](LevelTextForm form) {
            return parsed(levelText(maps, 0, form).value().toUtf8()).map(0).playpaths;
        };
        QCOMPARE(playpathsIn(LevelTextForm::Bare).size(), 0);
        QCOMPARE(playpathsIn(LevelTextForm::WithSolution).size(), 1);
        QCOMPARE(playpathsIn(LevelTextForm::WithSolution).at(0).title, "Won");
        QVERIFY(!levelText(maps, 0, LevelTextForm::RunLength));
    }
};

TRIPTYCH_TEST(LevelTextTest)

} // namespace triptych::colorban

#include "level_text_test.moc"
