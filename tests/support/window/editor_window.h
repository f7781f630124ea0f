#pragma once

#include "editor/shell/window/main_window.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

namespace triptych::test {

/// The real window, on screen and with the focus, with fresh settings and a folder for its files.
class EditorWindow {
public:
    enum class Settings { Fresh, Kept };

    explicit EditorWindow(Games games, Settings settings = Settings::Fresh);

    MainWindow& window() { return *m_window; }
    Tabs& tabs() { return m_window->tabs(); }
    Editor& editor() { return tabs().current()->editor(); }
    Document& document() { return editor().document(); }
    QByteArray text() { return document().text().bytes(); }
    const ScratchFolder& folder() const { return m_folder; }

    /// Writes the file into the folder and opens it. Gives its path.
    QString open(const QString& name, const QByteArray& bytes);
    /// By object name: in the current tab, else anywhere in the window. It must be there.
    template <typename Object>
    Object* find(const QString& name = {}) {
        Object* found = tabs().current() ? tabs().current()->findChild<Object*>(name) : nullptr;
        found = found ? found : m_window->findChild<Object*>(name);
        if (!found)
            qFatal("There is no object called %s.", qUtf8Printable(name));
        return found;
    }
    void trigger(const QString& actionId);
    /// Presses a key where the focus is, as a person would: shortcuts and all.
    void press(QKeyCombination keys);
    /// Waits for the check of the current text, and gives its codes.
    QStringList problemCodes();

private:
    ScratchFolder m_folder;
    std::unique_ptr<MainWindow> m_window;
};

/// Presses a button at the first point, moves through the others, and lets go unless told to hold on.
void dragMouse(QWidget* widget, const QList<QPoint>& points, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}, bool release = true);

} // namespace triptych::test
