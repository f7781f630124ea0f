#include "core/bowling/modelling/mesh_operations.h"

#include "core/bowling/mesh/face_text.h"
#include "core/bowling/modelling/edge_set.h"
#include "core/text/limits.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

/// An edge that is shorter than this is not divided, since its middle could round to one of its ends.
constexpr double kShortestDivided = 1e-4;
/// A NORM that is this near the true one is right. Files often give it to three or four decimals.
constexpr double kNormalTolerance = 1e-3;
/// A side that looks away from the sun keeps a third of its colour, and one that looks straight up keeps it all.
constexpr double kAmbientLight = 0.66;
/// The sun stands high, behind the player and to the left, so that the top, the front and the sides of a box all
/// differ.
constexpr Vec3 kTowardSun(-0.35, -0.45, 0.82);
/// Pasted faces are set this far from their originals, which is two steps of the standard snapping.
constexpr double kPasteGap = 0.5;
/// After so many shifts pasted faces stay where they are, so that a paste never takes long.
constexpr int kMostPasteShifts = 100;

std::pair<Vec3, Vec3> edgeOf(const Face& face, int corner) {
    return {face.points[corner], face.points[(corner + 1) % 3]};
}

qsizetype unbrokenCount(const Mesh& mesh, const Indices& faces) {
    return std::ranges::count_if(faces, [&](int index) { return !mesh.face(index).broken; });
}

tl::unexpected<QString> cancelledOperation() {
    return failure(Tr::tr("It was cancelled."));
}

template <typename Change>
ChangedFaces changeEach(const Mesh& mesh, const Indices& faces, Change change) {
    ChangedFaces changed;
    for (const int index : faces) {
        if (const Face& face = mesh.face(index); !face.broken)
            changed.emplace_hint(changed.end(), index, change(face));
    }
    return changed;
}

/// Calls `change(face, which)` once for each face that has some of the corners.
template <typename Change>
ChangedFaces changeCorners(const Mesh& mesh, const Indices& corners, Change change) {
    ChangedFaces changed;
    for (auto corner = corners.begin(); corner != corners.end();) {
        const int index = *corner / 3;
        std::array<bool, 3> which{};
        for (; corner != corners.end() && *corner / 3 == index; ++corner)
            which[*corner % 3] = true;
        if (const Face& face = mesh.face(index); !face.broken)
            changed.emplace_hint(changed.end(), index, change(face, which));
    }
    return changed;
}

/// The face with corner `corner` moved halfway to corner `toward` of `whole`.
Face halfway(Face face, const Face& whole, int corner, int toward) {
    face.points[corner] = rounded((whole.points[corner] + whole.points[toward]) / 2.0);
    face.colours[corner] = mixed(whole.colours[corner], whole.colours[toward], 0.5);
    return face;
}

/// The middle piece first.
Faces quarters(const Face& face) {
    Faces pieces{halfway(halfway(halfway(face, face, 0, 1), face, 1, 2), face, 2, 0)};
    for (int corner = 0; corner < 3; ++corner)
        pieces.push_back(halfway(halfway(face, face, (corner + 1) % 3, corner), face, (corner + 2) % 3, corner));
    return pieces;
}

void splitAlong(const Face& face, const EdgeSet& divided, Faces& pieces) {
    for (int corner = 0; corner < 3; ++corner) {
        const auto [from, to] = edgeOf(face, corner);
        if (face.hasArea() && (divided.contains(from, to) || divided.contains(to, from)) &&
            glm::distance(from, to) > kShortestDivided) {
            splitAlong(halfway(face, face, corner, (corner + 1) % 3), divided, pieces);
            splitAlong(halfway(face, face, (corner + 1) % 3, corner), divided, pieces);
            return;
        }
    }
    pieces.push_back(face);
}

