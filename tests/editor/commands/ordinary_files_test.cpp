#include "tests/support/levels.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <locale>

namespace triptych {

/// Files as people save them, in the places and the locales where they keep them.
class OrdinaryFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aRefusalNamesItsCause() {
        const test::ScratchFolder folder;
        for (const auto& [name, bytes, words] : {std::array{"a.course", "", "is empty"},
                                                 {"a.ply", "", "is empty"},
                                                 {"a.gltf", "{\n// A note\n}", "Line 2: This is not JSON"},
                                                 {"b.gltf", R"({"scenes": [{"nodes": ["0"]}]})", "whole number"}}) {
            const QString output = folder.path(QString(name).endsWith(".course") ? "out.scene" : "out.trx");
            const test::CliRun run = test::runCli({"convert", folder.write(name, bytes), output});
            QVERIFY2(run.err.contains(words), qPrintable(run.err));
        }
    }

    void aModelIsNotTakenForACollection() {
        const test::ScratchFolder folder;
        const QString model = folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        for (const char* command : {"info", "check"}) {
            const test::CliRun run = test::runCli({command, model});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains("convert"), qPrintable(run.err));
        }
    }

    void howAFileWasSavedChangesNothing_data() { test::addLevelRows(); }

    void howAFileWasSavedChangesNothing() {
        QFETCH(QString, name);
        const test::ScratchFolder folder;
        const QString below = "Mes niveaux/レベル %1 & co";
        test::writeLevels(folder, below);
        const QString path = folder.path(below + '/' + name);
        const QByteArray clean = test::contentsOf(path);
        const QJsonObject info = test::runCli({"info", path, "--json"}).json;
        QVERIFY(info.contains("format"));
        const QByteArray windows = QByteArray(clean).replace('\n', "\r\n");
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(windows));
        for (const QByteArray& bytes :
             QByteArrayList{"\xEF\xBB\xBF" + windows, wide, QByteArray(clean).replace('\n', '\r'), clean.trimmed(),
                            '\n' + QByteArray(clean).replace('\n', " \t\n") + "\n\n"}) {
            folder.write(below + '/' + name, bytes);
            QCOMPARE(test::runCli({"info", path, "--json"}, "C").json, info);
            const test::CliRun checked = test::runCli({"check", path});
            const QStringList remarks = QString(checked.out + checked.err).split('\n', Qt::SkipEmptyParts);
            QCOMPARE(remarks, remarks.filter("[byte-order-mark]"));
        }
    }

    void titlesInAnyScriptSurviveEachFormat() {
        const test::ScratchFolder folder;
        const QString title = "Été <ж> & 倉庫 %1 🎳";
        QString path = folder.write("0.sok", "#####\n#@$.#\n#####\nTitle: " + title.toUtf8() + '\n');
        for (const char* name : {"1.slc", "2.txt", "3.xsb"}) {
            QCOMPARE(test::runCli({"convert", path, folder.path(name)}).status, 0);
            path = folder.path(name);
            const QJsonObject info = test::runCli({"info", path, "--json"}).json;
            QCOMPARE(info["maps"][0]["title"].toString(), title);
        }
    }

    void anSlcFileIsReadInTheEncodingThatItNames() {
        const test::ScratchFolder folder;
        const QString path = folder.write(
            "a.slc",
            "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<SokobanLevels><Title>caf\xE9</Title><LevelCollection>"
            "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>");
        QCOMPARE(test::runCli({"info", path, "--json"}).json["title"].toString(), "café");
        QCOMPARE(test::runCli({"check", path}).out, "");
    }

    void infoSaysThatAnEnvelopeWasNotRead() {
        const test::ScratchFolder folder;
        const test::CliRun run =
            test::runCli({"info", folder.write("a.txt", "/{\n“games”: {}\n/}\n#@$.#\n"), "--json"});
        QVERIFY(run.json["fault"].toString().contains("double quotes"));
    }

    void aGermanLocaleChangesNoAnswerAndNoFile() {
        // Throws if the system lacks the locale, since the C library would then not use it.
        QCOMPARE(std::use_facet<std::numpunct<char>>(std::locale("de_DE.UTF-8")).decimal_point(), ',');
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        const QString scene = folder.write("b.scene", folder.read("alley.scene").replace("radius 0.5", "radius 0.25"));
        QVERIFY(test::runCli({"check", scene, "--json"}, "de_DE.UTF-8").out.contains("radius of 0.25"));
        for (const char* name : {"out.trx", "out.obj", "out.dae"}) {
            const QStringList arguments{"convert", folder.path("lane.trx"), folder.path(name), "--scale", "1.5"};
            QCOMPARE(test::runCli(arguments, "de_DE.UTF-8").status, 0);
            QVERIFY(folder.read(name).contains("6.75"));
        }
    }

    void columnsCountCharactersAlongALine() {
        const test::ScratchFolder folder;
        const QString path = folder.write("a.map", "1 6 8\r\n********\r\n*é1🎳2P?*\r\n********\r\n");
        QList<int> columns;
        for (const QJsonValue problem : test::runCli({"check", path, "--json"}).json["problems"].toArray())
            columns << problem["column"].toInt();
        QCOMPARE(columns, (QList<int>{2, 4, 7}));
    }

    void anOddFileGetsAMessageThatNamesTheCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("said");
        const QByteArray table = "1 4 8\n******\n*12_P*\n******\n";
        QTest::newRow("a title") << "a.map" << QByteArray("# My table\nby me\n\n" + table)
                                 << ":1:1: error: The game expects the counts";
        QTest::newRow("UTF-16, unmarked")
            << "a.map" << QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(QString(table))) << "--encoding";
        QTest::newRow("text after a row")
            << "a.sok" << QByteArray("#####\n#   #\n#@$.# ; easy\n#   #\n#####\n") << ":3:1: warning: This line has";
        QTest::newRow("an empty SLC file") << "a.slc" << QByteArray(" \r\n") << ":1:1: error: This file is empty.";
        QTest::newRow("a wide row") << "a.sok" << QByteArray(1025, '#') << "limit of 1024 × 1024 cells. [";
        QTest::newRow("a long run") << "a.sok" << QByteArray("#@$.#\n99999999#\n") << ":2:1: error: These run lengths";
    }

    void anOddFileGetsAMessageThatNamesTheCause() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, said);
        const test::ScratchFolder folder;
        const QString out = test::runCli({"check", folder.write(name, bytes)}).out;
        QVERIFY2(out.contains(said), qPrintable(out));
    }

    void oneFaultyLevelOfAnSlcFileHidesNoOther() {
        const test::ScratchFolder folder;
        const QString xml = "<?xml version='1.0' encoding='UTF-8'?><SokobanLevels><LevelCollection>\n"
                            "<Level Id='Été'><L>#@$.#</L></Level>\n<Level "
                            "Id='b'><L>#@$x.#</L></Level></LevelCollection></SokobanLevels>";
        // As Notepad saves it again, with the declaration as it was.
        const QString path =
            folder.write("a.slc", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(xml));
        const QJsonValue maps = test::runCli({"info", path, "--json"}).json["maps"];
        QCOMPARE(maps[0]["title"].toString() + maps[1]["title"].toString(), "Étéb");
        QVERIFY(test::runCli({"check", path}).out.contains(QRegularExpression(":3:1: .*unknown-symbol")));
    }
};

TRIPTYCH_TEST(OrdinaryFilesTest)

} // namespace triptych

#include "ordinary_files_test.moc"
