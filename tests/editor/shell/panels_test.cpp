#include "editor/shell/look/banner.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/panels/source_pane.h"
#include "tests/support/test.h"
#include "tests/support/window/table_window.h"
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTextBlock>
#include <QTreeWidget>

namespace triptych {

class PanelsTest : public QObject {
    Q_OBJECT

    static SourcePane* goToSource(test::TableWindow& window, qsizetype offset) {
        window.press(Qt::CTRL | Qt::Key_U);
        QApplication::processEvents();
        auto* source = window.find<SourcePane>();
        source->select(Span::at(offset));
        return source;
    }

    static QString freshlyShown(test::TableWindow& window) {
        const Excerpt all = Excerpt::around(window.document().text(), 0);
        return all.shown(all.span()).replace('\n', QChar::ParagraphSeparator);
    }

private slots:
    void pastingNothingIntoTheSourceDoesNothing() {
        test::TableWindow window;
        SourcePane* source = goToSource(window, 0);
        QApplication::clipboard()->setMimeData(new QMimeData);
        source->paste();
        QCOMPARE(window.text(), test::kSmallTable);
    }

    void theSourceAndTheCanvasFollowEachOtherOnOneStack() {
        test::TableWindow window;
        QVERIFY(window.find<SourcePane>()->document()->isEmpty());
        SourcePane* source = goToSource(window, 0);
        window.click({2, 2});
        QCOMPARE(source->textCursor().block().text(), "*__B_____*");
        QCOMPARE(source->textCursor().selectedText(), "B");

        source->setFocus();
        QTest::keyClicks(source, "R");
        QTRY_COMPARE(window.canvas()->cursorCell(), QPoint(3, 2));
        QCOMPARE(window.rows(), "________|1__2___P|__R_____");
        window.press(Qt::CTRL | Qt::Key_Z);
        window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(window.text(), test::kSmallTable);
        QCOMPARE(source->toPlainText(), test::kSmallTable);
    }

    void typingIsOneStepThatVanishesWhenItIsTakenBack() {
        test::TableWindow window(test::kSmallTable + "a\xE9\r\nb\r");
        SourcePane* source = goToSource(window, test::kSmallTable.size() + 2);
        QTest::keyClicks(source, "xy");
        window.press(Qt::Key_Return);
        QCOMPARE(window.text(), test::kSmallTable + "a\xE9xy\r\n\r\nb\r");
        QCOMPARE(window.document().undoStack().count(), 1);
        for (int key = 0; key < 3; ++key)
            window.press(Qt::Key_Backspace);
        QCOMPARE(window.document().undoStack().count(), 0);
        QVERIFY(!window.document().isModified());
    }

