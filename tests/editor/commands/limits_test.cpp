#include "core/bowling/importing/model_builder.h"
#include "core/colorban/authoring/map_clipboard.h"
#include "core/colorban/library/split_and_merge.h"
#include "core/colorban/sokoban/pasted_text.h"
#include "core/progress/progress_store.h"
#include "core/project/listing.h"
#include "core/share/limits.h"
#include "core/share/unpack.h"
#include "core/text/limits.h"
#include "editor/render/image_file.h"
#include "tests/support/levels.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QImage>
#include <QImageReader>

namespace triptych {

/// docs/limits.md: a file at a limit is read, and one beyond it is refused by name.
class LimitsTest : public QObject {
    Q_OBJECT

    static QByteArray table(int width, int height) {
        const QByteArray border = QByteArray(width + 2, '*') + '\n';
        return QString("%1 %2 1\n").arg(height).arg(width).toUtf8() + border +
               QByteArray('*' + QByteArray(width, '_') + "*\n").repeated(height) + border;
    }

    static QByteArray nested(const QByteArray& opening, const QByteArray& core, const QByteArray& closing, int depth) {
        return opening.repeated(depth) + core + closing.repeated(depth);
    }

    /// `link` has %1 for its own number, from 1, and %2 for the number before it.
    static QByteArray chain(const QString& link, int length) {
        QByteArray text;
        for (int number = 1; number <= length; ++number)
            text += link.arg(number).arg(number - 1).toUtf8();
        return text;
    }

    static QString said(const QStringList& arguments) {
        const test::CliRun run = test::runCli(arguments);
        return run.out + run.err;
    }

    static QByteArray course(const QByteArray& parts) {
        return R"({"format": "triptych-course", "version": 1, "parts": [)" + parts + "]}";
    }

    static QByteArray listOf(const QByteArray& item, int count) { return QByteArrayList(count, item).join(','); }

