#include "core/text/file_io.h"
#include "editor/shell/look/banner.h"
#include "editor/shell/look/progress.h"
#include "tests/support/test.h"
#include "tests/support/window/drop_files.h"
#include "tests/support/window/table_window.h"
#include <QApplication>
#include <QFileOpenEvent>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>
#include <QStatusBar>
#include <QStringEncoder>

namespace triptych {

class FilesTest : public QObject {
    Q_OBJECT

    static QByteArray changedElsewhere(char symbol) { return QByteArray(test::kSmallTable).replace('P', symbol); }

private slots:
    void openAndSaveGivesTheSameBytes_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString table = test::kSmallTable;
        QTest::newRow("marked CRLF") << QByteArray("\xEF\xBB\xBF" + table.toUtf8().replace('\n', " \r\n"));
        QTest::newRow("mixed line ends, notes")
            << QByteArray("\n" + table.toUtf8().replace("P*\n", "P*\r") + "\r\nby me");
        QTest::newRow("Latin-1 note") << QByteArray(table.toUtf8() + "caf\xE9");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(table));
        QTest::newRow("faulty") << QByteArray("9 9\n***\n*?\n");
        QTest::newRow("empty") << QByteArray();
    }

    void openAndSaveGivesTheSameBytes() {
        QFETCH(QByteArray, bytes);
        test::TableWindow window(bytes);
        const test::DialogAnswer answers({window.folder().path("copy.map")});
        window.trigger("file.saveAs");
        QVERIFY(QFile::exists(window.folder().path("copy.map")));
        QCOMPARE(window.folder().read("copy.map"), bytes);
    }

    void aFileThatTheDesktopHandsOverOpens() {
        test::TableWindow window(test::kSmallTable);
        const QString path = window.folder().write("handed over.map", changedElsewhere('2'));
        QFileOpenEvent request(path);
        QVERIFY(QApplication::sendEvent(qApp, &request));
        QCOMPARE(window.document().path(), path);
    }

    void oneClickTakesOffAMarkThatTheGameCannotRead() {
        for (const QStringEncoder::Encoding encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            const QByteArray marked =
                QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString(test::kSmallTable));
            test::TableWindow window(marked);
            QCOMPARE(window.problemCodes().value(0), "byte-order-mark");
            window.trigger("view.nextProblem");
            window.find<Banner>("fixes")->findChild<QPushButton*>()->click();
            QTRY_VERIFY(window.document().isModified());
            QVERIFY(!window.problemCodes().contains("byte-order-mark"));
            window.trigger("file.save");
            QCOMPARE(window.folder().read("table.map"), test::kSmallTable);
            window.trigger("edit.undo");
            window.trigger("file.save");
            QCOMPARE(window.folder().read("table.map"), marked);
        }
    }

    void closingAsksAboutUnsavedWork() {
        test::TableWindow window;
        window.click({0, 0});
        QVERIFY(window.window().isWindowModified());
        const test::DialogAnswer answers({"Cancel", "Cancel", "Save"});
        window.trigger("file.close");
        QVERIFY(!window.window().close());
        QCOMPARE(window.tabs().count(), 1);
        window.trigger("file.close");
        QCOMPARE(window.tabs().count(), 0);
        QVERIFY(window.folder().read("table.map").contains('B'));
        QVERIFY(window.find<QWidget>("welcome")->isVisible());
    }

    void saveAllSavesEachTab() {
        test::TableWindow window;
        window.click({0, 0});
        window.trigger("new.table");
        const test::DialogAnswer answers({window.folder().path("second")});
        window.trigger("file.saveAll");
        QVERIFY(window.folder().read("table.map").contains('B'));
        QCOMPARE(window.folder().read("second.map"), window.text());
        QCOMPARE(window.tabs().recentFiles(), (QStringList{window.folder().path("second.map"), window.path}));
    }

    void aFailedSaveSaysWhyAndLosesNothing() {
        test::TableWindow window;
        window.open("gone/table.map", test::kSmallTable);
        window.click({0, 0});
        QDir(window.folder().path("gone")).removeRecursively();
        const test::DialogAnswer answers({"OK"});
        window.trigger("file.save");
        QVERIFY2(answers.seen().value(0).contains("No such file or directory"), qPrintable(answers.seen().value(0)));
        QVERIFY(window.document().isModified());
        QVERIFY(window.text().contains('B'));
    }

    void revertCanBeUndone() {
        test::TableWindow window;
        window.click({0, 0});
        window.trigger("file.revert");
        QCOMPARE(window.text(), test::kSmallTable);
        QVERIFY(!window.document().isModified());
        window.trigger("edit.undo");
        QVERIFY(window.text().contains('B'));
    }

    void aDroppedFileOpensOnceByWhateverPath() {
        test::TableWindow window;
        QFile::link(window.path, window.folder().path("link.map"));
        test::dropFiles(&window.window(), {9, 9},
                        {window.folder().path("link.map"), window.folder().write("стол & é.map", test::kSmallTable)});
        QTRY_COMPARE(window.document().name(), "стол & é.map");
        QCOMPARE(window.tabs().count(), 2);
    }

    void aCleanDocumentFollowsRenameOverSavesButNotItsOwn() {
        test::TableWindow window;
        for (const char symbol : {'R', 'G', 'g'}) {
            QVERIFY(writeBytes(window.path, changedElsewhere(symbol)));
            QTRY_COMPARE(window.text(), changedElsewhere(symbol));
            QVERIFY(!window.document().isModified());
        }
        window.trigger("edit.undo");
        QObject listener;
        bool saveWasNoticed = false;
        window.tabs().workspace().watch(&listener, {window.path}, [&] { saveWasNoticed = true; });
        window.trigger("file.save");
        QTRY_VERIFY(saveWasNoticed);
        QApplication::processEvents();
        QCOMPARE(window.text(), changedElsewhere('G'));
        QVERIFY(window.document().undoStack().canRedo());
    }

    void someoneElsesChangeIsNeverOverwrittenUnasked() {
        test::TableWindow window;
        window.click({0, 0});
        window.folder().write("table.map", changedElsewhere('R'));
        const test::DialogAnswer answers({"Cancel", "Replace Its Changes"});
        window.trigger("file.save");
        QCOMPARE(window.folder().read("table.map"), changedElsewhere('R'));
        QVERIFY(window.find<Banner>("disk")->isVisible());
        window.trigger("file.save");
        QCOMPARE(window.folder().read("table.map"), window.text());
        QVERIFY(!window.find<Banner>("disk")->isVisible());
    }

    void aDeletedFileLeavesTheDocumentOpenAndUnsaved() {
        test::TableWindow window;
        QFile::remove(window.path);
        QTRY_VERIFY(window.document().isModified());
        window.find<Banner>("disk")->findChild<QPushButton*>()->click();
        QCOMPARE(window.folder().read("table.map"), test::kSmallTable);
    }

    void anotherEncodingIsOfferedAndKeptUntilItCannotHoldTheText() {
        test::TableWindow window(test::kSmallTable + "caf\xE9");
        QCOMPARE(window.problemCodes(), QStringList{"not-utf8"});
        const test::DialogAnswer answers({"ISO-8859-1", "Save as UTF-8"});
        window.press(Qt::Key_F8);
        window.find<Banner>("fixes")->findChild<QPushButton*>()->click();
        QVERIFY(window.text().endsWith("café"));
        window.click({0, 0});
        window.trigger("file.save");
        QVERIFY(window.folder().read("table.map").endsWith("caf\xE9"));

        window.document().apply("Type", {{Span::at(window.text().size()), " ж"}});
        window.trigger("file.save");
        QVERIFY(window.folder().read("table.map").endsWith("café ж"));
    }

    void theTabsAndTheDocksComeBackAtTheNextStart() {
        const test::ScratchFolder folder;
        {
            test::TableWindow first;
            first.tabs().openFile(folder.write("kept.map", test::kSmallTable));
            first.find<QWidget>("dock.palette")->close();
            QVERIFY(first.window().close());
        }
        test::EditorWindow second({ultrapool::game()}, test::EditorWindow::Settings::Kept);
        QCOMPARE(second.tabs().count(), 1);
        QCOMPARE(second.document().name(), "kept.map");
        QVERIFY(!second.find<QWidget>("dock.palette")->isVisible());
        second.trigger("view.resetLayout");
        QVERIFY(second.find<QWidget>("dock.palette")->isVisible());
    }

    void aFileThatLosesItsByteOrderMarkIsReloadedAsUtf8() {
        test::TableWindow window(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(test::kSmallTable)));
        window.folder().write("table.map", changedElsewhere('B'));
        QTRY_COMPARE(window.text(), changedElsewhere('B'));
        QCOMPARE(window.document().source().encoding, Encoding());
    }

    void longWorkShowsProgressAndCanBeCancelled() {
        test::TableWindow window;
        const auto gate = std::make_shared<QSemaphore>();
        const auto waitAndAnswer = [&](const std::function<void(QProgressDialog&)>& answer) {
            QTimer::singleShot(0, this, [&] { answer(*window.find<QProgressDialog>()); });
            return withProgress(&window.window(), "Waiting",
                                [gate] { return Result<bool>(gate->tryAcquire(1, 20'000)); });
        };
        QCOMPARE(waitAndAnswer([&](QProgressDialog&) { gate->release(); }).value().value(), true);
        QVERIFY(!waitAndAnswer([](QProgressDialog& dialog) { dialog.findChild<QPushButton*>()->click(); }));
        gate->release();
    }

    void tabsOfOneNameAreToldApartByTheirFolders() {
        test::TableWindow window;
        window.open("one/default/a.map", test::kSmallTable);
        window.open("two/default/a.map", test::kSmallTable);
        QCOMPARE(window.tabs().tabText(0) + '|' + window.tabs().tabText(2), "table.map|a.map — two");
    }

    void aMessageIsPaintedInTheStatusBar() {
        test::TableWindow window;
        const auto pictureWith = [&](const QString& message) {
            window.tabs().tell(message);
            QApplication::processEvents();
            return window.window().statusBar()->grab().toImage();
        };
        QVERIFY(pictureWith("One thing") != pictureWith("Another"));
    }
};

TRIPTYCH_TEST(FilesTest)

} // namespace triptych

#include "files_test.moc"
