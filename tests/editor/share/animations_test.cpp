#include "editor/render/animation.h"
#include "tests/support/levels.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QImageReader>
#include <QPainter>

namespace triptych {

/// `render -o OUT.gif`. Qt's own reader, which shares no code with the writer, reads the files back.
class AnimationsTest : public QObject {
    Q_OBJECT

    struct Film {
        QList<QImage> frames;
        int milliseconds = 0;
    };

    static Film filmOf(const QString& path) {
        Film film;
        QImageReader reader(path);
        for (QImage frame; reader.read(&frame); film.milliseconds += reader.nextImageDelay())
            film.frames << frame.convertToFormat(QImage::Format_RGB32);
        return film;
    }

    static test::CliRun render(const test::ScratchFolder& folder, const QString& name, const QString& options = {}) {
        return test::runCli(QStringList{"render", folder.path(name), "-o", folder.path("out.gif")} +
                            options.split(' ', Qt::SkipEmptyParts));
    }

private slots:
    void framesComeBackAsTheyWereDrawn() {
        const test::ScratchFolder folder;
        const auto draw = [](qsizetype frame) {
            QImage image(40, 30, QImage::Format_RGB32);
            image.fill(QColor(250, 240, 201));
            // The last two frames are the same.
            QPainter(&image).fillRect(std::min<int>(static_cast<int>(frame), 3) * 7, 5, 9, 9, QColor(13, 77, 190));
            return image;
        };
        QVERIFY(prepareGif({{40, 30}, 5, 0.025, draw}, folder.path("a.gif"), {})->write());
        const Film film = filmOf(folder.path("a.gif"));
        QCOMPARE(film.frames, QList({draw(0), draw(1), draw(2), draw(3)}));
        QCOMPARE(film.milliseconds, 130 + 2200);
        QCOMPARE(QImageReader(folder.path("a.gif")).loopCount(), -1);
    }

    void aPictureOfManyColoursStaysClose() {
        const test::ScratchFolder folder;
        QImage image(200, 200, QImage::Format_RGB32);
        for (int at = 0; at < 200 * 200; ++at)
            image.setPixel(at % 200, at / 200, qRgb(at % 200, at / 200, 90));
        QVERIFY(prepareGif({image.size(), 1, 1, [&](qsizetype) { return image; }}, folder.path("a.gif"), {})->write());
        const QImage back = filmOf(folder.path("a.gif")).frames.value(0);
        for (int at = 0; at < 200 * 200; at += 37) {
            const QRgb pixel = back.pixel(at % 200, at / 200);
            QVERIFY(std::abs(qRed(pixel) - at % 200) + std::abs(qGreen(pixel) - at / 200) < 32 && qBlue(pixel) == 90);
        }
    }

    void eachGameMovesAtTheChosenSizeAndSpeed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::newRow("a solution that is found") << "rooms.txt" << "--game sokoban";
        QTest::newRow("given moves") << "rooms.txt" << "--map 2 --moves |a.0.R|b.0.R";
        QTest::newRow("a shot") << "pool.map" << "--ball 2,1 --velocity 12,1";
        QTest::newRow("a game") << "pool.map" << "--seed 2";
        QTest::newRow("a throw") << "alley.scene" << "--velocity 1,14";
        QTest::newRow("the best throw") << "alley.scene" << "--view overview";
    }

    void eachGameMovesAtTheChosenSizeAndSpeed() {
        QFETCH(QString, name);
        QFETCH(QString, options);
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        QCOMPARE(render(folder, name, options + " --size 160x100 --speed 2").err, "");
        const Film film = filmOf(folder.path("out.gif"));
        QVERIFY(film.frames.size() > 3);
        QCOMPARE(film.frames.front().size(), QSize(160, 100));
        QVERIFY(film.frames.front() != film.frames.back());
        QCOMPARE(render(folder, name, options + " --size 160x100 --speed 8").status, 0);
        QVERIFY(filmOf(folder.path("out.gif")).milliseconds < film.milliseconds);
    }

    void aHundredMovesOfAHerdStayUnderAMegabyte() {
        const test::ScratchFolder folder;
        folder.write("herd.txt",
                     ":::map\n:::context_akey=flocks\n#########\n#---A---#\n#--aAx--#\n#---A---#\n#########\n"
                     ":::board_end\n");
        const QString thereAndBack = "|x.0.r|a.0.r|a.0.l|x.0.l|x.0.r|a.0.r|a.0.l|x.0.l";
        QCOMPARE(render(folder, "herd.txt", "--size 640x480 --moves " + thereAndBack.repeated(13)).err, "");
        QVERIFY(filmOf(folder.path("out.gif")).frames.size() > 100);
        QVERIFY(folder.read("out.gif").size() < 1'000'000);
    }

    void wrongUsageWritesNothing_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("message");
        QTest::newRow("size") << "--size 3000x10" << "at most 2048 pixels";
        QTest::newRow("speed") << "--speed 0" << "--speed";
        QTest::newRow("moves") << "--moves rrl" << "stops at move 1";
        QTest::newRow("no solution") << "" << "none was found";
    }

    void wrongUsageWritesNothing() {
        QFETCH(QString, options);
        QFETCH(QString, message);
        const test::ScratchFolder folder;
        folder.write("lost.sok", "#####\n#.@$#\n#####\n");
        const test::CliRun run = render(folder, "lost.sok", options);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QVERIFY(!QFile::exists(folder.path("out.gif")));
    }
};

TRIPTYCH_TEST(AnimationsTest)

} // namespace triptych

#include "animations_test.moc"
