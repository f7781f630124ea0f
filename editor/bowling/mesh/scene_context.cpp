#include "editor/bowling/mesh/scene_context.h"

#include "core/bowling/modelling/level_files.h"
#include "core/text/file_io.h"
#include "editor/bowling/mesh/mesh_document.h"
#include "editor/bowling/viewport/shared_meshes.h"

#include <QFileInfo>

namespace triptych::bowling {

SceneContext::SceneContext(MeshDocument& document) : m_document(document) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    addItem(tr("None"));
    connect(this, &QComboBox::activated, this, [this] {
        m_declined = scenePath().isEmpty();
        load();
    });
    connect(&document, &Document::pathChanged, this, &SceneContext::search);
}

void SceneContext::search() {
    m_searching.start([path = m_document.path(),
                       files = m_document.files()](const std::stop_token&) { return scenesUsing(path, files); },
                      [this](const QStringList& paths) {
                          const QString chosen = scenePath();
                          clear();
                          for (const QString& path : paths)
                              addItem(QFileInfo(path).fileName(), path);
                          addItem(tr("None"));
                          setCurrentIndex(m_declined ? count() - 1 : std::max(findData(chosen), 0));
                          load();
                      });
}

void SceneContext::load() {
    const auto work = [path = scenePath(), files = m_document.files(), cache = meshCacheOf(m_document.workspace())](
                          const std::stop_token&) { return Stage::read(path, files, *cache); };
    m_loading.start(work, [this](const Result<Stage>& stage) {
        m_stage = stage ? std::optional(*stage) : std::nullopt;
        m_ownNames.clear();
        QStringList watched = scenesIn(m_document.folder());
        for (const QString& name : m_stage ? m_stage->meshes.keys() : QStringList()) {
            const QString path = m_stage->meshes[name].path;
            if (!path.isEmpty() && fileIdentity(path) == fileIdentity(m_document.path()))
                m_ownNames << name;
            else
                watched << path;
        }
        m_document.workspace().watch(this, watched, [this] { search(); });
        emit changed();
    });
}

std::optional<Stage> SceneContext::stage() const {
    std::optional<Stage> live = m_stage;
    for (const QString& name : m_ownNames)
        live->meshes[name].mesh = m_document.shown();
    return live;
}

SceneContext::Role SceneContext::role() const {
    if (m_ownNames.isEmpty())
        return Role::None;
    if (m_ownNames.contains(m_stage->scene.worldMesh))
        return Role::World;
    return m_ownNames.contains(m_stage->scene.collisionMesh) ? Role::Collision : Role::Body;
}

} // namespace triptych::bowling
