#include "editor/bowling/mesh/mesh_document.h"

#include "core/bowling/checks/checks.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/view/picking.h"
#include "editor/bowling/viewport/shared_meshes.h"

namespace triptych::bowling {

MeshDocument::MeshDocument(DocumentSetup setup, MeshPtr mesh)
    : Document(std::move(setup)), m_mesh(std::move(mesh)), m_shown(m_mesh) {
    share();
    connect(this, &Document::pathChanged, this, &MeshDocument::share);
}

void MeshDocument::share() {
    if (!path().isEmpty())
        meshCacheOf(workspace())->offer(path(), m_mesh);
}

Document::Parser MeshDocument::parser() const {
    return [mesh = m_mesh](const Text& text, const Edits& edits) { return mesh->reparsed(text, edits); };
}

void MeshDocument::reparse(const Edits& edits) {
    m_mesh = std::make_shared<Mesh>(parsedAhead<Mesh>() ? *parsedAhead<Mesh>() : m_mesh->reparsed(text(), edits));
    m_movingCorners.reset();
    share();
    const int end = m_mesh->faceCount() * (m_selection.kind == MeshSelection::Kind::Faces ? 1 : 3);
    const bool shrunk = std::erase_if(m_selection.items, [end](int item) { return item >= end; }) > 0;
    setShown(m_mesh);
    if (shrunk)
        emit selectionChanged();
}

Document::Checker MeshDocument::checker() const {
    return [mesh = m_mesh](const std::stop_token&) { return checkMesh(mesh); };
}

void MeshDocument::setShown(MeshPtr mesh) {
    m_shown = std::move(mesh);
    m_selectionBounds = boundsOf(*m_shown, m_selection);
    emit shownChanged();
}

void MeshDocument::showChanged(const ChangedFaces& changed) {
    setShown(changed.empty() ? m_mesh : std::make_shared<Mesh>(m_mesh->showing(changed)));
}

bool MeshDocument::change(const QString& stepName, const MeshChange& change, const QString& field) {
    if (const Result<> room = checkFaceLimit(*m_mesh, change); !room) {
        emit refused(room.error());
        return false;
    }
    apply(stepName, changeMesh(*m_mesh, change), field);
    if (m_shown != m_mesh)
        setShown(m_mesh);
    return true;
}

void MeshDocument::addFaces(const QString& stepName, Faces faces) {
    const int before = m_mesh->faceCount();
    if (change(stepName, {.added = std::move(faces)}))
        selectFaces(indexRange(before, std::max(m_mesh->faceCount() - before, 0)));
}

void MeshDocument::select(MeshSelection selection) {
    if (selection == m_selection)
        return;
    m_selection = std::move(selection);
    m_selectionBounds = boundsOf(*m_shown, m_selection);
    m_movingCorners.reset();
    emit selectionChanged();
}

void MeshDocument::selectFaces(const Indices& faces) {
    select(converted(*m_mesh, {.items = faces}, m_selection.kind));
}

void MeshDocument::setKeepJoined(bool keep) {
    m_keepJoined = keep;
    m_movingCorners.reset();
}

Indices MeshDocument::itemsAt(const CameraView& view, QPointF pixel) const {
    return pickInMesh(*m_mesh, m_selection.kind, view, pixel, m_sides);
}

Indices MeshDocument::itemsWithin(const CameraView& view, const QRectF& rectangle) const {
    return meshItemsIn(*m_mesh, m_selection.kind, view, rectangle);
}

void MeshDocument::widenSelection(const CameraView& view, QPointF pixel) {
    if (const std::optional<Hit> hit = m_mesh->pick(view.rayAt(pixel), m_sides))
        select(flatSide(*m_mesh, m_selection, hit->face));
}

ChangedFaces MeshDocument::moved(const Transformation& transformation) {
    if (!m_movingCorners)
        m_movingCorners = m_keepJoined ? joinedCorners(*m_mesh, cornersOf(m_selection)) : cornersOf(m_selection);
    return moveCorners(*m_mesh, *m_movingCorners, transformation);
}

void MeshDocument::preview(const std::optional<Transformation>& transformation) {
    showChanged(transformation ? moved(*transformation) : ChangedFaces());
}

void MeshDocument::transform(const QString& stepName, const Transformation& transformation) {
    change(stepName, {moved(transformation)});
}

} // namespace triptych::bowling
