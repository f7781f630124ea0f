#include "core/share/zip.h"
#include "editor/share/share_dialog.h"
#include "tests/editor/games/levels_window.h"
#include "tests/support/test.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace triptych {

/// File > Share, and opening a zip, in the real window.
class ShareDialogTest : public QObject {
    Q_OBJECT

    /// Opens the dialog by that action, lets `use` work in it, and closes it.
    static void inDialog(test::EditorWindow& window, const QString& action,
                         const std::function<void(ShareDialog&)>& use) {
        bool wasShown = false;
        QTimer::singleShot(0, &window.window(), [&] {
            auto* dialog = window.find<ShareDialog>();
            wasShown = true;
            use(*dialog);
            dialog->reject();
        });
        window.trigger(action);
        QVERIFY(wasShown);
    }

    /// Waits until the file is made, and returns what the dialog says is in it.
    static QString contents(const ShareDialog& dialog) {
        const auto* list = dialog.findChild<QListWidget*>("share.contents");
        std::ignore = QTest::qWaitFor([&] { return list->count() > 0; }, 120'000);
        QStringList lines;
        for (int row = 0; row < list->count(); ++row)
            lines << list->item(row)->text();
        return lines.join('|');
    }

    static void save(const ShareDialog& dialog, const QStringList& answers) {
        const test::DialogAnswer answer(answers);
        dialog.findChild<QPushButton*>("share.save")->click();
    }

    QUrl m_opened;

public slots:
    void openInBrowser(const QUrl& url) { m_opened = url; }

private slots:
    void thePageHasWhatTheDialogSaysAndOpensInTheBrowser() {
        test::LevelsWindow window;
        window.open("one.sok", "#####\n#@$.#\n#####\n\nSolution\nR\n");
        QDesktopServices::setUrlHandler("file", this, "openInBrowser");
        inDialog(window, "file.share", [&](ShareDialog& dialog) {
            QVERIFY(contents(dialog).contains("No solutions"));
            dialog.findChild<QCheckBox*>("share.solutions")->click();
            QVERIFY(contents(dialog).contains("|1 solution"));
            dialog.findChild<QPushButton*>("share.open")->click();
            save(dialog, {window.folder().path("one.html")});
            const QByteArray page = window.folder().read("one.html");
            QVERIFY(page.contains(R"("solution":"R")"));
            QCOMPARE(test::contentsOf(m_opened.toLocalFile()), page);
            QCOMPARE(dialog.findChild<QLabel*>("share.summary")->text(),
                     QLocale().formattedDataSize(page.size(), 1, QLocale::DataSizeSIFormat));
        });
        QDesktopServices::unsetUrlHandler("file");
    }

    void aZipHasTheUnsavedEditsAndOpensAgain_data() { test::addLevelRows(); }

    void aZipHasTheUnsavedEditsAndOpensAgain() {
        QFETCH(QString, name);
        test::LevelsWindow window;
        window.openLevel(name);
        window.addBlankLine();
        const QByteArray edited = window.text();
        const QString zip = window.folder().path("shared.zip");
        inDialog(window, "file.share", [&](ShareDialog& dialog) {
            dialog.showFormat("zip");
            QVERIFY2(contents(dialog).startsWith(name) && contents(dialog).contains("preview.png"),
                     qPrintable(contents(dialog)));
            save(dialog, {zip});
        });
        const test::DialogAnswer answer({window.folder().path()});
        QVERIFY(window.tabs().openFile(zip));
        QCOMPARE(window.document().path(), window.folder().path("shared/" + name));
        QCOMPARE(window.text(), edited);
        QCOMPARE(window.problemCodes(), QStringList());
    }

    void anUntitledDocumentGoesUnderItsTabsName() {
        test::LevelsWindow window;
        window.tabs().openUntitled("gamion", "new.sok", Text(QByteArray("#####\n#@$.#\n#####\n")));
        inDialog(window, "file.share", [&](ShareDialog& dialog) {
            dialog.showFormat("zip");
            QCOMPARE(contents(dialog), "new.sok|preview.png");
        });
    }

    void whatIsMissingIsNamedBeforeAnythingIsWritten() {
        test::LevelsWindow window;
        QVERIFY(QFile::remove(window.pathOf("a.wav")));
        window.openLevel("config");
        inDialog(window, "file.share", [&](ShareDialog& dialog) {
            QVERIFY(contents(dialog).startsWith("Not in it: a.wav"));
            save(dialog, {"Cancel", window.folder().path("config.zip")});
        });
        QVERIFY(!QFile::exists(window.folder().path("config.zip")));
    }

    void aBadZipIsRefusedBeforeAFolderIsAskedFor() {
        test::LevelsWindow window;
        const QByteArray zip = writeZip({{{"up/pool.map", test::kSmallTable}}})->replace("up/", "../");
        const test::DialogAnswer answer({});
        QVERIFY(!window.tabs().openFile(window.folder().write("in/bad.zip", zip)));
        QCOMPARE(answer.seen(),
                 QStringList{"bad.zip was not unpacked. The entry “../pool.map” would land outside the folder."});
    }

    void eachGameOffersItsAnimation_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"rooms.txt", "pool.map", "alley.scene"})
            QTest::newRow(name) << name;
    }

    void eachGameOffersItsAnimation() {
        QFETCH(QString, name);
        test::LevelsWindow window;
        window.openLevel(name);
        QCOMPARE(window.problemCodes(), QStringList());
        inDialog(window, "file.animation", [&](ShareDialog& dialog) {
            dialog.findChild<QComboBox*>("share.size")->setCurrentIndex(0);
            dialog.findChild<QComboBox*>("share.speed")->setCurrentIndex(4);
            QVERIFY2(contents(dialog).contains("320 ×"), qPrintable(contents(dialog)));
            save(dialog, {window.folder().path("a.gif")});
        });
        QCOMPARE(QImage(window.folder().path("a.gif")).width(), 320);
    }
};

TRIPTYCH_TEST(ShareDialogTest)

} // namespace triptych

#include "share_dialog_test.moc"
