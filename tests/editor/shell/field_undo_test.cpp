#include "editor/shell/look/number_field.h"
#include "tests/support/test.h"
#include "tests/support/window/table_window.h"

#include <QLineEdit>

namespace triptych {

class FieldUndoTest : public QObject {
    Q_OBJECT

    static NumberField* typeResolution(test::TableWindow& window, const char* digits) {
        auto* field = window.find<NumberField>("table.resolution");
        window.editor().bringUp(field);
        field->selectAll();
        QTest::keyClicks(field, digits);
        return field;
    }

private slots:
    void undoInAFieldTakesBackTheDocumentsEdit() {
        test::TableWindow window;
        window.click({2, 2});
        NumberField* field = typeResolution(window, "24");
        window.press(Qt::Key_Return);
        QCoreApplication::processEvents();
        QVERIFY(window.text().startsWith("3 8 24"));
        window.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(window.text().startsWith("3 8 16"));
        QCOMPARE(field->text(), "16");
        window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(window.text(), test::kSmallTable);
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(window.rows(), "________|1__2___P|__B_____");
        QVERIFY(field->hasFocus());
    }

    void typingThatIsNotHandedOverIsUndoneFirst() {
        test::TableWindow window;
        window.click({2, 2});
        const NumberField* field = typeResolution(window, "2");
        window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(field->text(), "16");
        QCOMPARE(window.rows(), "________|1__2___P|__B_____");
        window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(window.text(), test::kSmallTable);
    }

    void anyLineOfTextInAPanelDoesTheSame() {
        test::TableWindow window;
        auto* line = new QLineEdit;
        window.editor().addPanel("line", "Line", line, Qt::LeftDockWidgetArea);
        window.editor().bringUp(line);
        QTest::keyClicks(line, "kept");
        window.click({2, 2});
        line->setFocus();
        window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(window.text(), test::kSmallTable);
        window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(line->text(), "kept");
    }
};

TRIPTYCH_TEST(FieldUndoTest)

} // namespace triptych

#include "field_undo_test.moc"
