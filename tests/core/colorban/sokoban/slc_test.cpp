#include "core/colorban/convert/convert.h"
#include "tests/core/colorban/authoring/snapshots.h"

namespace triptych::colorban {

using namespace fixtures;

class SlcTest : public QObject {
    Q_OBJECT

    static QByteArray level(const QByteArray& title, const QByteArray& rows = "#####/#@$.#/#####") {
        return "<Level Id=\"" + title + "\"><L>" + QByteArray(rows).replace('/', "</L><L>") + "</L></Level>\n";
    }

    /// The levels start in line 3.
    static QByteArray file(const QByteArray& levels, const QByteArray& title = "Set") {
        return "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<SokobanLevels><Title>" + title +
               "</Title><LevelCollection Copyright=\"Us\">\n" + levels + "</LevelCollection></SokobanLevels>\n";
    }

    static QList<qint64> faultLines(const Slc& slc) {
        QList<qint64> lines;
        for (const SlcFault& fault : slc.faults)
            lines << fault.line;
        return lines;
    }

private slots:
    void aFaultCostsAtMostItsLevel_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("titles");
        QTest::addColumn<QList<qint64>>("lines");
        const auto row = [](const char* name, const QByteArray& middle, const char* titles) {
            QTest::newRow(name) << file(level("A") + middle + level("C")) << titles << QList<qint64>{4};
        };
        row("a bare ampersand", level("x & y"), "A,x & y,C");
        row("an HTML entity", level("x&nbsp;y"), "A,x&nbsp;y,C");
        row("a NUL", level(QByteArray("x\0y", 3)), "A,x y,C");
        row("a byte that is not UTF-8", level("\xE9z"), "A,\xEF\xBF\xBDz,C");
        row("a bare angle bracket", level("x < y"), "A,C");
        row("a quote", level("x \" y"), "A,C");
        row("an open row", level("B").replace("#@$.#</L>", "#@$.#"), "A,C");
        row("a misspelt tag", level("B").replace("<Level", "<Levl"), "A,C");
        row("junk between levels", "</Oops>\n", "A,C");
        QTest::newRow("in the header") << file(level("A"), "x < y") << "A" << QList<qint64>{2};
        QTest::newRow("two faults") << file(level("<") + level("B") + level("&")) << "B,&" << QList<qint64>{3, 5};
        QTest::newRow("cut short") << file(level("A") + level("B")).chopped(50) << "A" << QList<qint64>{4};
        QTest::newRow("a level in a comment")
            << file(level("&") + "<!--" + level("B") + "-->") << "&" << QList<qint64>{3};
    }
    void aFaultCostsAtMostItsLevel() {
        QFETCH(QByteArray, text);
        const Slc slc = readSlc({Text(text)});
        QTEST(titlesOf(parsed(importSlc(slc))).join(','), "titles");
        QTEST(faultLines(slc), "lines");
        QCOMPARE(slc.copyright, "Us");
    }

    void aFaultyFileKeepsItsEncoding() {
        const Slc slc = readSlc({Text(file(level("<") + level("\xE9")).replace("utf-8", "ISO-8859-1"))});
        QCOMPARE(slc.levels.at(0).title, "é");
    }

    void blankRowsCountOnlyWithinABoard() {
        const Collection collection =
            parsed(importSlc(readSlc({Text(file(level("A", "/ /####/#@*#/####//####/  /")))})));
        QVERIFY(collection.hasOnlyPlainMaps());
        QCOMPARE(boardAt(collection).cells.height(), 5);
    }

    void aStraySignCostsOneCell() {
        for (const QByteArray sign : {"|", "3", "b", "(", "é", "😀"}) {
            const Slc slc = readSlc({Text(file(level("A", sign + "####/#@$.#/#####")))});
            QCOMPARE(boardAt(parsed(importSlc(slc))), boardOf("#####/#@$.#/#####"));
            QCOMPARE(faultLines(slc), QList<qint64>{3});
            QVERIFY(slc.faults[0].message.contains("“" + sign + "”"));
        }
    }

    void aLineBreakInATitleSurvives() {
        const CollectionSnapshot gamion(parsed(colorbanMap("#@$.#", ":::title=a\\nb\n")));
        const Exported exported = exportMaps(gamion, {0}, ExportFormat::Slc).value();
        QCOMPARE(exported.losses, {});
        QCOMPARE(parsed(importSlc(readSlc({Text(exported.bytes)}))).map(0).title, "a\nb");
    }
};

TRIPTYCH_TEST(SlcTest)

} // namespace triptych::colorban

#include "slc_test.moc"
