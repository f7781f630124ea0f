#pragma once

#include "editor/colorban/play/backward_driver.h"
#include "editor/colorban/play/play_driver.h"
#include "editor/shell/window/editor.h"

namespace triptych::colorban {

/// The actions that give a map another start: by designing backward, from a position of play, or by a swap.
class DesignActions : public QObject {
    Q_OBJECT

public:
    DesignActions(Editor& editor, QWidget& pane, PlayDriver& forward);

    BackwardDriver& backward() const { return *m_backward; }
    bool isBackward() const { return m_isBackward; }
    QAction* backwardAction() const { return m_toggle; }
    QAction* startAction() const { return m_makeStart; }
    /// Returns all of them, for a menu.
    const QList<QAction*>& actions() const { return m_actions; }

signals:
    /// Designing backward has begun or ended.
    void turned();

private:
    void setBackward(bool on);
    void enable();
    void makeStart();
    void swapBoxesAndTargets();
    void makeReverse();
    bool apply(const QString& stepName, const Result<Edits>& ofBoard, const std::optional<Play>& solution);

    Editor& m_editor;
    QWidget& m_pane;
    CollectionDocument& m_document;
    PlayDriver& m_forward;
    BackwardDriver* m_backward;
    QAction* m_toggle;
    QAction* m_makeStart;
    QAction* m_swap;
    QList<QAction*> m_actions;
    bool m_isBackward = false;
};

} // namespace triptych::colorban
