#include "tests/editor/bowling/bowling_window.h"

#include "core/bowling/modelling/primitives.h"
#include "core/bowling/scene/scene_edits.h"
#include "editor/bowling/game.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QToolButton>

namespace triptych::bowling {

BowlingWindow::BowlingWindow() : EditorWindow({game()}) {
    // The search would take the processor from the tests that are not about it.
    tabs().preferences().setValue("bowling-view/search", false);
    const Scene scene{.lowerBound = -2,
                      .worldMesh = "a.trx",
                      .collisionMesh = "a.trx",
                      .camera = {0, -14, 5},
                      .bodies = {{{0, -6, 1}, 1, 6, "ball.trx"},
                                 {{-0.75, 6, 0.5}, 0.5, 1, "pin.trx"},
                                 {{0.75, 6, 0.5}, 0.5, 1, "pin.trx"}}};
    folder().write("a.scene", writeScene(scene));
    folder().write("a.trx", writeMesh(Primitive{Primitive::Shape::Lane, 8, 16, 1, 2, {200, 150, 100}}.faces()));
    folder().write("ball.trx",
                   writeMesh(Primitive{.shape = Primitive::Shape::Sphere, .width = 2, .divisions = 2}.faces()));
    folder().write("pin.trx",
                   writeMesh(Primitive{.shape = Primitive::Shape::Sphere, .width = 1, .divisions = 2}.faces()));
}

void BowlingWindow::openAndWait(const QString& name) {
    tabs().openFile(folder().path(name));
    if (!QTest::qWaitFor([this] { return play().session() && viewport().framesDrawn() > 0; }, 30'000))
        qFatal("%s was never drawn.", qUtf8Printable(name));
    viewport().setFocus();
}

void BowlingWindow::openScene() {
    openAndWait("a.scene");
}

void BowlingWindow::openMesh() {
    openAndWait("a.trx");
}

void BowlingWindow::click(const Vec3& point, Qt::KeyboardModifiers keys) {
    test::dragMouse(&viewport(), {pixelOf(point)}, Qt::LeftButton, keys);
}

void BowlingWindow::dragHandle(Gizmo::Mode mode, Gizmo::Handle handle, const Vec3& by, bool release) {
    const Gizmo gizmo{mode, dynamic_cast<Selectable&>(document()).selectionBounds().centre()};
    const Vec3 grip = gizmo.gripOf(viewport().view(), handle);
    test::dragMouse(&viewport(), {pixelOf(grip), pixelOf(grip + by / 2.0), pixelOf(grip + by)}, Qt::LeftButton, {},
                    release);
}

void BowlingWindow::type(const QString& fieldId, const QString& text) {
    auto* field = find<QAbstractSpinBox>(fieldId);
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

QStringList BowlingWindow::undescribedControls() {
    QStringList names;
    for (const QWidget* widget : editor().findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QToolButton*>(widget);
        const bool control =
            button || qobject_cast<const QAbstractSpinBox*>(widget) || qobject_cast<const QComboBox*>(widget);
        const bool qtsOwn = widget->objectName().startsWith("qt_") || widget->parent()->inherits("QTabBar") ||
                            widget->parent()->inherits("QLineEdit");
        const bool named = !widget->accessibleName().isEmpty() || (button && !button->text().isEmpty());
        if (control && !qtsOwn && (!named || widget->toolTip().isEmpty()))
            names << widget->metaObject()->className() + (' ' + widget->objectName());
    }
    return names;
}

} // namespace triptych::bowling
