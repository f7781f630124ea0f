#pragma once

#include "editor/play/standing.h"
#include "editor/shell/window/editor.h"

class QToolBar;
class QVBoxLayout;

namespace triptych {

/// What every game's play-test pane has: a bar of actions over a view, and the keys of play. F5 comes here and Esc goes
/// back to the canvas; here, Ctrl+Z takes back a move and never an edit.
///
/// Play mode borrows the same pane, and shows its standing and its featured actions in place of its bar.
class PlayPane : public QWidget {
    Q_OBJECT

public:
    /// Adds itself to the editor as a dock on the right, and "Go to the Play-Test" to its Play menu.
    explicit PlayPane(Editor& editor);

    QDockWidget* dock() const { return m_dock; }
    Editor& editor() const { return m_editor; }

    virtual void takeBack() = 0;
    virtual void restart() = 0;
    /// How to play, for the status bar while the view has the focus.
    virtual QString hint() const = 0;

    const Standing& standing() const { return m_standing; }
    /// Returns whether play mode has the pane.
    bool isInPlayMode() const { return m_inPlayMode; }
    void setInPlayMode(bool on);
    /// Returns the actions that play mode has buttons for: in its bar, and beside the ending while they are enabled.
    const QList<QAction*>& featuredActions() const { return m_featured; }
    const QList<QAction*>& endingActions() const { return m_endingActions; }
    /// Returns all actions of play, for play mode's menu.
    QList<QAction*> playActions() const;

signals:
    void standingChanged();
    /// Play mode has taken the pane or given it back. A pane hides those of its parts that the standing repeats, and
    /// resumes the remembered game. Its document's jobs are paused in play mode, as in a hidden tab.
    void playModeChanged(bool on);

protected:
    void setStanding(const Standing& standing);
    void feature(QAction* action) { m_featured << action; }
    void offerAtEnding(QAction* action) { m_endingActions << action; }
    /// The view takes the pane's focus, and all room that is left.
    void setView(QWidget* view);
    /// Puts the action in the bar and in the Play menu. Give it the editor as scope if its key should work everywhere.
    void addPlayAction(QAction* action);
    QToolBar* bar() const { return m_bar; }
    QVBoxLayout* column() const { return m_column; }

    virtual void playAgain() {}
    /// Ends an aim or a drag, if there is one; then Esc stays in the pane.
    virtual bool cancelGesture() { return false; }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& key, bool act);

    Editor& m_editor;
    QToolBar* m_bar;
    QVBoxLayout* m_column;
    QDockWidget* m_dock;
    QString m_editingHint;
    Standing m_standing;
    QList<QAction*> m_featured;
    QList<QAction*> m_endingActions;
    QList<QAction*> m_editorKeys;
    bool m_inPlayMode = false;
};

} // namespace triptych
