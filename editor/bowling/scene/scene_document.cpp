#include "editor/bowling/scene/scene_document.h"

#include "core/bowling/checks/checks.h"
#include "core/bowling/modelling/scene_operations.h"
#include "core/bowling/scene/scene_edits.h"
#include "core/bowling/view/picking.h"
#include "editor/bowling/viewport/shared_meshes.h"

#include <QDir>

namespace triptych::bowling {

SceneDocument::SceneDocument(DocumentSetup setup, SceneFile file)
    : Document(std::move(setup)), m_file(std::move(file)), m_loaded{m_file.scene}, m_pinToAdd(newPin(m_file.scene)),
      m_cache(meshCacheOf(workspace())) {
    loadMeshes(scene());
}

bool SceneDocument::hasMeshes() const {
    return std::ranges::all_of(meshNames(scene()),
                               [this](const QString& name) { return m_loaded.meshes.contains(name); });
}

void SceneDocument::loadMeshesWhileHidden(bool on) {
    m_loading.emplace(Priority::Display, on ? JobGroup() : jobs());
    loadMeshes(scene());
}

void SceneDocument::setConstants(const Constants& constants) {
    if (std::exchange(m_constants, constants) != constants)
        recheck();
}

Change SceneDocument::reparse(const Text& text, const UndoStep& step) {
    SceneFile file = SceneFile::parse(text);
    Scene shown = file.scene;
    Body pinToAdd = shown.pinCount() > 0 ? newPin(shown) : m_pinToAdd;
    const auto* wanted = std::any_cast<Indices>(&step.selection);
    Indices selection = wanted ? *wanted : m_selection;
    std::erase_if(selection, [&](int item) { return !shown.has(item); });
    Change change{Change::Shown};
    change.parts.setFlag(Change::Selection, selection != m_selection);
    if (meshNames(shown) != meshNames(scene()))
        loadMeshes(shown);

    m_file = std::move(file);
    m_loaded.scene = std::move(shown);
    m_pinToAdd = std::move(pinToAdd);
    m_selection = std::move(selection);
    return change;
}

Change SceneDocument::rereadOtherFiles() {
    loadMeshes(scene());
    return {};
}

void SceneDocument::loadMeshes(const Scene& scene) {
    m_loading->start([wanted = scene, in = folder(), snapshot = files(), cache = m_cache](
                         const std::stop_token&) { return LoadedScene::load(wanted, in, snapshot, *cache); },
                     [this](const LoadedScene& fresh) {
                         m_loaded.meshes = fresh.meshes;
                         announce({Change::Shown});
                     });
}

Document::Checker SceneDocument::checker() const {
    return [file = m_file, in = folder(), snapshot = files(), cache = m_cache,
            constants = m_constants](const std::stop_token& stop) {
        return checkScene(file, LoadedScene::load(file.scene, in, snapshot, *cache), constants, stop);
    };
}

QStringList SceneDocument::dependencies() const {
    QStringList paths;
    for (const QString& name : folder().isEmpty() ? QStringList() : meshNames(scene()).mid(0, limits::kFilesFollowed))
        paths << QDir(folder()).filePath(name) << findNamedFile(files(), folder(), name);
    return paths;
}

void SceneDocument::change(const QString& stepName, const std::function<void(Scene&)>& alter, const QString& field) {
    Scene wanted = scene();
    alter(wanted);
    apply(stepName, changeScene(m_file, wanted), field);
}

void SceneDocument::addPins(const QString& stepName, const std::vector<Body>& pins) {
    const Result<Scene> wanted = withPins(scene(), pins);
    if (!wanted) {
        emit refused(wanted.error());
        return;
    }
    apply({.name = stepName,
           .edits = changeScene(m_file, *wanted),
           .selection = indexRange(scene().pinCount() + 1, static_cast<int>(pins.size()))});
}

void SceneDocument::removeSelectedPins(const QString& stepName) {
    apply({.name = stepName, .edits = removePins(m_file, m_selection), .selection = Indices()});
}

Indices SceneDocument::selectedBodies() const {
    return combined(m_selection, {kCamera}, Combine::Subtract);
}

Indices SceneDocument::itemsAt(const CameraView& view, QPointF pixel) const {
    const std::optional<int> item = pickItem(m_loaded, view, pixel);
    return item ? Indices{*item} : Indices();
}

Indices SceneDocument::itemsWithin(const CameraView& view, const QRectF& rectangle) const {
    return itemsIn(scene(), view, rectangle);
}

void SceneDocument::selectItems(const Indices& items) {
    if (items == m_selection)
        return;
    m_selection = items;
    announce({Change::Selection});
}

void SceneDocument::widenSelection(const CameraView& view, QPointF pixel) {
    if (pickItem(m_loaded, view, pixel) > kBall)
        selectItems(indexRange(1, scene().pinCount()));
}

Box SceneDocument::selectionBounds() const {
    return boundsOf(m_loaded.scene, m_selection);
}

Grip SceneDocument::grip() const {
    Grip grip = Selectable::grip();
    if (m_selection.size() == 1 && m_selection.front() != kCamera)
        grip.radius = scene().bodies[m_selection.front()].radius;
    return grip;
}

void SceneDocument::preview(const std::optional<Transformation>& transformation) {
    m_loaded.scene = transformation ? transformed(scene(), m_selection, *transformation) : scene();
    announce({Change::Shown});
}

void SceneDocument::transform(const QString& stepName, const Transformation& transformation) {
    change(stepName, [&](Scene& wanted) { wanted = transformed(wanted, m_selection, transformation); });
}

} // namespace triptych::bowling