/// Returns the faces that are not among `faces`, and whose edges subdividing those would divide, each with its pieces.
MeshChange splitNeighbours(const Mesh& mesh, const Indices& faces, const std::stop_token& stop) {
    MeshChange change;
    if (std::ssize(faces) == mesh.faceCount())
        return change;
    const EdgeSet divided(mesh, faces);
    Indices nearby;
    mesh.forEachFaceNear(boundsOf(mesh, {.items = faces}), [&](int index, const Face&) { nearby.push_back(index); });
    std::ranges::sort(nearby);
    Faces pieces;
    for (const int index : combined(nearby, faces, Combine::Subtract)) {
        if (stop.stop_requested() || !checkFaceLimit(mesh, std::ssize(change.added)))
            break;
        pieces.clear();
        splitAlong(mesh.face(index), divided, pieces);
        if (pieces.size() > 1) {
            change.changed[index] = pieces.front();
            change.added.insert(change.added.end(), pieces.begin() + 1, pieces.end());
        }
    }
    return change;
}

/// Calls `visit` with the two sides that extruding adds at each edge of the region, until it returns false.
template <typename Visit>
void forEachSide(const Mesh& mesh, const Indices& faces, const EdgeSet& edges, const Transformation& lift,
                 Visit visit) {
    for (const int index : faces) {
        const Face& face = mesh.face(index);
        for (int corner = 0; corner < 3 && !face.broken; ++corner) {
            const auto [from, to] = edgeOf(face, corner);
            if (edges.contains(to, from))
                continue;
            // The sides are darker, or the game would show no edge between them and the top.
            const double light = daylightOn(unit(glm::cross(to - from, lift.shift)));
            const Colour first = mixed(Colour(0), face.colours[corner], light);
            const Colour second = mixed(Colour(0), face.colours[(corner + 1) % 3], light);
            for (const Face& side : {Face::of({from, to, lift.apply(to)}, {first, second, second}),
                                     Face::of({from, lift.apply(to), lift.apply(from)}, {first, second, first})}) {
                if (side.hasArea() && !visit(side))
                    return;
            }
        }
    }
}

} // namespace

Result<> checkFaceLimit(const Mesh& mesh, qsizetype added) {
    if (mesh.isTooLarge() || mesh.faceCount() + added > limits::kFaces)
        return failure(Tr::tr("A mesh may have %L1 faces at most.").arg(limits::kFaces));
    return {};
}

MeshChange adding(const Mesh& mesh, Faces faces) {
    Indices numbers = indexRange(mesh.faceCount(), std::ssize(faces));
    return {.added = std::move(faces), .selected = std::move(numbers)};
}

Result<MeshChange> duplicate(const Mesh& mesh, const Indices& faces) {
    return checkFaceLimit(mesh, unbrokenCount(mesh, faces)).map([&] {
        return adding(mesh, shiftedOffDuplicates(facesOf(mesh, faces), mesh));
    });
}

Result<MeshChange> paste(const Mesh& mesh, const QByteArray& text) {
    if (const Result<> room = checkFaceLimit(mesh, text.count(kFaceKeyword.data())); !room)
        return failure(room.error());
    return adding(mesh, shiftedOffDuplicates(facesOf(Mesh::parse(Text(text))), mesh));
}

ChangedFaces moveCorners(const Mesh& mesh, const Indices& corners, const Transformation& transformation) {
    return changeCorners(mesh, corners, [&](const Face& face, const std::array<bool, 3>& which) {
        if (which[0] && which[1] && which[2])
            return transformation.apply(face);
        std::array<Vec3, 3> points = face.points;
        for (int corner = 0; corner < 3; ++corner)
            points[corner] = which[corner] ? transformation.apply(points[corner]) : points[corner];
        return withPoints(face, points);
    });
}

Result<MeshChange> extrude(const Mesh& mesh, const Indices& faces, double distance, const std::stop_token& stop) {
    // The faces of a closed shape look every way at once, so their windings cancel out, and it is lifted straight up.
    constexpr double kLeastWinding = 1e-9;
    Vec3 outward{};
    for (const int index : faces)
        outward += mesh.face(index).winding();
    const Transformation lift{.shift = (glm::length(outward) > kLeastWinding ? unit(outward) : kUp) * distance};
    const EdgeSet edges(mesh, faces);
    qsizetype sides = 0;
    forEachSide(mesh, faces, edges, lift,
                [&](const Face&) { return checkFaceLimit(mesh, ++sides) && !stop.stop_requested(); });
    if (stop.stop_requested())
        return cancelledOperation();
    return checkFaceLimit(mesh, sides).map([&] {
        MeshChange change{changeEach(mesh, faces, [&](const Face& face) { return lift.apply(face); })};
        forEachSide(mesh, faces, edges, lift, [&](const Face& side) {
            change.added.push_back(side);
            return true;
        });
        return change;
    });
}

