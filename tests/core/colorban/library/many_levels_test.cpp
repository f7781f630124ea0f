#include "core/colorban/authoring/map_order.h"
#include "core/colorban/convert/convert.h"
#include "core/colorban/library/credit_edits.h"
#include "core/colorban/library/level_facts.h"
#include "core/colorban/library/tidy.h"
#include "core/colorban/writer/map_edits.h"
#include "tests/core/colorban/authoring/snapshots.h"

namespace triptych::colorban {

using namespace fixtures;

class ManyLevelsTest : public QObject {
    Q_OBJECT

    static constexpr int kFiles = 100;

    /// A level with a wall too many on two sides, which `R` wins. Its length tells it from the others.
    static QByteArray rowsOf(int number) {
        const QByteArray wall(6 + number, '#');
        return wall + '\n' + wall + "\n##@$." + QByteArray(number, '-') + "#\n" + wall + '\n';
    }

    /// Makes a file whose levels mostly follow one of the usual ways to write a title, with strays among them.
    static QByteArray randomFile(Dice& dice) {
        const QByteArrayList forms{"; NAME\n\nROWS\n",
                                   "ROWS; NAME\n\n",
                                   "NAME\nROWS\nSolution\nR\n\n",
                                   "ROWSTitle: NAME\nAuthor: Old\n\n",
                                   "ROWS\n",
                                   "; NAME\nROWS; a remark\n\n",
                                   "ROWS; NAME\n\nSolution: R\n\n",
                                   "ROWSTitle: NAME\nComment:\nsome words\nComment-End:\n\n",
                                   ":::map\nROWS:::board_end\n:::title=NAME\n\n:::playpath=Mine\nR\n\n:::map_end\n\n"};
        QByteArray text =
            QByteArrayList{"", "Title: Ours\nAuthor: Us\n\n", "Some words\nof welcome\n\n"}.at(dice.below(3));
        const int usual = dice.below(forms.size());
        for (int number = 0; number < 5; ++number) {
            QByteArray level = forms[dice.below(4) == 0 ? dice.below(forms.size()) : usual];
            text += level.replace("NAME", "Room " + QByteArray::number(number)).replace("ROWS", rowsOf(number));
        }
        if (dice.below(2) == 0)
            text = text.trimmed();
        return dice.below(2) == 0 ? text : text.replace("\n", "\r\n");
    }

    /// Says all that matters of one level, but for one of its credits.
    static QString summaryOf(const CollectionSnapshot& snapshot, int index, const QByteArray& without = {}) {
        const LevelFacts facts = factsOf(snapshot, index);
        QStringList parts{facts.identity.digest.toHex(), facts.fewestMoves ? "solved" : "open"};
        for (const char* key : {"title", "author"})
            parts << (key == without ? QString() : snapshot.collection().map(index).credit(key));
        return parts.join('|');
    }

    /// Returns the lines of `before` that `after` has lost or changed, in order. Blank lines do not count.
    static QByteArrayList lostLines(const CollectionSnapshot& before, const CollectionSnapshot& after) {
        QByteArrayList kept = bytesOf(after).replace('\r', "").split('\n');
        QByteArrayList lost;
        for (const QByteArray& line : bytesOf(before).replace('\r', "").split('\n')) {
            if (!line.isEmpty() && !kept.removeOne(line))
                lost << line;
        }
        return lost;
    }

    static bool hasOneKindOfLineEnd(const QByteArray& text) {
        return !text.contains('\r') || text.count("\r\n") == text.count('\n');
    }

