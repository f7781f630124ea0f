#include "core/bowling/modelling/prepared_change.h"

#include "core/bowling/modelling/mesh_operations.h"
#include "core/text/limits.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

/// Edits with less than about one face between them become one. Applying an edit, and making its inverse, costs far
/// more than copying so few bytes, and the window's thread does both.
constexpr qsizetype kLongestJoinedGap = 256;

Edits joinedWhereNear(const Edits& edits, const Text& text) {
    Edits joined;
    for (const Edit& edit : sorted(edits)) {
        if (joined.empty() || edit.span.begin - joined.back().span.end > kLongestJoinedGap) {
            joined.push_back(edit);
            continue;
        }
        Edit& last = joined.back();
        last.text.append(text.slice({last.span.end, edit.span.begin})).append(edit.text);
        last.span.end = edit.span.end;
    }
    return joined;
}

} // namespace

Result<PreparedChange> prepareChange(const Mesh& mesh, const MeshOperation& operation, MeshSelection::Kind kind,
                                     const std::stop_token& stop) {
    Result<MeshChange> change = operation(mesh, stop);
    if (!change)
        return failure(change.error());
    if (const Result<> room = checkFaceLimit(mesh, std::ssize(change->added) - std::ssize(change->removed)); !room)
        return failure(room.error());
    PreparedChange prepared{joinedWhereNear(changeMesh(mesh, *change, stop), mesh.text())};
    std::optional<Indices> selected = std::move(change->selected);
    // The faces can take hundreds of megabytes, which reading the new text needs next.
    change = MeshChange();
    if (stop.stop_requested())
        return failure(Tr::tr("It was cancelled."));
    if (growth(prepared.edits) > 0 && mesh.text().size() + growth(prepared.edits) > limits::kMeshBytes)
        return failure(Tr::tr("A mesh may be %1 MB at most.").arg(limits::kMeshBytes >> 20));
    prepared.mesh = mesh.reparsed(mesh.text().edited(prepared.edits), prepared.edits);
    if (selected)
        prepared.selection = converted(prepared.mesh, {.items = std::move(*selected)}, kind);
    return prepared;
}

} // namespace triptych::bowling
