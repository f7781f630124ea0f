#include "editor/colorban/document/collection_document.h"
#include "editor/grid/grid_canvas.h"
#include "tests/editor/project/project_window.h"
#include "tests/support/test.h"
#include "tests/support/window/dialog_answer.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>
#include <QToolButton>

namespace triptych {

class ProjectPanelTest : public QObject {
    Q_OBJECT

    static int currentLevel(test::EditorWindow& window) {
        return static_cast<colorban::CollectionDocument&>(window.document()).current();
    }

    static QStringList answer(test::EditorWindow& window, const QString& action, const QStringList& answers) {
        const test::DialogAnswer dialogs(answers);
        window.trigger(action);
        return dialogs.seen();
    }

    static void useTabMenu(test::EditorWindow& window, int tab, const QString& action) {
        QTabBar* bar = window.tabs().tabBar();
        emit bar->customContextMenuRequested(bar->tabRect(tab).center());
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        menu->findChild<QAction*>(action)->trigger();
        menu->close();
    }

private slots:
    void aTitleIsFoundAndEnterOpensItsLevel() {
        test::ProjectWindow window;
        window.press(Qt::CTRL | Qt::Key_T);
        auto* search = window.find<QLineEdit>("project.search");
        QVERIFY(search->hasFocus());
        search->setText("倉庫");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(window.tabs().count(), 1);
        QCOMPARE(currentLevel(window), 1);
    }

