#include "editor/shell/look/banner.h"
#include "editor/shell/look/theme.h"
#include "editor/shell/settings/preferences_dialog.h"
#include "tests/support/test.h"
#include "tests/support/window/table_window.h"

#include <QComboBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QTreeWidget>

namespace triptych {

class PreferencesTest : public QObject {
    Q_OBJECT

    static void openPage(test::EditorWindow& window, int page) {
        window.trigger("edit.preferences");
        window.find<QTabBar>("preferences.pages")->setCurrentIndex(page);
    }

    static void closeDialog(test::EditorWindow& window) {
        window.find<PreferencesDialog>()->reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Gives what the page then says.
    static QString giveKeys(test::EditorWindow& window, const QString& action, QKeyCombination keys) {
        openPage(window, 1);
        auto* list = window.find<QTreeWidget>("keys.list");
        list->setCurrentItem(list->findItems(action, Qt::MatchRecursive).value(0));
        QTest::keyClick(window.find<QKeySequenceEdit>(), keys.key(), keys.keyboardModifiers());
        QString note = window.find<QLabel>("keys.note")->text();
        closeDialog(window);
        return note;
    }

private slots:
    void newKeysHoldAtOnceAndTheOldOnesStop() {
        test::TableWindow window;
        giveKeys(window, "Flip Left to Right", Qt::Key_H);
        window.canvas()->setFocus();
        window.press(Qt::Key_X);
        QCOMPARE(window.text(), test::kSmallTable);
        window.press(Qt::Key_H);
        QCOMPARE(window.rows(), "________|P___2__1|________");
        QVERIFY(window.find<QAction>("grid.flipLeftRight")->toolTip().contains("(H)"));
    }

    void keysAreChosenWithNoFileOpenAndKeptForTheNextStart() {
        {
            test::EditorWindow first({ultrapool::game()});
            giveKeys(first, "Eraser", Qt::CTRL | Qt::Key_J);
        }
        test::EditorWindow window({ultrapool::game()}, test::EditorWindow::Settings::Kept);
        window.open("table.map", test::kSmallTable);
        QCOMPARE(window.find<QAction>("grid.eraser")->shortcut(), QKeySequence("Ctrl+J"));
        openPage(window, 1);
        window.find<QPushButton>("keys.resetAll")->click();
        QCOMPARE(window.find<QAction>("grid.eraser")->shortcut(), QKeySequence("E"));
    }

    void keysAreTakenOnlyFromAnActionThatWouldClash() {
        test::TableWindow window;
        QCOMPARE(giveKeys(window, "Eraser", Qt::Key_P), "P was taken from: Rectangle.");
        QCOMPARE(window.find<QAction>("grid.rectangle")->shortcut(), QKeySequence());
        QCOMPARE(window.find<QAction>("play.pause")->shortcut(), QKeySequence("P"));
        QCOMPARE(giveKeys(window, "Save", Qt::Key_P), "P was taken from: Pause, Eraser.");
    }

    void keysThatOthersCannotSpareAreRefused() {
        test::TableWindow window;
        QCOMPARE(giveKeys(window, "Eraser", Qt::Key_Left), "Left is needed to move about in the panes.");
        QCOMPARE(giveKeys(window, "Eraser", Qt::Key_1), "The digits pick a colour, a player or a view.");
        QCOMPARE(giveKeys(window, "Eraser", Qt::ALT | Qt::Key_F), "Alt and a letter open a menu.");
        QCOMPARE(giveKeys(window, "Eraser", Qt::CTRL | Qt::Key_Y), "Ctrl+Y always belongs to “Redo”.");
        QCOMPARE(window.find<QAction>("grid.eraser")->shortcut(), QKeySequence("E"));
    }

    void theThemeGoesBackToTheSystems() {
        test::EditorWindow window({});
        openPage(window, 0);
        auto* theme = window.find<QComboBox>("preferences.theme");
        theme->setCurrentText("Dark");
        QCOMPARE(currentTheme(), Theme::Dark);
        theme->setCurrentIndex(0);
        QCOMPARE(currentTheme(), Theme::Light);
        QVERIFY(!QSettings().contains("look/theme"));
    }

    void aNewLanguageOffersARestartThatAsksAboutUnsavedWork() {
        test::TableWindow window;
        window.click({2, 2});
        for (const bool goOn : {false, true}) {
            openPage(window, 0);
            auto* language = window.find<QComboBox>("preferences.language");
            language->setCurrentText(goOn ? "Русский (machine-translated)" : "Deutsch (machine-translated)");
            QCOMPARE(QSettings().value("look/language"), goOn ? "ru" : "de");
            window.find<PreferencesDialog>()->findChild<Banner*>()->findChild<QPushButton*>()->click();
            const test::DialogAnswer answer({goOn ? "Discard" : "Cancel"});
            QTRY_COMPARE(answer.seen().size(), 1);
            QTRY_COMPARE(window.window().wantsRestart(), goOn);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

    void aGameAddsItsOwnPage() {
        test::EditorWindow window({{.name = "Go", .preferencesPage = [](QWidget* parent) {
                                        auto* page = new QLabel(parent);
                                        page->setObjectName("go");
                                        return page;
                                    }}});
        openPage(window, 2);
        QCOMPARE(window.find<QTabBar>("preferences.pages")->tabText(2), "Go");
        QTRY_VERIFY(window.find<QLabel>("go")->isVisible());
    }
};

TRIPTYCH_TEST(PreferencesTest)

} // namespace triptych

#include "preferences_test.moc"
