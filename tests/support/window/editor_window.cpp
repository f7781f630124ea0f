#include "tests/support/window/editor_window.h"

#include "tests/support/isolated_home.h"
#include "tests/support/test.h"

#include <QAction>
#include <QApplication>

namespace triptych::test {

EditorWindow::EditorWindow(Games games, Settings settings) {
    if (settings == Settings::Fresh)
        resetSettings();
    m_window = std::make_unique<MainWindow>(std::move(games));
    m_window->setGeometry(0, 0, 1280, 720);
    m_window->start({});
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get(), 20'000))
        qFatal("The window did not come up.");
}

QString EditorWindow::open(const QString& name, const QByteArray& bytes) {
    QString path = m_folder.write(name, bytes);
    if (!tabs().openFile(path))
        qFatal("%s did not open.", qUtf8Printable(name));
    QApplication::processEvents();
    return path;
}

void EditorWindow::trigger(const QString& actionId) {
    find<QAction>(actionId)->trigger();
    QApplication::processEvents();
}

void EditorWindow::press(QKeyCombination keys) {
    // With no window manager, nothing gives the focus back when a dialog closes.
    if (!QApplication::activePopupWidget() && !m_window->isActiveWindow()) {
        m_window->activateWindow();
        if (!QTest::qWaitForWindowActive(m_window.get()))
            qFatal("The window did not get the focus back.");
    }
    QTest::keyClick(m_window->windowHandle(), keys.key(), keys.keyboardModifiers());
}

QStringList EditorWindow::problemCodes() {
    if (!QTest::qWaitFor([this] { return document().problemsAreCurrent(); }, 20'000))
        return {"never checked"};
    return codes(document().problems());
}

void dragMouse(QWidget* widget, const QList<QPoint>& points, Qt::MouseButton button, Qt::KeyboardModifiers modifiers,
               bool release) {
    // Through the window, so that Qt moves the focus and keeps the buttons' state as it does for a real mouse.
    QWindow* window = widget->window()->windowHandle();
    const auto inWindow = [widget](QPoint point) { return widget->mapTo(widget->window(), point); };
    QTest::mousePress(window, button, modifiers, inWindow(points.front()));
    for (const QPoint point : points.mid(1))
        QTest::mouseMove(window, inWindow(point));
    if (release)
        QTest::mouseRelease(window, button, modifiers, inWindow(points.back()));
}

} // namespace triptych::test