    void rowsGetPicturesAndVerdicts() {
        test::ProjectWindow window;
        auto* thumbnails = window.find<ProjectThumbnails>();
        const QSize size = QSize(44, 33) * window.window().devicePixelRatio();
        for (const auto& [name, level] : {std::pair("rooms.txt", 1), {"pool.map", -1}, {"alley.scene", -1}}) {
            const int file = window.project().indexOf(window.pathOf(name));
            const int nth = level;
            QTRY_VERIFY_WITH_TIMEOUT(!thumbnails->picture(file, nth, size).isNull(), 30'000);
        }
        const QModelIndex row = window.panel().model().indexOf({window.pathOf("rooms.txt"), 0});
        QTRY_COMPARE_WITH_TIMEOUT(row.data(Qt::AccessibleDescriptionRole).toString(), "Level 1 · Can be won", 30'000);
    }

    void aProblemLeadsToItsLevel() {
        test::ProjectWindow window;
        window.folder().write("levels/bad.sok", "#####\n#@$.#\n#####\n\n#####\n#@$ #\n#####\n");
        window.select({"bad.sok"});
        ProjectProblems& problems = window.panel().problems();
        QTRY_VERIFY_WITH_TIMEOUT(problems.isVisible(), 30'000);
        QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, problems.visualItemRect(problems.item(0)).center());
        QTRY_COMPARE(window.tabs().count(), 1);
        QCOMPARE(currentLevel(window), 1);
    }

    void aRenameIsShownFirstAndCancelChangesNothing() {
        test::ProjectWindow window;
        const QByteArray config = window.read("config");
        window.select({"pool.map"});
        QCOMPARE(answer(window, "project.rename", {"duel.map", "Cancel"}).size(), 2);
        QCOMPARE(window.read("config"), config);
        QVERIFY(QFileInfo::exists(window.pathOf("pool.map")));
    }

    void aRenameTakesOpenTabsAlongAndSavesNoUnsavedWork() {
        test::ProjectWindow window;
        Document& table = window.tabs().openFile(window.pathOf("pool.map"))->document();
        const QByteArray saved = table.text().bytes();
        table.apply("Type", {{Span::at(saved.size()), "\n"}});
        Document& config = window.tabs().openFile(window.pathOf("config"))->document();
        config.apply("Type", {{Span::at(0), "mouse a.bmp a.wav\n"}});
        window.select({"pool.map"});
        answer(window, "project.rename", {"duel.map", "Yes"});

        QCOMPARE(table.path(), window.pathOf("duel.map"));
        QCOMPARE(window.read("duel.map"), saved);
        QVERIFY(table.isModified() && config.isModified());
        QCOMPARE(config.text().bytes(), "mouse a.bmp a.wav\n" + window.read("config"));
        QVERIFY(window.read("config").contains("\nduel.map\n"));
        QVERIFY(window.tabs().tabText(0).startsWith("duel.map"));
        QTRY_COMPARE(window.panel().view().selectedRows().value(0).path, window.pathOf("duel.map"));
        for (Tab* tab : window.tabs().all()) {
            tab->disk().compareWithDisk();
            QCOMPARE(tab->disk().state(), DiskLink::State::InStep);
        }
    }

    void aMendedTabThatWasSavedStaysSaved() {
        test::ProjectWindow window;
        window.tabs().openFile(window.pathOf("alley.scene"));
        window.select({"body.trx"});
        answer(window, "project.rename", {"pin.trx", "Yes"});
        QVERIFY(window.text().contains("mesh pin.trx"));
        QVERIFY(!window.document().isModified());
        QCOMPARE(window.problemCodes(), QStringList());
    }

    void aDropOnAFolderMovesThere() {
        test::ProjectWindow window;
        answer(window, "project.newFolder", {"tables"});
        window.waitForRow("tables");
        ProjectModel& model = window.panel().model();
        const std::unique_ptr<QMimeData> data(model.mimeData({model.indexOf({window.pathOf("pool.map")})}));
        const test::DialogAnswer yes({"Yes"});
        model.dropMimeData(data.get(), Qt::MoveAction, -1, -1, model.indexOf({window.pathOf("tables")}));
        window.waitForRow("tables/pool.map");
        QVERIFY(window.read("config").contains("\ntables/pool.map\n"));
    }

    void aNewFileIsSavedInTheSelectedFolderAndReplacesNothing() {
        test::ProjectWindow window;
        const QByteArray table = window.read("pool.map");
        const QStringList seen = answer(window, "project.new.table", {"pool.map", "OK", "more/new.map"});
        QVERIFY(seen.value(1).contains("is there already"));
        QCOMPARE(window.read("pool.map"), table);
        QCOMPARE(window.document().path(), window.pathOf("more/new.map"));
        window.waitForRow("more/new.map");
    }

    void severalDuplicatesAreNamedFirst() {
        test::ProjectWindow window;
        window.select({"pool.map"});
        QCOMPARE(answer(window, "project.duplicate", {}), QStringList());
        QCOMPARE(window.read("pool-2.map"), window.read("pool.map"));
        window.select({"pool-2.map", "rooms.txt"});
        QCOMPARE(answer(window, "project.duplicate", {"Yes"}), QStringList{"Duplicate"});
        QVERIFY(QFileInfo::exists(window.pathOf("pool-3.map")) && QFileInfo::exists(window.pathOf("rooms-2.txt")));
    }

    void theTrashAsksAndClosesTheTab() {
        test::ProjectWindow window;
        window.tabs().openFile(window.pathOf("rooms.txt"));
        window.select({"rooms.txt"});
        answer(window, "project.trash", {"Cancel"});
        QCOMPARE(window.tabs().count(), 1);
        const QStringList seen = answer(window, "project.trash", {"Yes", "OK"});
        QCOMPARE(window.tabs().count(), 0);
        // A disk may have no trash. Then the file stays, and the user is told.
        QCOMPARE(QFileInfo::exists(window.pathOf("rooms.txt")), seen.size() == 2);
    }

    void aLevelsRowCannotTrashItsFile() {
        test::ProjectWindow window;
        window.panel().view().select({window.pathOf("rooms.txt"), 1});
        QVERIFY(window.find<QAction>("project.open")->isEnabled());
        QVERIFY(!window.find<QAction>("project.trash")->isEnabled());
    }

    void manyFilesAreExportedAfterTheyAreNamed() {
        test::ProjectWindow window;
        const QDir out(window.folder().path("out"));
        out.mkpath(".");
        const QString pictures = pngFormat().name + " — 5 files";
        answer(window, "project.export", {pictures, out.path(), "Cancel"});
        QVERIFY(out.isEmpty());
        answer(window, "project.export", {pictures, out.path(), "Yes"});
        QCOMPARE(out.entryList(QDir::Files).size(), 5);
        QVERIFY(!QImage(out.filePath("rooms.png")).isNull());
    }

    void checkAllEndsOnWhatNeedsAttention() {
        test::EditorWindow window(allGames());
        window.folder().write("a.sok", "; Fine\n#####\n#@$.#\n#####\n\n; Stuck\n#####\n#$@.#\n#####\n");
        window.tabs().openFolder(window.folder().path());
        window.trigger("project.checkAll");
        QTRY_VERIFY_WITH_TIMEOUT(window.find<QAction>("project.onlyTrouble")->isChecked(), 30'000);
        const ProjectModel& model = window.find<ProjectPanel>()->model();
        QCOMPARE(model.rowCount(model.index(0, 0, {})), 1);
        QCOMPARE(model.index(0, 0, model.index(0, 0, {})).data().toString(), "Stuck");
    }

    void theFolderTheTabsAndTheirViewsComeBack() {
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        const QString rooms = folder.path("rooms.txt");
        QSizeF tile;
        {
            test::EditorWindow first(allGames());
            first.tabs().openFolder(folder.path());
            first.tabs().openFile(folder.path("pool.map"));
            first.find<GridCanvas>()->zoom(2);
            tile = first.find<GridCanvas>()->view().tile();
            first.tabs().openLevel(rooms, 1);
            first.find<ProjectPanel>()->reveal({rooms, 1});
            QTRY_COMPARE(first.find<ProjectView>()->selectedRows().size(), 1);
            first.window().close();
        }
        test::EditorWindow second(allGames(), test::EditorWindow::Settings::Kept);
        QCOMPARE(second.tabs().projectFolder(), QDir::cleanPath(folder.path()));
        QCOMPARE(currentLevel(second), 1);
        auto* tree = second.find<ProjectView>();
        QTRY_COMPARE(tree->selectedRows().value(0).level, 1);
        QVERIFY(tree->isVisible() && tree->isExpanded(tree->currentIndex().parent()));
        second.tabs().setCurrentIndex(0);
        QCOMPARE(second.find<GridCanvas>()->view().tile(), tile);
    }

    void aClosedFolderStaysClosed() {
        {
            test::ProjectWindow first;
            first.trigger("project.close");
            QTRY_VERIFY(first.find<ProjectDock>()->isHidden());
            QCOMPARE(first.tabs().projectFolder(), "");
        }
        test::EditorWindow second(allGames(), test::EditorWindow::Settings::Kept);
        QVERIFY(!second.find<ProjectDock>()->project());
    }

    void theTabMenuCopiesThePathAndClosesTheOthers() {
        test::ProjectWindow window;
        for (const char* name : {"pool.map", "config", "rooms.txt"})
            window.tabs().openFile(window.pathOf(name));
        useTabMenu(window, 1, "tab.copyPath");
        QTRY_COMPARE(QApplication::clipboard()->text(), window.pathOf("config"));
        useTabMenu(window, 1, "tab.closeOthers");
        QTRY_COMPARE(window.tabs().count(), 1);
        QCOMPARE(window.document().name(), "config");
    }

    void twentyTabsKeepTheirNamesAndAreListed() {
        test::EditorWindow window(allGames());
        for (int number = 1; number <= 20; ++number)
            window.open(QString("tournament-%1/config").arg(number), "player a.bmp a.wav\n");
        const QTabBar* bar = window.tabs().tabBar();
        for (int tab = 0; tab < 20; ++tab) {
            QCOMPARE(bar->tabText(tab), QString("config — tournament-%1").arg(tab + 1));
            QVERIFY(bar->tabRect(tab).width() > bar->fontMetrics().horizontalAdvance(bar->tabText(tab)));
        }
        QMenu* list = window.find<QToolButton>("tabs.list")->menu();
        emit list->aboutToShow();
        list->actions().at(0)->trigger();
        QCOMPARE(window.tabs().currentIndex(), 0);
        QVERIFY(bar->rect().contains(bar->tabRect(0).center()));
    }
};

TRIPTYCH_TEST(ProjectPanelTest)

} // namespace triptych

#include "project_panel_test.moc"