    static QByteArray tidied(const QByteArray& text) {
        const CollectionSnapshot snapshot = snapshotOf(text);
        return bytesOf(after(snapshot, tidyMaps(snapshot, allMapsOf(snapshot.collection())).map(&Tidying::edits)));
    }

private slots:
    void anyOrderAndAnyRemovalKeepsEachLevelWhole() {
        Dice dice(1);
        for (int file = 0; file < kFiles; ++file) {
            const CollectionSnapshot before = snapshotOf(randomFile(dice));
            std::vector<int> order = allMapsOf(before.collection());
            for (int& index : order)
                std::swap(index, order[dice.below(std::ssize(order))]);
            order.resize(order.size() - dice.below(3));
            const CollectionSnapshot now = after(before, arrangeMaps(before.collection(), order));
            const QByteArray both = bytesOf(before) + "\n=====\n" + bytesOf(now);
            QVERIFY2(now.collection().size() == std::ssize(order) && hasOneKindOfLineEnd(bytesOf(now)), both);
            QVERIFY2(now.collection().credit("author") == before.collection().credit("author"), both);
            for (int place = 0; place < std::ssize(order); ++place)
                QVERIFY2(summaryOf(now, place) == summaryOf(before, order[place]), both);
        }
    }

    void deletingTheLastLevelLeavesTitlesUnderTheirBoards() {
        const CollectionSnapshot before = snapshotOf("#@$.#\n; One\n\n#@$ .#\n\n#@$  .#\n; Three\n");
        const CollectionSnapshot now = after(before, deleteMaps(before, {2}).map(&Rearrangement::edits));
        QCOMPARE(titlesOf(now.collection()), (QStringList{"One", ""}));
        QCOMPARE(bytesOf(now), "#@$.#\n; One\n\n#@$ .#\n;\n\n");
    }

    void anOrderMovesTheLevelsBytesAndNoOthers() {
        const QByteArrayList levels{"; A\r\n\r\n#@$.#\r\nnote  \r\n\r\n", "; B\r\n\r\n#@$-.#\r\n\r\n\r\n",
                                    "; C\r\n\r\n3#|#@$2-.#\r\n\r\n"};
        const CollectionSnapshot before = snapshotOf("Title: Ours\r\n\r\n" + levels.join());
        QCOMPARE(bytesOf(after(before, reorderMaps(before, {2, 0, 1}).map(&Rearrangement::edits))),
                 "Title: Ours\r\n\r\n" + levels[2] + levels[0] + levels[1]);
    }

    void renumberingChangesOnlyTitles() {
        Dice dice(2);
        for (int file = 0; file < kFiles; ++file) {
            const CollectionSnapshot before = snapshotOf(randomFile(dice));
            const CollectionSnapshot now =
                after(before, renumberTitles(before.collection(), allMapsOf(before.collection()), {"Hall ##", 7}));
            const QByteArray both = bytesOf(before) + "\n=====\n" + bytesOf(now);
            QVERIFY2(titlesOf(now.collection()) == (QStringList{"Hall 07", "Hall 08", "Hall 09", "Hall 10", "Hall 11"}),
                     both);
            QVERIFY2(hasOneKindOfLineEnd(bytesOf(now)), both);
            for (int index = 0; index < 5; ++index)
                QVERIFY2(summaryOf(now, index, "title") == summaryOf(before, index, "title"), both);
            for (const QByteArray& line : lostLines(before, now))
                QVERIFY2(!titlesOf(before.collection())
                              .filter(QString(line).section(QRegularExpression("[;:=] ?"), -1))
                              .isEmpty(),
                         both);
        }
    }

    void settingTheAuthorChangesOnlyAuthors() {
        Dice dice(3);
        for (int file = 0; file < kFiles; ++file) {
            const CollectionSnapshot before = snapshotOf(randomFile(dice));
            const CollectionSnapshot now = after(before, setAuthors(before.collection(), {1, 2, 4}, "New"));
            const QByteArray both = bytesOf(before) + "\n=====\n" + bytesOf(now);
            QVERIFY2(now.collection().size() == 5 && hasOneKindOfLineEnd(bytesOf(now)), both);
            for (int index = 0; index < 5; ++index) {
                QVERIFY2(summaryOf(now, index, "author") == summaryOf(before, index, "author"), both);
                QVERIFY2((now.collection().map(index).credit("author") == "New") == (index % 3 != 0), both);
            }
            QVERIFY2(lostLines(before, now).count("Author: Old") == lostLines(before, now).size(), both);
        }
    }

