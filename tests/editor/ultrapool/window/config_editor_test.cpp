#include "editor/shell/look/number_field.h"
#include "tests/support/test.h"
#include "tests/support/window/table_window.h"
#include <QBuffer>
#include <QListWidget>
#include <QToolButton>
#include <QtEndian>

namespace triptych::ultrapool {

class ConfigEditorTest : public QObject {
    Q_OBJECT

    static QByteArray bmpOf(const QColor& color) {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(color);
        QBuffer bmp;
        image.save(&bmp, "BMP");
        return bmp.data();
    }

    static QColor colorAt(test::TableWindow& window, QPoint cell) {
        return window.canvas()->grab().toImage().pixelColor(window.pixelOf(cell));
    }

private slots:
    void aNewConfigGetsAFolderPlayersImagesAndTables() {
        test::TableWindow window;
        window.trigger("new.config");
        window.trigger("config.addPlayer");
        const test::DialogAnswer answers({"Save…", window.folder().path("config"), window.path});
        window.trigger("config.makeMissing");
        window.trigger("config.addTables");
        QVERIFY(window.text().endsWith("map\ntable.map\n"));
        QVERIFY(!QImage(window.folder().path("player3.bmp")).isNull());
        QTRY_COMPARE(window.find<QToolButton>("config.file2.0")->accessibleName(), "Image");
        QCOMPARE(window.find<QToolButton>("config.file2.1")->accessibleName(), "Sound");
        QTRY_COMPARE(window.problemCodes(), QStringList());
        const QByteArray sound = window.folder().read("pocket.wav");
        QCOMPARE(qFromLittleEndian<qint32>(sound.data() + 4), sound.size() - 8);
        window.trigger("config.removePlayer1");
        QVERIFY(window.text().startsWith("player player2.bmp"));
    }

    void aTableWithNoConfigGetsOneWithAllItsPlayers() {
        test::TableWindow window("1 5 16\n*******\n*1234P*\n*******\n");
        window.trigger("table.addToConfig");
        QCOMPARE(window.document().path(), window.folder().path("config"));
        QCOMPARE(window.text().count("player "), 4);
        QCOMPARE(window.problemCodes(), QStringList());
        QVERIFY(window.text().endsWith("map\ntable.map\n"));
    }

    void aClickReplacesAFile() {
        test::TableWindow window;
        window.open("config", "pocket  old.bmp\tdrop.wav\nwind w.bmp\n");
        const test::DialogAnswer answers({window.folder().write("art/hole.bmp", bmpOf(Qt::red))});
        window.find<QToolButton>("config.file0.0")->click();
        QTRY_COMPARE(window.text(), "pocket  art/hole.bmp\tdrop.wav\nwind w.bmp\n");
    }

    void theTablesAreReorderedAndRemoved() {
        test::TableWindow window;
        window.open("config", "map a b c");
        window.find<QListWidget>("tables")->setCurrentRow(0);
        window.trigger("config.tableDown");
        QCOMPARE(window.text(), "map b a c");
        window.trigger("config.removeTable");
        QCOMPARE(window.text(), "map b c");
    }

    void aTableTakesTheSpritesOfAConfigThatAppearsBesideIt() {
        test::TableWindow window;
        QCOMPARE(window.problemCodes(), QStringList());
        window.folder().write("hole.bmp", bmpOf(Qt::red));
        window.folder().write("ball.bmp", bmpOf(Qt::magenta));
        window.folder().write("config", "player ball.bmp a.wav\npocket hole.bmp a.wav\nmap\n");
        QTRY_COMPARE(window.problemCodes(), QStringList{"too-many-players"});
        window.trigger("table.sprites");
        QCOMPARE(colorAt(window, {7, 1}), QColor(Qt::red));
        QCOMPARE(colorAt(window, {0, 1}), colorAt(window, {1, 1}));

        window.folder().write("hole.bmp", bmpOf(Qt::blue));
        QTRY_COMPARE(colorAt(window, {7, 1}), QColor(Qt::blue));
        window.trigger("table.addToConfig");
        QCOMPARE(window.document().name(), "config");
        QVERIFY(window.text().endsWith("map\ntable.map\n"));
    }

    void theInspectorSetsTheFirstLineAndExportFollowsIt() {
        test::TableWindow window;
        window.find<NumberField>("table.columns")->setValue(9);
        window.find<NumberField>("table.resolution")->setValue(10);
        QVERIFY(window.text().startsWith("3 9 10\n***********\n*_________*\n"));
        const test::DialogAnswer answers({window.folder().path("picture")});
        window.trigger("table.exportPng");
        QCOMPARE(QImage(window.folder().path("picture.png")).size(), QSize(106, 46));
    }

    void aNameThatTheGameCannotReadMakesNoConfig() {
        test::TableWindow window;
        window.open("my table.map", test::kSmallTable);
        const test::DialogAnswer answers({"OK"});
        window.trigger("table.addToConfig");
        QCOMPARE(answers.seen().size(), 1);
        QVERIFY(!QFile::exists(window.folder().path("config")));
    }

    void aFileReachedThroughALinkKeepsItsShortName() {
        test::TableWindow window;
        QFile::link(window.folder().path(), window.folder().path("link"));
        window.open("config", "map ./old.map\n");
        const test::DialogAnswer answers({window.folder().path("link/table.map")});
        window.trigger("config.addTables");
        QCOMPARE(window.text().simplified(), "map ./old.map table.map");
    }

    void theWindowEndsWithATableAndItsConfigOpen() {
        auto window = std::make_unique<test::TableWindow>();
        window->open("config", "map other.map\n");
        window->open("other.map", test::kSmallTable);
        window->problemCodes();
        const QPointer table = &window->document();
        window.reset();
        QVERIFY(!table);
    }
};

TRIPTYCH_TEST(ConfigEditorTest)

} // namespace triptych::ultrapool

#include "config_editor_test.moc"
