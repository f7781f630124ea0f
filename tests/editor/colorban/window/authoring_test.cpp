#include "editor/colorban/maps/map_list.h"
#include "editor/shell/look/banner.h"
#include "tests/editor/colorban/window/collection_window.h"

namespace triptych::colorban {

using namespace fixtures;

class AuthoringTest : public QObject {
    Q_OBJECT

    static QByteArray threeMaps() {
        QByteArray text = "; Mine.\n\n" + colorbanMap("#aB-A1#", ":::title=One\n\n") +
                          colorbanMap("#bB2#", ":::title=Two\n\n") + colorbanMap("#cC3#", ":::title=Three\n");
        return text.replace('\n', "\r\n");
    }

    static QString orderOf(CollectionWindow& window) { return titlesOf(window.collection().collection()).join(' '); }

private slots:
    void drawWinStoreDressSaveAndReopen() {
        CollectionWindow window(colorbanMap("######/#----#/#----#/######"));
        for (const int colour : {1, 2}) {
            window.place(Breed::of(Race::Hero, colour), {1, colour});
            window.place(Breed::of(Race::Box, colour), {2, colour});
            window.place(Breed::of(Race::Target, colour), {4, colour});
        }
        QCOMPARE(window.find<QWidget>("tally")->accessibleDescription(),
                 "blue: 1 box, 1 target\ngreen: 1 box, 1 target");
        window.play("rrtrr");
        QVERIFY(window.played().play().isWon());
        QCOMPARE(window.label("play.counts"), "4 moves · 4 pushes · 1 change");
        window.press(Qt::Key_S);
        window.answer("dress.add", {"night"});
        window.trigger("dress.choose");
        CollectionWindow::drop(window.canvas(), window.pixelOf({2, 2}), window.writeImage("far/moon.png", Qt::magenta));
        window.reopen();

        QCOMPARE(window.board(), boardOf("######/#aA-1#/#bB-2#/######"));
        QVERIFY(window.text().contains(":::solpath=4.4.1\n|a.0.R|a.0.R|b.0.R|b.0.R\n"));
        QCOMPARE(window.collection().look().dress.key, "night");
        QCOMPARE(window.collection().look().dress.picture({Race::Box, 2}, {2, 2}).path, "def/moon.png");
        QCOMPARE(window.folder().read("game/def/moon.png"), window.folder().read("far/moon.png"));
        QCOMPARE(window.colourAt({2, 2}), Qt::magenta);
        QVERIFY(window.colourAt({2, 1}) != Qt::magenta);
    }

    void aRuleAnOrderAndAStrokeAreUndoneToTheSameBytes() {
        CollectionWindow window(threeMaps());
        window.play("r");
        QCOMPARE(window.played().place(), 0);
        window.press(Qt::CTRL | Qt::Key_3);
        auto* matrix = window.find<QTableView>("rules.matrix");
        // Rows: the hero and the two boxes. Columns: the same, then the target.
        test::dragMouse(matrix->viewport(), {matrix->visualRect(matrix->model()->index(0, 2)).center()});
        window.trigger("rule.jump");
        window.find<QMenu>("rules.menu")->close();
        window.play("rr");
        QVERIFY(window.played().play().isWon());

        window.press(Qt::Key_Escape);
        window.trigger("maps.down");
        QCOMPARE(orderOf(window), "Two One Three");
        QCOMPARE(window.collection().current(), 1);
        window.place({Race::Ground, 1}, {3, 0});
        QVERIFY(!window.text().replace("\r\n", "").contains('\n'));
        QCOMPARE(window.document().undoStack().count(), 3);
        for (int step = 0; step < 3; ++step)
            window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(window.text(), threeMaps());
        QCOMPARE(window.collection().level().game.key, "colorban");
    }

    void aMapIsDroppedWhereItIsDragged() {
        CollectionWindow window(threeMaps());
        auto* list = window.find<MapListView>("maps");
        // Qt Test cannot run a real drag, which has an event loop of its own.
        emit list->droppedBefore(3);
        QCOMPARE(orderOf(window), "Two Three One");
        QCOMPARE(list->currentIndex().data(), "One");
    }

    void mapsAreFoundCopiedToAnotherFileAndDeleted() {
        CollectionWindow window(threeMaps());
        window.type("maps.search", "thr");
        QCOMPARE(window.collection().current(), 2);
        window.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(orderOf(window), "One Two");
        window.open("other.sok", "#####\n#@$.#\n#####\nTitle: Plain\n");
        window.find<QListView>("maps")->setFocus();
        window.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(orderOf(window), "Plain Three");
        QCOMPARE(window.board(), boardOf("#cC3#"));
    }

