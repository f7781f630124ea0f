#include "core/colorban/sokoban/run_length.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban {

using namespace fixtures;

class CollectionTest : public QObject {
    Q_OBJECT

    static QString outline(const Collection& collection) {
        QString text = QString::number(collection.envelope()->end());
        for (int index = 0; index < collection.size(); ++index) {
            const Map& map = collection.map(index);
            text += QString("|%1 %2 %3 %4 %5")
                        .arg(collection.spanOf(index).begin)
                        .arg(map.rows.size())
                        .arg(map.playpaths.size())
                        .arg(map.title + map.credit("author"), QString::fromUtf8(map.bytes));
        }
        return text;
    }

private slots:
    void aPlainMapFindsItsTitle_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("titles");
        QTest::newRow("in the notes") << "Above\n#@#\ntitle: Notes\n" << QStringList{"Notes"};
        QTest::newRow("below") << "#@#\n; a\n\n#@#\n; b" << QStringList{"a", "b"};
        QTest::newRow("above, as the last has none below") << "#@#\n; a\n\n#@#\n" << QStringList{"", "a"};
        QTest::newRow("not the end of a paragraph") << "one\ntwo\n\n#@#\n" << QStringList{""};
        QTest::newRow("not a credit or moves") << "Author: A\n#@#\n\nrr\n\n#@#\n" << QStringList{"", ""};
        QTest::newRow("shaped like a row") << "## Hard ##\n\n#@#\r\r12\r#@#" << QStringList{"## Hard ##", "12"};
        QTest::newRow("no board in a comment") << "#@#\nComment:\n#@#\nComment-End:\n" << QStringList{""};
        QTest::newRow("no board in Colorban notes")
            << ":::map\n#@#\n:::board_end\n#@#\n:::map_end\nb\n#@#" << QStringList{"", "b"};
    }
    void aPlainMapFindsItsTitle() {
        QFETCH(QString, text);
        QTEST(titlesOf(parsed(text.toUtf8())), "titles");
    }

    void rowsAreReadByTheirStyle() {
        QCOMPARE(boardAt(parsed("3#|#p2(-b)o#\n")), boardOf("###/#@-$-$.#"));
        QCOMPARE(boardOf("# h2 h2.x:3 J1A . #").cells.row(0)[1], Cell().with({Race::Hero, 8}).with({Race::Target, 2}));
        QCOMPARE(boardOf("# h2.x:3 #").cells.row(0)[1], Cell().with({Race::Hero}).with({Race::HeroTarget, 2}));
        QCOMPARE(boardOf("# . ? #"), boardOf("#-##"));
        QCOMPARE(boardOf(" a -"), boardOf("-a-"));
    }

    void onlyAHashMakesABoardWalled() {
        QVERIFY(std::ranges::equal(cellsInPlay(boardOf("-y-y-")).cells(), std::array{1, 0, 1, 0, 1}));
        QVERIFY(std::ranges::equal(cellsInPlay(boardOf("-#-y-")).cells(), std::array{0, 0, 1, 0, 0}));
    }

    void notesAreSortedIntoCreditsPlaypathsAndDresses() {
        const Collection collection = parsed(colorbanMap(
            "#@#",
            ":::title=a\\nb\n:::dress=d\n:::title=Dress\n:::playpath=P\n:::optpath=2.1\nr\n l\n\n:::playpath\n"));
        const Map& map = collection.map(0);
        QCOMPARE(map.title, "a\nb");
        QCOMPARE(valueOfKey(map.dresses.at(0).keyValues, "title"), "Dress");
        QCOMPARE(map.playpaths.size(), 1U);
        QCOMPARE(map.playpaths[0].moves, "rl");
        QCOMPARE(map.playpaths[0].claim->counts, (std::vector{2, 1}));
    }

    void aMacroMayHoldACredit() {
        QCOMPARE(parsed(":: Macros\nBy=Hello\\nAuthor: Us\n\n#@#\n<#by#/>\n").map(0).credit("author"), "Us");
    }

    void growthIsBounded() {
        QCOMPARE(test::codes(parsed(":: Macros\na=<#a#/><#a#/>\n\n#@#\n<#a#/>\n").map(0).problems), {"macro-limit"});
        QCOMPARE(test::codes(readBoard(parsed("999(999(99#))\n").map(0)).problems), {"board-limit"});
        QCOMPARE(test::codes(readBoard(parsed(QByteArray(1025, '#')).map(0)).problems), {"board-limit"});
        QCOMPARE(expandRuns(QByteArray(65, '(') + 'r' + QByteArray(65, ')')).error(), RunFault::TooLarge);
        QCOMPARE(test::codes(parsed("/{\n\"a\":" + QByteArray(100'000, '[')).envelope()->problems),
                 {"envelope-syntax"});
    }

    void anEditSharesTheOtherMaps() {
        const Collection before = parsed("a\n#@ #\n\nb\n#@ #\n\nc\n#@ #\n");
        const Collection after = before.edited({{Span::at(before.spanOf(1).begin + 4), "$"}});
        QCOMPARE(after.sharedMap(0), before.sharedMap(0));
        QCOMPARE(after.sharedMap(2), before.sharedMap(2));
        QCOMPARE(boardAt(after, 1), boardOf("#@$-#"));
    }

    void parsingAgainEqualsParsingAfresh() {
        const QByteArrayList parts{"####\n",
                                   "#@$.#\n",
                                   "####\n#@ #\n\n",
                                   "\n",
                                   "\n",
                                   "; t\n",
                                   "Name\n",
                                   "Title: T\n",
                                   "Comment:\n",
                                   "Comment-End:\n",
                                   ":::map\n",
                                   ":::board_end\n",
                                   ":::map_end\n",
                                   "rrl\n",
                                   "-\n",
                                   "#x#\n",
                                   "\r",
                                   "/{\n",
                                   "/}\n",
                                   ":: Macros\n",
                                   "m=Author: M\n",
                                   "<#m#/>\n"};
        Dice dice(2);
        for (int round = 0; round < 150; ++round) {
            QByteArray text;
            for (int part = 0; part < 40; ++part)
                text += parts[dice.below(round % 2 == 0 ? 8 : parts.size())];
            Collection collection = parsed(text);
            for (int step = 0; step < 30; ++step) {
                const qsizetype begin = dice.below(collection.text().size() + 1);
                const Span span{begin, std::min(begin + dice.below(3) * dice.below(5), collection.text().size())};
                collection = collection.edited({{span, parts.value(dice.below(parts.size() + 5))}});
                QCOMPARE(outline(collection), outline(Collection(collection.text())));
            }
        }
    }
};

TRIPTYCH_TEST(CollectionTest)

} // namespace triptych::colorban

#include "collection_test.moc"
