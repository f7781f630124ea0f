#pragma once

#include "core/bowling/play/throw_search.h"
#include "core/bowling/view/frame.h"

#include <QObject>

class QAction;
class QDockWidget;

namespace triptych::bowling {

class MatchPane;
class ThrowsPanel;
class ViewportEditor;

/// The play-test and the judge of an editor whose document yields a scene, with their marks in its viewport. The
/// scene's meshes need no files.
class SceneTrial : public QObject {
    Q_OBJECT

public:
    /// Adds the docks of the play-test, the physics and the throws to the editor, which owns this object.
    explicit SceneTrial(ViewportEditor& editor);

    /// Plays and judges this scene. Call it at each change, also during a drag: the last throw's path is worked out
    /// again in the background, and the judge waits for a pause. `path` is that of the .scene file, if there is one.
    void setScene(const LoadedScene& loaded, const QString& path = {});
    /// Returns the toggles of the marks, to give to ViewportEditor::addViewControls().
    QList<QAction*> viewActions() const { return {m_trail, m_spread}; }
    /// Draws the last throw's path, the spread of a good player's throws, where balls fall off, and the pins that are
    /// never hit.
    void draw(Frame& frame) const;

    MatchPane& play() const { return *m_play; }
    QDockWidget* throwsDock() const { return m_throwsDock; }
    /// Returns what the judge has found for the scene as it is now.
    const Findings& findings() const;

signals:
    void findingsChanged();
    /// The user has tuned the physics, which play().constants() returns.
    void constantsChanged();

private:
    MatchPane* m_play;
    ThrowsPanel* m_throws;
    QDockWidget* m_throwsDock;
    QAction* m_trail;
    QAction* m_spread;
    std::optional<LoadedScene> m_loaded;
};

} // namespace triptych::bowling
