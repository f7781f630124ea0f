#include "editor/bowling/game.h"
#include "tests/support/test.h"
#include "tests/support/window/editor_window.h"
#include <QDoubleSpinBox>
#include <QLabel>

namespace triptych::bowling {

class NoOpenGlTest : public QObject {
    Q_OBJECT

private slots:
    void theTabSaysSoAndTheInspectorStillWorks() {
        test::EditorWindow window({game()});
        window.open("a.scene", test::contentsOf(test::sourcePath("resources/samples/bowling/end.scene")));
        const QLabel* notice = window.find<QWidget>("viewport")->findChild<QLabel*>("notice");
        QVERIFY(notice->isVisible() && notice->text().contains("OpenGL"));
        window.find<QDoubleSpinBox>("scene.lowerBound")->setValue(-12.5);
        QVERIFY(window.text().contains("lowerBound -12.5\n"));
    }
};

TRIPTYCH_TEST(NoOpenGlTest)

} // namespace triptych::bowling

#include "no_opengl_test.moc"
