#include "core/text/file_io.h"
#include "tests/support/obstacles.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <filesystem>

namespace triptych {

class FileIoTest : public QObject {
    Q_OBJECT

private slots:
    void bytesComeBackAsTheyWere_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QByteArray>("text");
        using Bytes = QByteArray;
        QTest::newRow("UTF-8") << Bytes("é\r\n") << Bytes() << Bytes("é\r\n");
        QTest::newRow("marked UTF-8") << Bytes("\xEF\xBB\xBFx") << Bytes() << Bytes("x");
        QTest::newRow("stray byte") << Bytes("x\xE9") << Bytes() << Bytes("x\xE9");
        QTest::newRow("UTF-16LE") << Bytes("\xFF\xFE\xE9\0", 4) << Bytes() << Bytes("é");
        QTest::newRow("UTF-16BE") << Bytes("\xFE\xFF\0\xE9", 4) << Bytes() << Bytes("é");
        QTest::newRow("Latin-1") << Bytes("\xE9") << Bytes("ISO-8859-1") << Bytes("é");
        QTest::newRow("Cyrillic") << Bytes("\xE6") << Bytes("windows-1251") << Bytes("ж");
    }

    void bytesComeBackAsTheyWere() {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, encoding);
        const Result<Source> source = decode(bytes, encoding);
        QVERIFY(source);
        QTEST(source->text.bytes(), "text");
        QCOMPARE(encode(*source).value(), bytes);
    }

    void aStrayByteIsAWarningAtItsPlace() {
        const Problems problems = checkEncoding(Text("é\xE9x"));
        QCOMPARE(test::codes(problems), QStringList{"not-utf8"});
        QCOMPARE(problems.front().span, (Span{2, 3}));
        QVERIFY(checkEncoding(Text("é")).empty());
    }

    void textThatTheEncodingCannotHoldStopsTheSave() {
        const Result<QByteArray> bytes = encode({Text("é\nж"), {"ISO-8859-1"}});
        QVERIFY(bytes.error().contains("“ж” on line 2"));
    }

    void brokenUtf16IsRefused() { QVERIFY(decode(QByteArray("\xFF\xFEx\0y", 5)).error().contains("UTF-16LE")); }

    void aFileOverTheLimitIsRefused() {
        const test::ScratchFolder folder;
        QVERIFY(readBytes(folder.write("big", QByteArray((1 << 20) + 1, 'x')), 1 << 20).error().contains("1 MB"));
    }

    void aSaveGoesThroughALinkAndKeepsPermissions() {
        const test::ScratchFolder folder;
        const QString real = folder.write("real", "old");
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup);
        const QFile::Permissions permissions = QFile::permissions(real);
        QFile::link(real, folder.path("link"));
        QVERIFY(writeBytes(folder.path("link"), "new"));
        QCOMPARE(folder.read("real"), "new");
        QVERIFY(QFileInfo(folder.path("link")).isSymLink());
        QCOMPARE(QFile::permissions(real), permissions);
        QCOMPARE(fileIdentity(folder.path("link")), fileIdentity(real));
    }

    void aPathLeadsOutOfALinkedFolderAsTheSystemGoes() {
        const test::ScratchFolder folder;
        const QString real = folder.write("data/a", "old");
        folder.write("home/a", "precious");
        folder.write("data/current/keep", "");
        QFile::link("../a", folder.path("data/current/a"));
        QFile::link("../late", folder.path("data/current/late"));
        QFile::link("../data/current", folder.path("home/project"));
        for (const QString& path : {folder.path("home/project/a"), folder.path("home/project/../a")}) {
            QCOMPARE(fileIdentity(path), fileIdentity(real));
            QCOMPARE(fileIdentity(QDir::cleanPath(safeToClean(path))), fileIdentity(real));
            QVERIFY(writeBytes(path, path.toUtf8()));
            QCOMPARE(folder.read("data/a"), path.toUtf8());
        }
        QVERIFY(writeBytes(folder.path("home/project/late"), "new"));
        QCOMPARE(folder.read("data/late"), "new");
        QCOMPARE(folder.read("home/a"), "precious");
        QCOMPARE(safeToClean(folder.path("data/../home/project/a")), folder.path("data/../home/project/a"));
        QCOMPARE(pathFromFolder(folder.path("home/project"), folder.path("home/a")), "../../home/a");
        QCOMPARE(pathFromFolder(folder.path("home"), folder.path("home/project/a")), "project/a");
    }

    void aSaveKeepsHardLinksAndNeedsNoWritableFolder() {
        const test::ScratchFolder folder;
        const QString linked = folder.write("linked", "the old text");
        std::filesystem::create_hard_link(linked.toStdString(), folder.path("twin").toStdString());
        const QString shut = folder.write("shut/level", "the old text");
        const test::ReadOnly itsFolder(folder.path("shut"));
        for (const char* text : {"short", "a good deal longer than the old text"}) {
            QVERIFY(writeBytes(linked, text) && writeBytes(shut, text));
            QCOMPARE(folder.read("twin"), text);
            QCOMPARE(folder.read("shut/level"), text);
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), (QStringList{"linked", "twin"}));
    }

    void aWriteInPlaceThatFailsLeavesTheOldBytes() {
        if (!test::FullDisk::isPossible())
            QSKIP("This system cannot fill a disk for one program.");
        // The disk has room for a spare copy of the first text, and not of the second.
        for (const char* old : {"old", "too long for a spare copy"}) {
            const test::ScratchFolder folder;
            const QString path = folder.write("shut/level", old);
            const test::ReadOnly itsFolder(folder.path("shut"));
            Result<> saved;
            {
                const test::FullDisk full;
                saved = writeBytes(path, QByteArray(100, 'x'));
            }
            QVERIFY(!saved);
            QCOMPARE(folder.read("shut/level"), old);
        }
    }

    void aWriteThatFailsHalfWayLeavesTheOldFile() {
        if (!test::FullDisk::isPossible())
            QSKIP("This system cannot fill a disk for one program.");
        const test::ScratchFolder folder;
        const QString path = folder.write("table", "old");
        Result<> saved;
        {
            const test::FullDisk full;
            saved = writeBytes(path, QByteArray(100, 'x'));
        }
        QVERIFY(!saved);
        QVERIFY2(saved.error().contains("too large"), qPrintable(saved.error()));
        QCOMPARE(folder.read("table"), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"table"});
    }
};

TRIPTYCH_TEST(FileIoTest)

} // namespace triptych

#include "file_io_test.moc"
