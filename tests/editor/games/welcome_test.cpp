#include "editor/app/games.h"
#include "editor/shell/window/task_button.h"
#include "tests/support/test.h"
#include "tests/support/window/table_window.h"

#include <QDockWidget>

namespace triptych {

class WelcomeTest : public QObject {
    Q_OBJECT

    static QAbstractButton* taskNamed(test::EditorWindow& window, const QString& name) {
        for (QAbstractButton* button : window.find<QWidget>("welcome")->findChildren<QAbstractButton*>()) {
            if (dynamic_cast<TaskButton*>(button) && button->text() == name)
                return button;
        }
        return nullptr;
    }

private slots:
    void aTaskStartsByEnter_data() {
        QTest::addColumn<QString>("task");
        QTest::addColumn<QString>("file");
        QTest::newRow("table") << "New Table" << "table.map";
        QTest::newRow("game") << "Invent a Game" << "maps.txt";
        QTest::newRow("course") << "New Course" << "lane.course";
    }

    void aTaskStartsByEnter() {
        QFETCH(QString, task);
        QFETCH(QString, file);
        test::EditorWindow window(allGames());
        QAbstractButton* button = taskNamed(window, task);
        QVERIFY(button);
        QTest::keyClick(button, Qt::Key_Return);
        QCOMPARE(window.document().name(), file);
    }

    void inventingAGameBringsUpTheRules() {
        test::EditorWindow window(allGames());
        window.trigger("new.game");
        QTRY_VERIFY(!window.find<QDockWidget>("dock.rules")->visibleRegion().isEmpty());
    }
};

TRIPTYCH_TEST(WelcomeTest)

} // namespace triptych

#include "welcome_test.moc"
