#include "core/grid/ink.h"
#include "core/ultrapool/table/table_checks.h"
#include "tests/core/ultrapool/tables.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"
#include <QDir>

namespace triptych::ultrapool {

class TableTest : public QObject {
    Q_OBJECT

    static void addSpellings() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("codes");
        const auto row = [](const char* name, const char* bytes, const QStringList& codes = {}) {
            QTest::newRow(name) << QByteArray(bytes) << codes;
        };
        row("plain", "2 3 8\n*****\n*P_1*\n*2__*\n*****\n");
        row("no last line end", "2 3 8\n*****\n*P_1*\n*2__*\n*****");
        row("CRLF, tabs, trailing spaces", "\r\n 2\t3  8 \r\n***** \r\n*P_1*  \r\n*2__*\t\r\n*****\r\n");
        row("CR", "2 3 8\r*****\r*P_1*\r*2__*\r*****\r");
        row("blank line above the drawing", "2 3 8\n\n*****\n*P_1*\n*2__*\n*****\n");
        row("notes below", "2 3 8\n*****\n*P_1*\n*2__*\n*****\n*hm?*\n\n1 on 1\n");
        row("spaces", "2 3 8\n*****\n*P 1*\n*2  *\n*****\n", {"space-for-empty"});
        row("indented", "2 3 8\n  *****\n  *P_1*\n  *2__*\n  *****\n", {"indented"});
        row("counts swapped", "3 2 8\n*****\n*P_1*\n*2__*\n*****\n", {"wrong-counts"});
        row("absurd counts", "2000000000 2000000000 8\n*****\n*P_1*\n*2__*\n*****\n", {"wrong-counts"});
        row("no first line", "*****\n*P_1*\n*2__*\n*****\n", {"bad-header"});
        row("no resolution", "2 3\n*****\n*P_1*\n*2__*\n*****\n", {"bad-header"});
        row("resolution 0", "2 3 0\n*****\n*P_1*\n*2__*\n*****\n", {"bad-resolution"});
        row("short row", "2 3 8\n*****\n*P_1*\n*2*\n*****\n", {"short-row"});
        row("long row", "2 3 8\n*****\n*P_1*\n*2____*\n*****\n", {"long-row"});
        row("star missing", "2 3 8\n*****\nP_1*\n*2__\n*****\n", {"broken-border", "broken-border"});
        row("hole in the border", "2 3 8\n**_**\n*P_1*\n*2__*\n****\n", {"broken-border", "broken-border"});
        row("no borders", "2 3 8\n*P_1*\n*2__*", {"broken-border", "broken-border"});
        row("blank line inside", "2 3 8\n*****\n*P_1*\n\n*2__*\n*****\n", {"blank-row"});
    }

    static QStringList codesOf(const SharedTable& table, std::optional<int> configPlayers = {}) {
        return test::codes(checkTable(table, configPlayers));
    }

private slots:
    void readsATableHoweverItIsTyped_data() { addSpellings(); }
    void readsATableHoweverItIsTyped() {
        QFETCH(QByteArray, bytes);
        const SharedTable table = parseTable(Text(bytes));
        QVERIFY(table->layout->cells() == cellsOf("P_1|2__"));
        QTEST(codesOf(table), "codes");
        QCOMPARE(tableFormat().recognise("table.txt", Text(bytes)), Likeness::Certain);
    }

