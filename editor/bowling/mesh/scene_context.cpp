#include "editor/bowling/mesh/scene_context.h"

#include "core/bowling/level_set/level_files.h"
#include "core/text/file_io.h"
#include "editor/bowling/mesh/mesh_document.h"
#include "editor/bowling/viewport/shared_meshes.h"

namespace triptych::bowling {

SceneContext::SceneContext(MeshDocument& document, QObject* parent) : QObject(parent), m_document(document) {
    document.onChange(Change::Path, this, &SceneContext::search);
}

void SceneContext::choose(const QString& path) {
    m_chosen = path;
    m_declined = path.isEmpty();
    emit choiceChanged();
    load();
}

void SceneContext::search() {
    m_searching.start([path = m_document.path(),
                       files = m_document.files()](const std::stop_token&) { return scenesUsing(path, files); },
                      [this](const QStringList& paths) {
                          m_candidates = paths;
                          if (!paths.contains(m_chosen))
                              m_chosen = m_declined ? QString() : paths.value(0);
                          emit choiceChanged();
                          load();
                      });
}

void SceneContext::load() {
    const auto work = [path = scenePath(), files = m_document.files(), cache = meshCacheOf(m_document.workspace())](
                          const std::stop_token&) { return LoadedScene::read(path, files, *cache); };
    m_loading.start(work, [this](const Result<LoadedScene>& loaded) {
        m_loaded = loaded ? std::optional(*loaded) : std::nullopt;
        m_ownNames.clear();
        QStringList watched = scenesIn(m_document.folder());
        for (const QString& name : m_loaded ? m_loaded->meshes.keys() : QStringList()) {
            const QString path = m_loaded->meshes[name].path;
            if (!path.isEmpty() && fileIdentity(path) == fileIdentity(m_document.path()))
                m_ownNames << name;
            else
                watched << path;
        }
        m_document.workspace().watch(this, watched, [this] { search(); });
        emit changed();
    });
}

std::optional<LoadedScene> SceneContext::loaded() const {
    std::optional<LoadedScene> live = m_loaded;
    for (const QString& name : m_ownNames)
        live->meshes[name].mesh = m_document.shown();
    return live;
}

SceneContext::Role SceneContext::role() const {
    if (m_ownNames.isEmpty())
        return Role::None;
    if (m_ownNames.contains(m_loaded->scene.worldMesh))
        return Role::World;
    return m_ownNames.contains(m_loaded->scene.collisionMesh) ? Role::Collision : Role::Body;
}

} // namespace triptych::bowling