Result<MeshChange> subdivide(const Mesh& mesh, const Indices& faces, const std::stop_token& stop) {
    const qsizetype ownAdded = 3 * unbrokenCount(mesh, faces);
    if (const Result<> room = checkFaceLimit(mesh, ownAdded); !room)
        return failure(room.error());
    MeshChange change = splitNeighbours(mesh, faces, stop);
    const qsizetype added = ownAdded + std::ssize(change.added);
    if (const Result<> room = checkFaceLimit(mesh, added); !room)
        return failure(room.error());
    const Faces ofNeighbours = std::exchange(change.added, {});
    change.added.reserve(added);
    for (const int index : faces) {
        if (stop.stop_requested())
            return cancelledOperation();
        if (mesh.face(index).broken)
            continue;
        const Faces pieces = quarters(mesh.face(index));
        change.changed.emplace_hint(change.changed.end(), index, pieces.front());
        change.added.insert(change.added.end(), pieces.begin() + 1, pieces.end());
    }
    change.added.insert(change.added.end(), ofNeighbours.begin(), ofNeighbours.end());
    change.selected = combined(faces, indexRange(mesh.faceCount(), ownAdded), Combine::Add);
    return change;
}

ChangedFaces flip(const Mesh& mesh, const Indices& faces) {
    return changeEach(mesh, faces, flipped);
}

bool hasRightNormal(const Face& face) {
    return glm::distance(face.normal, unit(face.winding())) < kNormalTolerance || !face.hasArea();
}

ChangedFaces recomputeNormals(const Mesh& mesh, const Indices& faces) {
    Indices wrong;
    std::ranges::copy_if(faces, std::back_inserter(wrong),
                         [&](int index) { return !hasRightNormal(mesh.face(index)); });
    return changeEach(mesh, wrong, [](const Face& face) { return Face::of(face.points, face.colours); });
}

ChangedFaces fill(const Mesh& mesh, const Indices& corners, const Colour& colour) {
    return changeCorners(mesh, corners, [&](Face face, const std::array<bool, 3>& which) {
        for (int corner = 0; corner < 3; ++corner)
            face.colours[corner] = which[corner] ? colour : face.colours[corner];
        return face;
    });
}

double daylightOn(const Vec3& normal) {
    const Vec3 sun = unit(kTowardSun);
    return std::min(1.0, kAmbientLight + (1 - kAmbientLight) * glm::dot(normal, sun) / sun.z);
}

ChangedFaces paintDaylight(const Mesh& mesh, const Indices& faces) {
    return changeEach(mesh, faces, [](Face face) {
        for (Colour& colour : face.colours)
            colour = mixed(Colour(0), colour, daylightOn(unit(face.winding())));
        return face;
    });
}

Faces collisionFaces(const Mesh& world) {
    Faces faces;
    world.forEachFace([&](int, const Face& face) {
        if (face.hasArea())
            faces.push_back(Face::of(face.points, {Colour(255), Colour(255), Colour(255)}));
    });
    return faces;
}

Faces transformed(Faces faces, const Transformation& transformation) {
    for (Face& face : faces)
        face = transformation.apply(face);
    return faces;
}

Faces shiftedOffDuplicates(Faces faces, const Mesh& mesh) {
    Box box;
    for (const Face& face : faces)
        box.add(face.bounds());
    const auto hasDuplicate = [&](const Face& face) {
        bool found = false;
        mesh.forEachFaceNear(face.bounds(),
                             [&](int, const Face& other) { found = found || other.points == face.points; });
        return found;
    };
    for (int tries = 0; tries < kMostPasteShifts && !faces.empty() && hasDuplicate(faces.front()); ++tries)
        faces = transformed(std::move(faces), {.shift = {box.size().x + kPasteGap, 0, 0}});
    return faces;
}

} // namespace triptych::bowling