    void aSokobanLevelHasFivePiecesAndOneHero() {
        CollectionWindow window("######\n#@$ .#\n######\n", "levels.sok");
        QCOMPARE(window.editor().findChildren<QToolButton*>(QRegularExpression(R"(^brush\.\d)")).size(), 5);
        window.place({Race::Hero}, {3, 1});
        window.place({Race::Box}, {4, 1});
        QCOMPARE(window.text(), "######\n# $@*#\n######\n");
    }

    void aBorrowedBoardLeadsToItsOriginalOrIsCopied() {
        CollectionWindow window(":::map\n:::akey=mine\n:::map_index=1\n:::board_end\n",
                                "game/def/albums/other/collections/default/maps.txt");
        window.folder().write("game/def/albums/mine.txt", "/{\n\"albums\": {\"mine\": {\"collections\": [{}]}}\n/}\n");
        const QString original =
            window.folder().write("game/def/albums/mine/collections/default/maps.txt", threeMaps());
        window.reopen();
        const auto choose = [&](int nth) {
            window.find<Banner>("board.notice")->findChildren<QAbstractButton*>().at(nth)->click();
            QApplication::processEvents();
        };
        window.click({2, 0});
        QVERIFY(!window.document().isModified());
        choose(0);
        QCOMPARE(window.document().path(), original);
        QCOMPARE(window.collection().current(), 1);
        window.trigger("maps.up");
        QTRY_VERIFY(window.find<Banner>("sideEffects")->text().endsWith("other/collections/default/maps.txt, map 1"));
        window.trigger("edit.undo");
        window.tabs().openFile(window.path);
        choose(1);
        QCOMPARE(boardAt(parsed(window.text())), boardOf("#bB2#"));
    }

    void aCollectionIsAddedToANewAlbum() {
        const QString name = "def/albums/birds/collections/default/maps.txt";
        CollectionWindow window(threeMaps(), "game/" + name);
        window.answer("collection.addToAlbum", {"birds"});
        QVERIFY(window.document().path().endsWith("def/albums/birds/album.jwon.txt"));
        QVERIFY(window.find<QListWidget>("envelope.collections")->isVisible());
        QCOMPARE(window.find<QListWidget>("envelope.collections")->item(0)->text(), name);
        window.type("envelope.name", "Birds");
        QCOMPARE(window.collection().level().album.name, "Birds");
        QCOMPARE(window.problemCodes(), QStringList());
    }

    void selectedMapsAreExported() {
        CollectionWindow window("#####\n#@$.#\n#####\nTitle: One\n\n######\n#@ $.#\n######\nTitle: Two\n",
                                "levels.sok");
        window.trigger("maps.next");
        window.answer("export.selected", {window.folder().path("two.slc")});
        const QByteArray slc = window.folder().read("two.slc");
        QVERIFY(slc.contains("<L>#@ $.#</L>") && !slc.contains("One"));
        window.answer("export.png", {"Export…", window.folder().path("two.png")});
        const QSize tile = window.collection().look().tile();
        QVERIFY(QImage(window.folder().path("two.png")).width() >= 6 * tile.width());
    }

    void aFilesWordsAreNeverMarkup() {
        const QByteArray markup = "<img src=x><b>bold</b>";
        CollectionWindow window(colorbanMap("#aA1#", ":::title=" + markup + "\n:::description=" + markup +
                                                         "\n\n:::dress\n:::objective=" + markup +
                                                         "\n:::story=" + markup));
        window.press(Qt::CTRL | Qt::Key_2);
        QVERIFY(window.label("play.notice").contains(markup));
        QStringList tips{window.find<QListView>("maps")->currentIndex().data(Qt::ToolTipRole).toString()};
        for (QTreeWidgetItemIterator item(window.find<QTreeWidget>("dress.fields")); *item; ++item)
            tips << (*item)->toolTip(1);
        for (const QLabel* label : window.window().findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains(markup) || label->textFormat() == Qt::PlainText);
            tips << label->toolTip();
        }
        QCOMPARE(tips.filter(markup), QStringList());
        QCOMPARE(tips.filter(QString(markup).toHtmlEscaped()).size(), 4);
    }

