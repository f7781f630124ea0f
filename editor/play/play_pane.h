#pragma once

#include "editor/shell/window/editor.h"

class QToolBar;
class QVBoxLayout;

namespace triptych {

/// What every game's play-test pane has: a bar of actions over a view, and the keys of play. F5 comes here and Esc goes
/// back to the canvas; here, Ctrl+Z takes back a move and never an edit.
class PlayPane : public QWidget {
    Q_OBJECT

public:
    /// Adds itself to the editor as a dock on the right, and "Go to the Play-Test" to its Play menu.
    explicit PlayPane(Editor& editor);

    QDockWidget* dock() const { return m_dock; }

protected:
    /// The view takes the pane's focus, and all room that is left.
    void setView(QWidget* view);
    /// Puts the action in the bar and in the Play menu. Give it the editor as scope if its key should work everywhere.
    void addPlayAction(QAction* action);
    QToolBar* bar() const { return m_bar; }
    QVBoxLayout* column() const { return m_column; }
    Editor& editor() const { return m_editor; }

    virtual void takeBack() = 0;
    virtual void playAgain() {}
    /// Ends an aim or a drag, if there is one; then Esc stays in the pane.
    virtual bool cancelGesture() { return false; }
    /// How to play, for the status bar while the view has the focus.
    virtual QString hint() const = 0;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& key, bool act);

    Editor& m_editor;
    QToolBar* m_bar;
    QVBoxLayout* m_column;
    QDockWidget* m_dock;
    QString m_editingHint;
};

} // namespace triptych