    void itsFixesLeaveNoProblem_data() { addSpellings(); }
    void itsFixesLeaveNoProblem() {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, codes);
        Text text(bytes);
        for (qsizetype left = codes.size(); left > 0; --left)
            text = text.edited(checkTable(parseTable(text)).front().fixes.at(0).edits());
        QCOMPARE(codesOf(parseTable(text)), QStringList());
        QVERIFY(parseTable(text)->layout->cells() == cellsOf("P_1|2__"));
    }

    void paintingOneCellChangesOneLine_data() { addSpellings(); }
    void paintingOneCellChangesOneLine() {
        QFETCH(QByteArray, bytes);
        const Text text(bytes);
        const Edits edits = setCells(*parseTable(text), cellsOf("P_1|2_B"));
        QCOMPARE(edits.size(), 1U);
        QCOMPARE(text.lineOf(edits[0].span.begin), text.lineOf(edits[0].span.end));
        QVERIFY(parseTable(text.edited(edits))->layout->cells() == cellsOf("P_1|2_B"));
    }

    void anyReshapeReadsBack_data() { addSpellings(); }
    void anyReshapeReadsBack() {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, codes);
        const SharedTable table = parseTable(Text(bytes));
        for (const QRect frame : {QRect(-1, -2, 6, 5), QRect(1, 1, 1, 1), QRect(0, 0, 3, 1), QRect(0, 1, 4, 3)}) {
            const Cells cells = table->layout->cells().reframed(frame, kEmpty);
            const Result<Edits> edits = redraw(*table, cells, frame.top());
            QCOMPARE(edits.has_value(), !codes.contains("long-row"));
            const SharedTable after = parseTable(Text(bytes).edited(edits.value_or(Edits())));
            QVERIFY(!edits || (after->layout->cells() == cells && !codesOf(after).contains("wrong-counts")));
        }
    }

    void resizingKeepsTheFilesStyle() {
        const Text text("1\t2  8\r\n****\r\n*P *  \r\n****\r\nmine");
        const SharedTable table = parseTable(text);
        QCOMPARE(text.edited(*redraw(*table, cellsOf("P__|___"))).bytes(),
                 "2\t3  8\r\n*****\r\n*P  *  \r\n*   *\r\n*****\r\nmine");
    }

    void anUnknownSymbolIsOneCellAndIsKept() {
        const Text text("1 3 8\n*****\n*é_x*\n*****\n");
        const SharedTable table = parseTable(text);
        const Problems problems = checkTable(table);
        QCOMPARE(text.positionOf(problems[1].span.begin), (Position{3, 4}));
        QCOMPARE(problems[1].place.cells, QRect(2, 0, 1, 1));
        QVERIFY(text.edited(*redraw(*table, transformed(table->layout->cells(), Transform::FlipLeftRight)))
                    .bytes()
                    .contains("*x_é*"));
    }

    void aWallOfStarsHidesNoRow() {
        const SharedTable table = parseTable(Text("3 2 8\n****\n*P1*\n****\n*2_*\n****\n"));
        QCOMPARE(table->size(), QSize(2, 3));
        QCOMPARE(codesOf(table), QStringList(2, "unknown-symbol"));
    }

    void anEmptyOrHugeDrawingIsOneError() {
        QCOMPARE(codesOf(parseTable(Text())), QStringList{"no-drawing"});
        QCOMPARE(codesOf(parseTable(Text(writeTable(Cells({1025, 1}, kEmpty), 8)))), QStringList{"too-large"});
    }

    void blocksTakeTheLongestRunAndThenGrowDown() {
        const std::vector<Block> expected{
            {Kind::Pocket, {1, 0, 2, 2}}, {Kind::Pocket, {0, 1, 1, 2}}, {Kind::Pocket, {1, 2, 1, 1}}};
        const SharedTableLayout layout = layoutOf("_PP1|PPP1|PP__");
        QCOMPARE(layout->blocks(), expected);
        QCOMPARE(layout->balls().size(), 2U);
    }

    void oneCellCanChangeTheLookOfAWholeBlock() {
        QCOMPARE(areasToRepaint(*layoutOf("RRR__|RRR_B"), *layoutOf("RRR__|RR__B")).front(), QRect(0, 0, 3, 2));
    }

    void symmetriesSwapThePlayersToMatch() {
        const auto drawn = [](char brush, Symmetry symmetry) {
            const Ink ink{.brush = static_cast<CellCode>(brush), .symmetry = symmetry};
            return tableRules()
                .toText(inked(cellsOf("___|___|___"), {{0, 0}}, ink, Stamping::Whole, tableRules()))
                .trimmed()
                .replace('\n', '|');
        };
        QCOMPARE(drawn('2', {.turn = Symmetry::Turn::Half}), "2__|___|__1");
        QCOMPARE(drawn('3', {.turn = Symmetry::Turn::Quarter}), "3_4|___|2_1");
        QCOMPARE(drawn('2', {true, true}), "2_1|___|4_3");
        QCOMPARE(drawn('9', {true}), "9_9|___|___");
        QCOMPARE(drawn('B', {.turn = Symmetry::Turn::Quarter}), "B_B|___|B_B");
    }

    void twoPlayersAreSwappedAndNoOther() {
        const SharedTable table = tableOf("123P31");
        QCOMPARE(Text(table->bytes).edited(swapPlayers(*table, 3, 1)).bytes(), tableOf("321P13")->bytes);
    }

    void whatLiesBetweenMirroredStrokesKeepsItsLook() {
        const std::array expected{QRect(0, 0, 1, 1), QRect(4, 0, 1, 1), QRect(0, 2, 1, 1), QRect(4, 2, 1, 1)};
        QCOMPARE(areasToRepaint(*layoutOf("_____|__B__|_____"), *layoutOf("P___P|__B__|P___P")), expected);
    }

    void warnsOfAPoorGame() {
        QCOMPARE(codesOf(tableOf("P11")), QStringList{"too-few-players"});
        QCOMPARE(codesOf(tableOf("P13")), QStringList{"player-gap"});
        QCOMPARE(codesOf(tableOf("_12")), QStringList{"no-pocket"});
        QCOMPARE(codesOf(tableOf("P122")), QStringList{"unequal-balls"});
        QCOMPARE(codesOf(tableOf("PP1|P_2")), QStringList{"split-clump"});
        QCOMPARE(codesOf(tableOf("P123"), 2), QStringList{"too-many-players"});
        QCOMPARE(codesOf(tableOf("P123"), 3), QStringList());
    }

    void renumberingClosesAGap() {
        const SharedTable table = tableOf("P52");
        QVERIFY(Text(table->bytes).edited(checkTable(table).front().fixes.at(0).edits()).bytes().contains("*P21*"));
    }

    void theClipboardTakesRowsOrAWholeFileButNoProse() {
        QCOMPARE(tableRules().toText(cellsOf("*P 1*|*2*")), "P_1\n2__\n");
        QVERIFY(tableRules().fromText("1 2 8\n****\n*P1*\n****\n") == cellsOf("P1"));
        QVERIFY(!tableRules().fromText("Dear Bob"));
    }

    void theSamplesAndTheStarterHaveNoProblems() {
        QCOMPARE(codesOf(parseTable(starterTable())), QStringList());
        const QFileInfoList samples = QDir(test::sourcePath("resources/samples/ultrapool")).entryInfoList({"*.map"});
        QCOMPARE(samples.size(), 3);
        for (const QFileInfo& sample : samples)
            QCOMPARE(codesOf(parseTable(Text(test::contentsOf(sample.filePath())))), QStringList());
    }
};

TRIPTYCH_TEST(TableTest)

} // namespace triptych::ultrapool

#include "table_test.moc"
