#pragma once

#include "core/bowling/stage.h"
#include "core/work/job.h"

#include <QComboBox>

namespace triptych::bowling {

class MeshDocument;

/// Chooses one of the scenes that use a mesh, and keeps it loaded, so that the mesh is edited and played in place.
class SceneContext : public QComboBox {
    Q_OBJECT

public:
    enum class Role { None, World, Collision, Body };

    explicit SceneContext(MeshDocument& document);

    /// The chosen scene, with the mesh as it is shown now.
    std::optional<Stage> stage() const;
    Role role() const;
    QString scenePath() const { return currentData().toString(); }
    /// Looks again for the scenes in the folder.
    void search();

signals:
    void changed();

private:
    void load();

    MeshDocument& m_document;
    std::optional<Stage> m_stage;
    QStringList m_ownNames; ///< what the scene calls this mesh
    bool m_declined = false;
    Job m_searching;
    Job m_loading;
};

} // namespace triptych::bowling
