#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/work/job.h"
#include "editor/bowling/mesh/mesh_document.h"

#include <QObject>

namespace triptych::bowling {

/// Finds the scenes that use a mesh, and keeps one of them loaded, so that the mesh is edited and played in place.
class SceneContext : public QObject {
    Q_OBJECT

public:
    enum class Role { None, World, Collision, Body };

    SceneContext(MeshDocument& document, QObject* parent);

    /// Returns the chosen scene, if it is loaded, with the mesh as it is shown now.
    std::optional<LoadedScene> loaded() const;
    /// Returns what the chosen scene uses the mesh as.
    Role role() const;
    /// Returns the paths of the scenes in the mesh's folder that use it.
    const QStringList& candidates() const { return m_candidates; }
    /// Returns the path of the chosen scene, which is empty if there is none.
    const QString& scenePath() const { return m_chosen; }
    /// Loads one of the candidates. After an empty path, no scene is loaded until one is chosen.
    void choose(const QString& path);
    /// Looks again for the scenes in the folder.
    void search();

signals:
    /// The candidates, or the choice among them, have changed.
    void choiceChanged();
    /// The chosen scene has been loaded.
    void changed();

private:
    void load();

    MeshDocument& m_document;
    QStringList m_candidates;
    QString m_chosen;
    std::optional<LoadedScene> m_loaded;
    QStringList m_ownNames; ///< what the scene calls this mesh
    bool m_declined = false;
    Job m_searching{Priority::Display, m_document.jobs()};
    Job m_loading{Priority::Display, m_document.jobs()};
};

} // namespace triptych::bowling