    /// A file of that size that takes no room on the disk.
    static QString hollowFile(const test::ScratchFolder& folder, const QString& name, const QByteArray& start,
                              qint64 size) {
        QString path = folder.write(name, start);
        QFile::resize(path, size);
        return path;
    }

private slots:
    void checkNamesTheLimit_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("within");
        QTest::addColumn<QByteArray>("beyond");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* row, const QString& name, const QString& words, int limit,
                            const std::function<QByteArray(int)>& file) {
            QTest::newRow(row) << name << file(limit) << file(limit + 1) << words;
        };
        const QByteArray room = "\n######\n#-@$.#\n######\n";
        const QString cells = "limit of 1024 × 1024 cells";
        add("columns", "a.map", cells, 1024, [](int n) { return table(n, 1); });
        add("rows", "a.map", cells, 1024, [](int n) { return table(1, n); });
        add("board's columns", "a.sok", cells, 1024, [](int n) { return QByteArray(n, '#'); });
        add("board's rows", "a.sok", cells, 1024, [](int n) { return QByteArray("##\n").repeated(n); });
        add("a run's count", "a.sok", cells, 1024, [](int n) { return QByteArray::number(n).append('#'); });
        add("nested rows", "a.sok", "nest over 64", 64, [](int n) { return nested("(", "##", ")", n); });
        add("nested moves", "a.sok", "nest over 64", 64, [&](int n) { return room + nested("(", "lr", ")", n); });
        add("growing moves", "a.sok", "grow over 256 times", 1536,
            [&](int n) { return QByteArray(room + QByteArray::number(n) + "(lr)"); });
        add("envelope", "a.txt", "limit of 64 levels", 64,
            [](int n) { return QByteArray("/{\n\"a\":" + nested("[", "", "]", n - 1) + "\n/}\n"); });
        add("macros", "a.sok", "nest over 64", 64, [&](int n) {
            return QByteArray(":: Macros\nm0=x\n" + chain("m%1=<#m%2#/>\n", n - 1) + room + "<#m" +
                              QByteArray::number(n - 1) + "#/>\n");
        });
        add("bases", "a.txt", "limit of 64", 64, [](int n) {
            return QByteArray("/{\n\"games\": {" + chain(R"("g%1": {"basekey": "g%2"},)", n - 2) + "\"g0\": {}}\n/}\n");
        });
        add("references", "def/albums/a/collections/default/maps.txt", "limit of 64", 64, [](int n) {
            return QByteArray("/{\n\"albums\": {\"a\": {\"gkey\": \"sokoban\", \"collections\": "
                              "[{}]}}\n/}\n:::map=m0\n#@$.#\n:::board_end\n" +
                              chain(":::map=m%1\n:::akey=a\n:::mkey=m%2\n:::board_end\n", n));
        });
        add("pins", "a.scene", "10000 pins", 10'000,
            [](int n) { return QByteArray("location [0, 0, 0]\n").repeated(n + 1); });
        add("faces", "a.trx", "2,000,000 faces", 2'000'000, [](int n) { return QByteArray("NORM").repeated(n); });
        add("parts", "a.course", "2,000 parts", 2000,
            [](int n) { return course(listOf(R"({"kind": "box", "at": [0, 0]})", n)); });
        add("points", "a.course", "500 points", 500, [](int n) {
            return course(R"({"kind": "track", "points": [)" + chain(R"({"at": [%2, %1]},)", n).chopped(1) + "]}");
        });
        add("heights", "a.course", "129 rows", 129, [](int n) {
            return course(R"({"kind": "landscape", "at": [0, 0], "heights": [)" +
                          listOf('[' + listOf("0", n) + ']', n) + "]}");
        });
    }

    void checkNamesTheLimit() {
        QFETCH(QString, name);
        QFETCH(QByteArray, within);
        QFETCH(QByteArray, beyond);
        QFETCH(QString, words);
        const test::ScratchFolder folder;
        const test::CliRun read = test::runCli({"check", folder.write(name, within)});
        QVERIFY2((read.status == 0 || read.status == 1) && !read.out.contains(words), qPrintable(read.out + read.err));
        const test::CliRun refusal = test::runCli({"check", folder.write(name, beyond)});
        QVERIFY2(refusal.out.contains(words) && refusal.err.contains(words), qPrintable(refusal.out + refusal.err));
        QCOMPARE(refusal.status, 2);
    }

    void aCourseWithAValueOutOfRangeIsNotBuilt() {
        const test::ScratchFolder folder;
        const auto build = [&](const QByteArray& options) {
            const QByteArray parts = R"({"kind": "ball", "at": [0, 0, 1]}, {"kind": "box", )" + options + '}';
            return test::runCli({"convert", folder.write("a.course", course(parts)), folder.path("a.scene")});
        };
        QCOMPARE(build(R"("at": [0, 0], "repeat": "line", "count": 200)").status, 0);
        QVERIFY(build(R"("at": [0, 0], "repeat": "line", "count": 201)").err.contains("200"));
        QCOMPARE(build(R"("at": [10000, 0])").status, 0);
        QVERIFY(build(R"("at": [10001, 0])").err.remove(',').contains("10000"));
    }

    void aPolygonIsHeldToTheLimit() {
        const test::ScratchFolder folder;
        const auto convert = [&](int corners) {
            QByteArray text;
            for (int corner = 0; corner < corners; ++corner)
                text += QString("v %1 %2 0\n").arg(corner).arg(corner * corner).toUtf8();
            text += 'f';
            for (int corner = 1; corner <= corners; ++corner)
                text += ' ' + QByteArray::number(corner);
            return test::runCli({"convert", folder.write("a.obj", text), folder.path("a.trx")});
        };
        QCOMPARE(convert(10'000).status, 0);
        QVERIFY(convert(10'001).err.contains("10,000 corners"));
    }

    void anAccessorIsReadOnceAndHeldToTheLimit() {
        const test::ScratchFolder folder;
        const auto convert = [&](const QByteArray& points) {
            const QByteArray text = R"({"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],)"
                                    R"("nodes": [)" +
                                    listOf(R"({"mesh": 0})", 400) + R"(], "accessors": [{)" + points +
                                    R"(, "type": "VEC3"}, {"count": 3, "type": "SCALAR"}]})";
            return test::runCli({"convert", folder.write("a.gltf", text), folder.path("a.trx")});
        };
        QCOMPARE(convert(R"("count": 100000)").status, 0);
        QVERIFY(convert(R"("count": 33333334, "bufferView": 0)").err.contains("100,000,000 numbers"));
    }

    void texturesPastTheLimitAreLeftOut() {
        const test::ScratchFolder folder;
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(folder.path("a.png")));
        const auto fourPixels = [&] { return folder.read("a.png"); };
        bowling::ModelBuilder builder(folder.path("a.obj"), bowling::modelFormats().front(), {}, {}, 8);
        for (const char* name : {"a", "b", "a"})
            QVERIFY(builder.texture(name, fourPixels));
        QVERIFY(!builder.texture("c", fourPixels));
        QVERIFY(std::move(builder).finish().warnings.value(0).contains("limit"));
    }

    void aPasteIsHeldToTheLimit() {
        QString text(limits::kTextBytes, 'r');
        QVERIFY(colorban::pastedBytes(text));
        text.back() = u'é';
        QVERIFY(colorban::pastedLevels(text, colorban::Collection()).error().contains("64 MB"));
    }

    void aRecordPastTheLimitIsNotKept() {
        const test::ScratchFolder folder;
        ProgressStore store(folder.path("progress.sqlite"));
        store.keep(kGameRecord, "a", {QByteArray(16 << 20, 'r')});
        store.keep(kGameRecord, "b", {QByteArray((16 << 20) + 1, 'r')});
        store.finish();
        QCOMPARE(store.find(kGameRecord, QList<QByteArray>{"a", "b"}).keys(), QList<QByteArray>{"a"});
    }

    void aSplitPastTheLimitWritesNothing() {
        const test::ScratchFolder folder;
        const colorban::CollectionSnapshot levels(colorban::Collection(Text(QByteArray("#@$.#\n"))));
        const std::vector<colorban::CollectionPart> parts(1001, {folder.path("a.sok"), {0}});
        const Result<> written = writeParts(levels, {}, parts);
        QVERIFY(!written && written.error().contains("1000 files") && !QFile::exists(folder.path("a.sok")));
    }

    void aProjectPastTheLimitIsRefused() {
        const test::ScratchFolder folder;
        for (int number = 0; number <= 100'000; ++number)
            QVERIFY(QFile(folder.path(QString::number(number))).open(QIODevice::WriteOnly));
        const Result<FolderListing> listing = listFolder(folder.path(), {}, {});
        QVERIFY(!listing && listing.error().contains("files and folders"));
    }

    void anAnimationIsHeldToTheLimit() {
        const test::ScratchFolder folder;
        const QString level = folder.write("a.sok", "######\n#-@$.#\n######\n");
        QVERIFY(said({"render", level, "-o", folder.path("a.gif"), "--moves", QString("lr").repeated(5000)})
                    .contains("9,999 moves"));
    }

    void noCommandAnswersForAPartOfAFile() {
        const test::ScratchFolder folder;
        const QString pool = folder.write("a.map", table(1025, 1));
        const QString scene = folder.write("a.scene", QByteArray("location [0, 0, 0]\n").repeated(limits::kPins + 2));
        const QString mesh = folder.write("a.trx", QByteArray("NORM").repeated(limits::kFaces + 1));
        const QString board = folder.write("a.xsb", QByteArray(1025, '#'));
        const QString png = folder.path("a.png");
        const std::vector<std::pair<QStringList, QString>> runs{
            {{"info", pool}, "1024"},
            {{"render", pool, "-o", png}, "1024"},
            {{"simulate", pool, "--ball", "0,0", "--velocity", "1,1"}, "1024"},
            {{"analyze", pool}, "1024"},
            {{"solve", board}, "1024"},
            {{"replay", board}, "1024"},
            {{"convert", board, folder.path("a.slc")}, "1024"},
            {{"info", scene}, "10000 pins"},
            {{"render", scene, "-o", png}, "10000 pins"},
            {{"simulate", scene, "--velocity", "1,1"}, "10000 pins"},
            {{"info", mesh}, "2,000,000 faces"},
            {{"render", mesh, "-o", png}, "2,000,000 faces"},
            {{"convert", mesh, folder.path("a.obj")}, "2,000,000 faces"}};
        for (const auto& [arguments, words] : runs) {
            const test::CliRun run = test::runCli(arguments);
            QVERIFY2(run.status == 2 && run.err.contains(words), qPrintable(arguments.join(' ') + ": " + run.err));
        }
    }

    void aFileThatIsTooLargeIsRefused() {
        const test::ScratchFolder folder;
        const qint64 overText = limits::kTextBytes + 1;
        QVERIFY(said({"info", hollowFile(folder, "a.sok", "", overText)}).contains("64 MB"));
        QVERIFY(said({"info", hollowFile(folder, "a.trx", "", limits::kMeshBytes + 1)}).contains("1024 MB"));
        QVERIFY(said({"info", hollowFile(folder, "b.trx", "numfaces 0 ", overText)}).contains("0 faces"));
        QVERIFY(said({"info", hollowFile(folder, "c.trx", ":::map\n", overText)}).contains("64 MB"));
        QVERIFY(said({"info", hollowFile(folder, "a.course", "{", (8 << 20) + 1)}).contains("8 M"));
        for (const char* name : {"a.obj", "a.ply", "a.stl", "a.glb"}) {
            const QString model = hollowFile(folder, name, "", limits::kMeshBytes + 1);
            QVERIFY2(said({"convert", model, folder.path("out.trx")}).contains("1024 MB"), name);
        }
        QVERIFY(readSharedZip(hollowFile(folder, "a.zip", "", limits::kZipBytes + 1), {}).error().contains("1024 MB"));
    }

    void aSearchReportsALevelThatIsTooLargeAndPassesOverALog() {
        const test::ScratchFolder folder;
        hollowFile(folder, "log.txt", "", limits::kTextBytes + 1);
        QCOMPARE(test::runCli({"check", folder.path()}).status, 0);
        hollowFile(folder, "a.sok", "", limits::kTextBytes + 1);
        QVERIFY(said({"check", folder.path()}).contains("64 MB"));
    }

    void aClaimedCountIsOnlyAProblem() {
        const test::ScratchFolder folder;
        for (const auto& [name, bytes] : {std::pair("a.map", "2000000000 2000000000 1\n***\n*1*\n***\n"),
                                          {"a.trx", "numfaces 2000000000"},
                                          {"a.scene", "numPins 2000000000"},
                                          {"scenelist.txt", "numscenes 2000000000"}})
            QVERIFY2(said({"check", folder.write(name, bytes)}).contains("[wrong-count"), name);
    }

    void longRunsAndMacrosStopGrowing() {
        const test::ScratchFolder folder;
        const QByteArray runs = "######\n#-@$.#\n######\n" + QByteArray("250(lr)\n").repeated(5000);
        QVERIFY(said({"check", folder.write("a.sok", runs)}).contains("2,000,000 moves"));
        const QByteArray doubling = ":: Macros\nm0=x\n" + chain("m%1=<#m%2#/><#m%2#/>\n", 60) + "\n#@$.#\n<#m60#/>\n";
        QVERIFY(said({"check", folder.write("b.sok", doubling)}).contains("256 times"));
    }

    void anExportIsHeldToTheLimit() {
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        const QString png = folder.path("a.png");
        QCOMPARE(test::runCli({"render", folder.path("pool.map"), "-o", png, "--size", "8192x8"}).status, 0);
        QVERIFY(said({"render", folder.path("pool.map"), "-o", png, "--size", "8193x8"}).contains("8192"));
        const QString fine = folder.write("fine.map", folder.read("pool.map").replace("10 16", "10 2000000000"));
        QVERIFY(said({"render", fine, "-o", png}).contains("8192"));
    }

    void eachImageFormatThatIsOfferedCanBeRead() {
        for (const char* format : {"png", "jpeg", "gif", "bmp", "webp", "svg", "ico"})
            QVERIFY2(QImageReader::supportedImageFormats().contains(format), format);
    }

    void anImageIsHeldToTheLimit() {
        const test::ScratchFolder folder;
        const auto blank = [&](const QString& name, QSize size) {
            QImage image(size, QImage::Format_Mono);
            image.fill(0);
            return image.save(folder.path(name)) ? folder.path(name) : QString();
        };
        QCOMPARE(readImage(blank("a.png", {8192, 8192})).value_or(QImage()).size(), QSize(8192, 8192));
        QVERIFY(readImage(blank("b.png", {8193, 1})).error().contains("8192"));
        QVERIFY(readImage(blank("c.xbm", {1, 1})).error().contains("not a PNG"));
    }
};

TRIPTYCH_TEST(LimitsTest)

} // namespace triptych

#include "limits_test.moc"