    void aHugeLineIsEditedThroughAnExcerpt() {
        const QByteArray bytes = test::kSmallTable + QByteArray(3'000'000, 'n');
        test::TableWindow window(bytes);
        SourcePane* source = goToSource(window, 2'000'000);
        QVERIFY(source->document()->characterCount() < 10'000);
        window.press(Qt::Key_X);
        QVERIFY(window.text() == QByteArray(bytes).insert(2'000'000, 'x'));
    }

    void anyRunOfEditsUndoneGivesTheSameBytes() {
        const QByteArray bytes = QByteArray(test::kSmallTable).replace("*\n*1", "* \r\n*1") + "\xE9é\rnote";
        test::TableWindow window(bytes);
        const test::DialogAnswer refusals({});
        SourcePane* source = goToSource(window, 0);
        QRandomGenerator random(5);
        const auto anyCell = [&] { return QPoint(random.bounded(-1, 9), random.bounded(-1, 4)); };
        const auto anyOf = [&](const QList<Qt::Key>& keys) { return keys[random.bounded(keys.size())]; };
        for (int round = 0; round < 300; ++round) {
            if (const int what = random.bounded(8); what < 5) {
                window.canvas()->setFocus();
                window.canvas()->fit();
                window.press(anyOf({Qt::Key_B, Qt::Key_E, Qt::Key_F, Qt::Key_L, Qt::Key_P, Qt::Key_R, Qt::Key_X,
                                    Qt::Key_Z, Qt::Key_0, Qt::Key_3}));
                window.drag({QPoint(0, 0), anyCell(), anyCell()});
            } else if (what < 7) {
                source->setFocus();
                source->select(Span::at(window.document().text().lineStart(random.bounded(1, 9))));
                window.press(anyOf({Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Return, Qt::Key_1, Qt::Key_Underscore}));
            } else {
                window.trigger(random.bounded(3) == 0 ? "edit.redo" : "edit.undo");
            }
            QApplication::processEvents();
            QCOMPARE(source->document()->toRawText(), freshlyShown(window));
        }
        QVERIFY(window.document().undoStack().count() > 50);
        window.document().undoStack().setIndex(0);
        QCOMPARE(window.text(), bytes);
    }

    void aProblemJumpsToItsCellAndLineAndOffersItsFix() {
        test::TableWindow window(QByteArray(test::kSmallTable).replace("_P", "<P"));
        QCOMPARE(window.problemCodes(), QStringList{"unknown-symbol"});
        window.press(Qt::Key_F8);
        QCOMPARE(window.canvas()->cursorCell(), QPoint(6, 1));
        window.press(Qt::CTRL | Qt::Key_U);
        QTRY_COMPARE(window.find<SourcePane>()->textCursor().selectedText(), "<");
        window.find<Banner>("fixes")->findChild<QPushButton*>()->click();
        QCOMPARE(window.text(), test::kSmallTable);
        QCOMPARE(window.problemCodes(), QStringList());
    }

    void thePaletteRunsAnActionByItsName() {
        test::TableWindow window;
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        auto* field = window.find<QLineEdit>("palette.search");
        QTest::keyClicks(field, "left flip");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(window.rows(), "________|P___2__1|________");
    }

    void thePaletteShowsWhatCannotBeDoneAndDoesNotDoIt() {
        test::TableWindow window;
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        auto* field = window.find<QLineEdit>("palette.search");
        const auto* list = window.find<QTreeWidget>("palette.matches");
        for (const auto& [typed, shown] : {std::pair("redo", "Redo"), std::pair("xyzzy", "Nothing matches.")}) {
            field->setText(typed);
            QTest::keyClick(field, Qt::Key_Return);
            QVERIFY(field->isVisible());
            QCOMPARE(list->topLevelItem(0)->text(0), shown);
        }
    }

    void theEditorsKeysWorkInAFloatingPanel() {
        test::TableWindow window;
        auto* dock = window.find<QDockWidget>("dock.inspector");
        dock->setFloating(true);
        window.editor().bringUp(window.find<NumberField>("table.rows"));
        QVERIFY(QTest::qWaitForWindowActive(dock));
        const QSignalSpy pressed(window.find<QAction>("view.nextProblem"), &QAction::triggered);
        QTest::keyClick(dock->windowHandle(), Qt::Key_F8);
        QCOMPARE(pressed.size(), 1);
    }

    void theThemeChangesAndIsRemembered() {
        test::TableWindow window;
        const auto backdrop = [&] { return window.canvas()->grab().toImage().pixelColor(1, 1).lightness(); };
        QVERIFY(backdrop() > 200);
        window.trigger("view.dark");
        QVERIFY(backdrop() < 50);
        QCOMPARE(QSettings().value("look/theme"), "dark");
        window.trigger("view.dark");
    }

    void aNumberFieldTakesACommaAndAPointInAnyLocale() {
        for (const QLocale::Language language : {QLocale::German, QLocale::English}) {
            QLocale::setDefault(language);
            NumberField field(0, 10'000, 3);
            for (const char* typed : {"1,5", "1.500"}) {
                field.setValue(0);
                field.selectAll();
                QTest::keyClicks(&field, typed);
                field.interpretText();
                QCOMPARE(field.value(), 1.5);
            }
        }
        QLocale::setDefault(QLocale::c());
    }

    void theFirstF8GoesToTheFirstProblemAndEscapeBackToTheLevel() {
        test::TableWindow window("3 8 16\n**********\n*?_______*\n*1__2___P*\n*_______?*\n**********\n");
        QCOMPARE(window.problemCodes().size(), 2);
        window.press(Qt::Key_F8);
        QCOMPARE(window.find<QTreeView>("problems")->currentIndex().row(), 0);
        for (const QKeyCombination keys : {QKeyCombination(Qt::Key_F8), Qt::CTRL | Qt::Key_U}) {
            window.press(keys);
            window.press(Qt::Key_Escape);
            QVERIFY(window.canvas()->hasFocus());
        }
    }
};

TRIPTYCH_TEST(PanelsTest)

} // namespace triptych

#include "panels_test.moc"
