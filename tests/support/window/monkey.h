#pragma once

#include "tests/support/window/editor_window.h"

#include <QPointer>
#include <QTimer>
#include <random>

namespace triptych::test {

/// Uses the real window at random: mouse, keys, actions, dialogs, typing, undo, play and tabs. It never saves.
/// The seed decides its choices, though what they hit can depend on work in the background.
class Monkey {
public:
    /// Whether the document's model is what a fresh parse of its text gives.
    using IsFresh = std::function<bool(const Document&)>;

    /// It works mostly in the current tab, and now and then opens one of `otherFiles`.
    Monkey(EditorWindow& window, unsigned seed, IsFresh isFresh, QStringList otherFiles);

    /// Gives what went wrong, with the last steps; empty if nothing did. At the end all is undone.
    QString run(int steps);
    /// How often a text has changed.
    int changes() const { return m_changes; }
    /// How often the window's own controls have edited a text.
    int edits() const { return m_edits; }
    /// How many clicks and keys have gone to a widget of this class, or to one inside it.
    int inputsTo(const char* className) const { return m_inputs.value(className); }

    /// Makes it spend half of its clicks and keys on this panel, while that is shown.
    void favour(QWidget* panel) { m_favoured = panel; }

private:
    int below(qsizetype end) { return static_cast<int>(m_random() % static_cast<size_t>(end)); }
    void note(const QString& deed);
    void act();
    void countInput(const QWidget* widget);
    bool choosesFavoured();
    QWidget* anyWidget();
    QPoint anyPointIn(const QWidget* widget);
    void useMouse();
    void movePointer(QPoint to);
    void letGo();
    void turnWheel();
    void pressKey();
    void triggerAction();
    void typeIntoText();
    void useTabs();
    void answerDialog();
    bool undoesToTheStart(Document& document);
    QString inspect();

    EditorWindow& m_window;
    std::mt19937 m_random;
    IsFresh m_isFresh;
    QStringList m_otherFiles;
    Tab* m_home;
    QHash<const Document*, Text> m_firstTexts;
    QPoint m_pointer;
    Qt::MouseButton m_held = Qt::NoButton;
    QStringList m_deeds;
    QString m_fault;
    int m_changes = 0;
    int m_edits = 0;
    QHash<QByteArray, int> m_inputs;
    QPointer<QWidget> m_favoured;
    QTimer m_answering;
};

} // namespace triptych::test
