#include "core/share/limits.h"
#include "core/share/unpack.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QDir>
#include <QtEndian>

namespace triptych {

class ZipTest : public QObject {
    Q_OBJECT

    static Archive sample() {
        return {{{"пол/a.map", "table"}, {"empty", ""}, {"big", QByteArray(3 << 20, 'x')}}, "пол/a.map"};
    }

    /// Returns a zip with one entry of a name that `writeZip` would refuse. No checksum covers a name.
    static QByteArray zipWithName(const QByteArray& name) {
        const QByteArray standIn(name.size(), 'q');
        return writeZip({{{QString(standIn), "text"}}})->replace(standIn, name);
    }

    /// Sets a field of four bytes in the zip's first directory entry.
    static QByteArray withField(QByteArray zip, int offset, quint32 value) {
        qToLittleEndian(value, zip.data() + zip.indexOf("PK\1\2") + offset);
        return zip;
    }
    static constexpr int kChecksum = 16;
    static constexpr int kSize = 24;
    static constexpr int kAttributes = 38;

    static QString faultOf(const QByteArray& zip) {
        const Result<Archive> read = readZip(zip);
        return read ? QString() : read.error();
    }

    static std::vector<Format> formats() {
        return {{"table", "Table", {"*.map"}, [](const QString&, const Text&) { return Likeness::ByName; }}};
    }

private slots:
    void whatIsWrittenIsReadBack() { QVERIFY(writeZip(sample()).and_then(readZip) == sample()); }

    void anEntryThatLeadsOutsideIsRefused_data() {
        QTest::addColumn<QByteArray>("name");
        for (const char* name : {"../evil", "a/../../evil", "/tmp/evil", "..\\evil", "C:\\evil", "C:evil", "./C:evil",
                                 "./.", "\\\\host\\evil", "a/.. /evil", "evil/..", "../evil/"})
            QTest::newRow(name) << QByteArray(name);
    }

    void anEntryThatLeadsOutsideIsRefused() {
        QFETCH(QByteArray, name);
        QVERIFY(faultOf(zipWithName(name)).contains("outside the folder"));
    }

    void namesWithDotsAndWindowsFoldersAreOrdinary() {
        QCOMPARE(readZip(zipWithName("..a/b..c"))->files.firstKey(), "..a/b..c");
        QCOMPARE(readZip(zipWithName(".\\def\\a.png"))->files.firstKey(), "def/a.png");
    }

    void aLinkIsRefused() {
        QVERIFY(faultOf(withField(zipWithName("link"), kAttributes, 0120777U << 16U)).contains("link,"));
    }

    void aSizePastTheLimitIsRefusedUnread() {
        QVERIFY(faultOf(withField(zipWithName("bomb"), kSize, limits::kZipBytes + 1)).contains("at most"));
    }

    void anEntryThatIsLargerThanItSaysIsRefused() {
        QVERIFY(faultOf(withField(*writeZip(sample()), kSize, 10)).contains("“big” cannot be read"));
    }

    void aDamagedZipIsRefused() {
        QVERIFY(faultOf(withField(zipWithName("name"), kChecksum, 1)).contains("cannot be read"));
        QVERIFY(faultOf(writeZip(sample())->first(100)).contains("damaged"));
    }

    void tooManyFilesAreRefused() {
        Archive archive;
        for (int number = 0; number <= limits::kZipFiles; ++number)
            archive.files.insert(QString::number(number), {});
        QVERIFY(!writeZip(archive));
    }

    void aNewerFormIsRefused() { QVERIFY(faultOf(writeZip(sample())->replace("form 1", "form 2")).contains("newer")); }

    void anotherProgramsZipOpensItsTopmostLevel() {
        const test::ScratchFolder folder;
        const QString zip =
            folder.write("a.zip", *writeZip({{{"a/b/deep.map", ""}, {"z/top.map", ""}, {"notes", ""}}}));
        QCOMPARE(readSharedZip(zip, formats())->mainFile, "z/top.map");
        folder.write("a.zip", *writeZip({{{"notes", ""}}}));
        QCOMPARE(readSharedZip(zip, formats()).error(), "a.zip was not unpacked. It holds no level.");
    }

    void unpackingReplacesNothing() {
        const test::ScratchFolder folder;
        QCOMPARE(*unpack(sample(), folder.path(), "set"), QDir(folder.path()).filePath("пол/a.map"));
        folder.write("пол/a.map", "edited");
        folder.write("set", "a file of that name");
        QCOMPARE(*unpack(sample(), folder.path(), "set"), QDir(folder.path()).filePath("set 2/пол/a.map"));
        QCOMPARE(folder.read("пол/a.map"), "edited");
        QCOMPARE(folder.read("set 2/пол/a.map"), "table");
    }

    void aFailureLeavesNothingBehind() {
        const test::ScratchFolder folder;
        QVERIFY(!unpack({{{"a/b/c", ""}, {"d", ""}, {"d/e", ""}}, "d"}, folder.path(), "set"));
        QVERIFY(QDir(folder.path()).exists() && QDir(folder.path()).isEmpty());
    }
};

TRIPTYCH_TEST(ZipTest)

} // namespace triptych

#include "zip_test.moc"