    void aTitleWithADirectiveInItStaysATitle() {
        CollectionWindow window(threeMaps());
        auto* title = window.find<QLineEdit>("map.title");
        title->setFocus();
        title->selectAll();
        QGuiApplication::clipboard()->setText(":::map\n:::map");
        window.press(Qt::CTRL | Qt::Key_V);
        window.trigger("maps.next");
        window.reopen();
        QCOMPARE(orderOf(window).simplified(), ":::map :::map Two Three");
    }

    void aHalfTypedTitleGoesToNoOtherMap() {
        CollectionWindow window(threeMaps());
        window.press(Qt::CTRL | Qt::Key_1);
        QTest::keyClicks(QApplication::focusWidget(), "Only ");
        window.trigger("maps.delete");
        window.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->objectName(), "map.author");
        QCOMPARE(orderOf(window), "Two Three");
        window.trigger("edit.undo");
        QVERIFY(orderOf(window).contains("Only"));
    }

    void aNewMapIsNotHiddenByTheSearch() {
        CollectionWindow window(threeMaps());
        window.type("maps.search", "nothing");
        window.trigger("maps.add");
        QCOMPARE(window.find<QListView>("maps")->currentIndex().row(), 1);
    }

    void piecesArePickedByKeys() {
        CollectionWindow window(colorbanMap("#---#"));
        window.canvas()->setFocus();
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_N, Qt::Key_2})
            window.press(key);
        window.click({1, 0});
        window.find<QWidget>("palette.brushes")->setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            window.press(key);
        QVERIFY(window.canvas()->hasFocus());
        window.click({2, 0});
        QCOMPARE(window.board(), boardOf("#bC-#"));
    }

    void addToAlbumMovesTheTabAndAsksAboutTheRules() {
        CollectionWindow window(colorbanMap("#aA1#"), "game/maps.txt");
        window.folder().write("game/def/albums/back.txt",
                              "/{\n\"albums\": {\"back\": {\"gkey\": \"co_colorban\"}}\n/}\n");
        window.folder().write("game/def/albums/back/collections/default/maps.txt", "Theirs.");
        const CollectionDocument& maps = window.collection();
        window.answer("collection.addToAlbum", {"back (co_colorban)", "Keep Its Rules", "Save It There"});
        QCOMPARE(window.tabs().count(), 2);
        QCOMPARE(maps.path(), window.folder().path("game/def/albums/back/collections/set_2/maps.txt"));
        QCOMPARE(maps.level().game.key, "colorban");
        QVERIFY(window.text().contains("set_2"));
    }

    void saveAsOutOfAnAlbumOffersToKeepTheGame() {
        CollectionWindow window(threeMaps(), "game/def/albums/flocks/collections/default/maps.txt");
        window.answer("file.saveAs", {window.folder().path("away.txt")});
        QCOMPARE(window.collection().level().game.key, "colorban");
        window.find<Banner>("sideEffects")->findChild<QAbstractButton*>()->click();
        QTRY_COMPARE(window.collection().level().game.key, "flocks");
    }

    void aPastedMapBringsItsImages() {
        CollectionWindow window(colorbanMap("#aA1#", ":::dress\n:::image=A=//box.png\n"));
        window.writeImage("game/def/box.png", Qt::cyan);
        window.trigger("maps.copy");
        window.open("far/maps.txt", threeMaps());
        window.trigger("maps.paste");
        QCOMPARE(window.folder().read("far/box.png"), window.folder().read("game/def/box.png"));

        window.writeImage("far/box.png", Qt::red);
        const QByteArray own = window.folder().read("far/box.png");
        window.trigger("maps.paste");
        QVERIFY(window.text().contains("=//box_2.png"));
        QCOMPARE(window.folder().read("far/box_2.png"), window.folder().read("game/def/box.png"));
        QCOMPARE(window.folder().read("far/box.png"), own);
    }

    void anSlcFileOpensByItsContentAndAnExportGetsItsEnding() {
        CollectionWindow window(
            "<SokobanLevels><LevelCollection><Level><L>#@$.#</L></Level></LevelCollection></SokobanLevels>", "set.xml");
        QCOMPARE(window.board(), boardOf("#@$.#"));
        QVERIFY(!window.document().isModified());
        window.answer("export.all", {window.folder().path("set v1.2")});
        QVERIFY(window.folder().read("set v1.2.sok").contains("#@$.#"));
    }
};

TRIPTYCH_TEST(AuthoringTest)

} // namespace triptych::colorban

#include "authoring_test.moc"