    void tidyingChangesOnlyRows() {
        Dice dice(4);
        for (int file = 0; file < kFiles; ++file) {
            const CollectionSnapshot before = snapshotOf(randomFile(dice));
            const CollectionSnapshot now = snapshotOf(tidied(bytesOf(before)));
            const QByteArray both = bytesOf(before) + "\n=====\n" + bytesOf(now);
            for (int index = 0; index < 5; ++index) {
                QVERIFY2(summaryOf(now, index) == summaryOf(before, index), both);
                QVERIFY2(now.level(index).board.cells.size() == QSize(5 + index, 3), both);
            }
            for (const QByteArray& line : lostLines(before, now))
                QVERIFY2(line.startsWith('#'), both);
        }
    }

    void tidyingKeepsCornersSolidBlocksAndOrnaments() {
        QCOMPARE(tidied("  ########\n  #@$.####\n  # ######\n  # ######\n  ########\n"),
                 "#####\n#@$.#\n# ###\n# #\n###\n");
        QCOMPARE(tidied("#########\n#       #\n# ##### #\n# #@$.# #\n# # ### #\n# ###   #\n#########\n"),
                 "#####\n#@$.#\n# ###\n###\n");
        QCOMPARE(tidied(colorbanMap("######/######/##aA1#/##-###/######")), colorbanMap("#####/#aA1#/#-###/###"));
        const QByteArray block = "#######\n#@$.  #\n# ### #\n# ### #\n# ### #\n#     #\n#######\n";
        QCOMPARE(tidied(block), block);
        const QByteArray ornament = "##### *\n#@$.#\n#####\n";
        QCOMPARE(tidied(ornament), ornament);
        const QByteArray noPlayer = "######\n## $.#\n######\n";
        QCOMPARE(tidied(noPlayer), noPlayer);
    }

    void thePatternIsGuessedFromTheTitles_data() {
        QTest::addColumn<QStringList>("old");
        QTest::addColumn<QStringList>("renumbered");
        QTest::newRow("a series") << QStringList{"Garden 12", "Garden 3"} << QStringList{"Garden 1", "Garden 2"};
        QTest::newRow("padded") << QStringList{"No. 010", "No. 003"} << QStringList{"No. 001", "No. 002"};
        QTest::newRow("names") << QStringList{"44 'Duh!'", "7"} << QStringList{"1 'Duh!'", "2"};
        QTest::newRow("no numbers") << QStringList{"The 3 Rooms", "Hall"} << QStringList{"1 The 3 Rooms", "2 Hall"};
        QTest::newRow("numbers last") << QStringList{"Hall 9", "Yard 4"} << QStringList{"Hall 1", "Yard 2"};
    }
    void thePatternIsGuessedFromTheTitles() {
        QFETCH(QStringList, old);
        const Collection before =
            parsed(QString("#@$.#\nTitle: %1\n\n#@$.#\nTitle: %2\n").arg(old[0], old[1]).toUtf8());
        QTEST(titlesOf(before.edited(renumberTitles(before, {0, 1}, {patternOfTitles(before, {0, 1})}))), "renumbered");
    }

    void anSlcFileComesBackWithOnlyTheChange() {
        const auto slcOf = [](const QString& first, const QString& second) {
            Slc slc{.title = "Ours", .copyright = "Us"};
            slc.levels = {{first, {}, {"#####", "#@$.#", "#####"}}, {second, "Guest", {"######", "#@$ .#", "######"}}};
            return slc;
        };
        const CollectionSnapshot before = snapshotOf(importSlc(slcOf("B", "A")));
        const CollectionSnapshot now = after(before, renumberTitles(before.collection(), {0, 1}, {"#"}));
        QCOMPARE(exportMaps(now, {0, 1}, ExportFormat::Slc).value().bytes, writeSlc(slcOf("1", "2")));
    }
};

TRIPTYCH_TEST(ManyLevelsTest)

} // namespace triptych::colorban

#include "many_levels_test.moc"
