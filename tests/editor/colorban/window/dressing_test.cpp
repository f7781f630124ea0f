#include "editor/grid/brush_palette.h"
#include "tests/editor/colorban/window/collection_window.h"

namespace triptych::colorban {

using namespace fixtures;

class DressingTest : public QObject {
    Q_OBJECT

    static constexpr QPoint kBoxCell{2, 0};

    static QByteArray dressed(const QByteArray& image) {
        return colorbanMap("#aA1#", ":::dress=own\n:::chosen\n:::image=A=" + image + "\n");
    }

    static QTreeWidgetItem* rowOf(CollectionWindow& window, const QString& label) {
        auto* fields = window.find<QTreeWidget>("dress.fields");
        QTreeWidgetItem* row = fields->findItems(label, Qt::MatchExactly | Qt::MatchRecursive).at(0);
        fields->setCurrentItem(row);
        return row;
    }

private slots:
    void aFieldSaysWhereItComesFromAndGoesBack() {
        CollectionWindow window(colorbanMap("#aA1#"));
        const QByteArray first = window.text();
        window.press(Qt::CTRL | Qt::Key_2);
        const QString inherited = rowOf(window, "Story")->text(2);
        window.answer("dress.change", {"Long ago."});
        QCOMPARE(rowOf(window, "Story")->text(1) + rowOf(window, "Story")->text(2), "Long ago.This map");
        window.trigger("dress.reset");
        QCOMPARE(rowOf(window, "Story")->text(2), inherited);
        QCOMPARE(window.text(), first);
    }

    void aClickOnADressShowsItAndChangesNothing() {
        CollectionWindow window(dressed("//box.png"));
        window.writeImage("game/def/box.png", Qt::magenta);
        window.reopen();
        window.press(Qt::CTRL | Qt::Key_2);
        QCOMPARE(window.colourAt(kBoxCell), Qt::magenta);
        auto* strip = window.find<QListWidget>("dresses");
        QTRY_VERIFY(!strip->item(0)->icon().isNull());
        test::dragMouse(strip->viewport(), {strip->visualItemRect(strip->item(0)).center()});
        QVERIFY(window.colourAt(kBoxCell) != Qt::magenta);
        QVERIFY(!window.document().isModified());
    }

    void anImageThatChangesOnDiskIsReloaded() {
        CollectionWindow window(dressed("//box.png"));
        for (const QColor colour : {Qt::magenta, Qt::cyan}) {
            window.problemCodes();
            QTRY_VERIFY_WITH_TIMEOUT(window.tabs().workspace().isWatched(window.folder().path("game/def/box.png")),
                                     20'000);
            window.writeImage("game/def/box.png", colour);
            QTRY_COMPARE_WITH_TIMEOUT(window.colourAt(kBoxCell), colour, 20'000);
        }
    }

    void theBuiltInSkinStandsInForAUrl() {
        CollectionWindow window(dressed("https://example.invalid/box.png"));
        const QImage shown = window.collection().look().piece({Race::Box, 1}, {32, 32});
        window.trigger("skin.only");
        QCOMPARE(window.collection().look().piece({Race::Box, 1}, {32, 32}), shown);
        window.trigger("skin.neon");
        QVERIFY(window.collection().look().piece({Race::Box, 1}, {32, 32}) != shown);
        QVERIFY(window.problemCodes().contains("web-image"));
    }

    void anImageDroppedOnThePaletteIsTheBreeds() {
        CollectionWindow window(colorbanMap("#aAA1#"));
        auto* swatch = window.find<QWidget>(QString("brush.%1").arg(brushOf({Race::Box, 1})));
        QWidget* palette = window.find<BrushPalette>()->viewport();
        CollectionWindow::drop(palette, swatch->mapTo(palette, swatch->rect().center()),
                               window.writeImage("game/def/skins/odd/egg.png", Qt::cyan));
        QCOMPARE(window.collection().look().dress.picture({Race::Box, 1}).path, "def/skins/odd/egg.png");
        QCOMPARE(window.colourAt({2, 0}), Qt::cyan);
        QCOMPARE(window.colourAt({3, 0}), Qt::cyan);
    }

    void choosingABuiltInSkinWritesItForTheGame() {
        CollectionWindow window(colorbanMap("#aA1#"));
        window.writeImage("game/def/skins/odd/box_a.png", Qt::cyan);
        window.answer("dress.add", {"night"});
        QString lack;
        QTimer::singleShot(0, &window.window(), [&] {
            auto* skins = window.find<QListWidget>("skins.list");
            skins->setCurrentRow(2);
            lack = window.label("skins.missing");
            skins->setCurrentRow(1);
            window.find<QAbstractButton>("skins.use")->click();
        });
        window.find<QAction>("dress.skins")->trigger();
        QCOMPARE(lack, "This skin lacks 59 pictures of the 60.");
        QVERIFY(window.text().contains(":::skin_key=triptych_neon\n"));
        QCOMPARE(QDir(window.folder().path("game/def/skins/triptych_neon")).entryList({"*.png"}).size(), kBreeds);
    }
};

TRIPTYCH_TEST(DressingTest)

} // namespace triptych::colorban

#include "dressing_test.moc"
