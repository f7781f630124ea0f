#include "editor/bowling/mesh/mesh_document.h"

#include "core/bowling/checks/checks.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/view/picking.h"
#include "editor/bowling/viewport/mesh_work.h"
#include "editor/bowling/viewport/shared_meshes.h"

namespace triptych::bowling {

MeshDocument::MeshDocument(DocumentSetup setup, MeshPtr mesh)
    : Document(std::move(setup)), m_mesh(std::move(mesh)), m_shown(m_mesh) {
    share(m_mesh);
}

void MeshDocument::share(const MeshPtr& mesh) {
    if (!path().isEmpty())
        meshCacheOf(workspace())->offer(path(), mesh);
}

Change MeshDocument::rereadOtherFiles() {
    // The document may have a new path.
    share(m_mesh);
    return {};
}

Document::Parser MeshDocument::parser() const {
    return [mesh = m_mesh](const Text& text, const Edits& edits) { return mesh->reparsed(text, edits); };
}

Change MeshDocument::reparse(const Text& text, const UndoStep& step) {
    const auto* parsed = std::any_cast<Mesh>(&step.model);
    const MeshPtr mesh = std::make_shared<Mesh>(parsed ? *parsed : m_mesh->reparsed(text, step.edits));
    const auto* wanted = std::any_cast<MeshSelection>(&step.selection);
    MeshSelection selection = wanted ? *wanted : m_selection;
    const int end = mesh->faceCount() * (selection.kind == MeshSelection::Kind::Faces ? 1 : 3);
    std::erase_if(selection.items, [end](int item) { return item >= end; });
    const Box bounds = boundsOf(*mesh, selection);
    Change change{Change::Shown};
    change.parts.setFlag(Change::Selection, selection != m_selection);
    share(mesh);

    m_mesh = m_shown = mesh;
    m_selection = std::move(selection);
    m_selectionBounds = bounds;
    m_move.reset();
    return change;
}

Document::Checker MeshDocument::checker() const {
    return [mesh = m_mesh](const std::stop_token& stop) { return checkMesh(mesh, stop); };
}

void MeshDocument::setShown(MeshPtr mesh) {
    m_shown = std::move(mesh);
    m_selectionBounds = boundsOf(*m_shown, m_selection);
    announce({Change::Shown});
}

void MeshDocument::showChanged(const ChangedFaces& changed) {
    setShown(changed.empty() ? m_mesh : std::make_shared<Mesh>(m_mesh->showing(changed)));
}

bool MeshDocument::change(const QString& stepName, qsizetype faces, const MeshOperation& operation) {
    const MeshPtr before = m_mesh;
    std::optional<Result<PreparedChange>> prepared =
        runMeshWork(stepName, faces, [before, operation, kind = m_selection.kind](const std::stop_token& stop) {
            return prepareChange(*before, operation, kind, stop);
        });
    // The file may have been read again from the disk while the user waited.
    if (prepared && m_mesh != before)
        prepared = failure(tr("The mesh changed in the meantime. Try again."));
    const bool succeeded = prepared && *prepared;
    if (succeeded) {
        PreparedChange& made = **prepared;
        apply({.name = stepName,
               .edits = std::move(made.edits),
               .text = made.mesh.text(),
               .model = made.mesh,
               .selection = std::move(made.selection).value_or(m_selection)});
    }
    if (m_shown != m_mesh)
        setShown(m_mesh);
    if (prepared && !succeeded)
        emit refused(prepared->error());
    return succeeded;
}

bool MeshDocument::addFaces(const QString& stepName, Faces faces) {
    const auto shared = std::make_shared<Faces>(std::move(faces));
    return change(stepName, std::ssize(*shared),
                  [shared](const Mesh& mesh, const std::stop_token&) { return adding(mesh, std::move(*shared)); });
}

void MeshDocument::selectBy(const std::function<MeshSelection(const Mesh&, const MeshSelection&)>& find) {
    const MeshPtr before = m_mesh;
    auto found =
        runMeshWork(tr("Select"), before->faceCount(), [before, find, old = m_selection](const std::stop_token&) {
            return Result<MeshSelection>(find(*before, old));
        });
    if (found && !*found)
        emit refused(found->error());
    else if (found && m_mesh == before)
        select(std::move(**found));
}

void MeshDocument::select(MeshSelection selection) {
    if (selection == m_selection)
        return;
    m_selection = std::move(selection);
    m_selectionBounds = boundsOf(*m_shown, m_selection);
    m_move.reset();
    announce({Change::Selection});
}

void MeshDocument::selectFaces(const Indices& faces) {
    select(converted(*m_mesh, {.items = faces}, m_selection.kind));
}

void MeshDocument::setFollowing(const Following& following) {
    m_following = following;
    m_move.reset();
    announce({Change::Selection});
}

const SelectionMove& MeshDocument::selectionMove() const {
    return m_move ? *m_move : m_move.emplace(*m_mesh, m_selection, m_following);
}

Indices MeshDocument::itemsAt(const CameraView& view, QPointF pixel) const {
    return pickInMesh(*m_mesh, m_selection.kind, view, pixel, m_sides);
}

Indices MeshDocument::itemsWithin(const CameraView& view, const QRectF& rectangle) const {
    return meshItemsIn(*m_mesh, m_selection.kind, view, rectangle);
}

void MeshDocument::widenSelection(const CameraView& view, QPointF pixel) {
    if (const std::optional<Hit> hit = m_mesh->pick(view.rayAt(pixel), m_sides))
        selectBy([face = hit->face](const Mesh& mesh, const MeshSelection& old) { return flatSide(mesh, old, face); });
}

Grip MeshDocument::grip() const {
    Grip grip = Selectable::grip();
    for (const int corner : cornersOf(m_selection))
        grip.vertices.push_back(pointOf(*m_mesh, corner));
    grip.moves = [faces = std::make_shared<Indices>(selectionMove().movedFaces())](int face) {
        return std::ranges::binary_search(*faces, face);
    };
    return grip;
}

void MeshDocument::preview(const std::optional<Transformation>& transformation) {
    showChanged(transformation ? selectionMove().shown(*m_mesh, *transformation) : ChangedFaces());
}

void MeshDocument::transform(const QString& stepName, const Transformation& transformation) {
    const qsizetype faces = m_following.softRadius > 0 ? m_mesh->faceCount() : std::ssize(m_selection.items);
    change(
        stepName, faces,
        [selection = m_selection, following = m_following, transformation](const Mesh& mesh, const std::stop_token&) {
            return MeshChange{SelectionMove(mesh, selection, following).finished(mesh, transformation)};
        });
}

} // namespace triptych::bowling
