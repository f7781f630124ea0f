#include "core/bowling/modelling/similar_faces.h"

#include <QHash>
#include <glm/trigonometric.hpp>
#include <glm/vector_relational.hpp>

namespace triptych::bowling {
namespace {

int packed(const glm::ivec3& colour) {
    return (colour.r * 256 + colour.g) * 256 + colour.b;
}

double slopeOf(const Face& face) {
    return glm::degrees(std::acos(std::clamp(unit(face.winding()).z, -1.0, 1.0)));
}

} // namespace

MeshSelection sameColour(const Mesh& mesh, const MeshSelection& selection, int within) {
    const bool ofFaces = selection.kind == MeshSelection::Kind::Faces;
    const auto colourOf = [&](int item) {
        const std::array<Colour, 3>& colours = mesh.face(ofFaces ? item : item / 3).colours;
        return ofFaces ? (glm::ivec3(colours[0]) + glm::ivec3(colours[1]) + glm::ivec3(colours[2])) / 3
                       : glm::ivec3(colours[item % 3]);
    };
    // A mesh has far fewer colours than faces, so each colour is judged once.
    QHash<int, bool> matches;
    std::vector<glm::ivec3> wanted;
    for (const int item : selection.items) {
        if (!std::exchange(matches[packed(colourOf(item))], true))
            wanted.push_back(colourOf(item));
    }
    MeshSelection found = everything(mesh, selection.kind);
    std::erase_if(found.items, [&](int item) {
        const glm::ivec3 colour = colourOf(item);
        const auto isClose = [&](const glm::ivec3& other) {
            return glm::all(glm::lessThanEqual(glm::abs(other - colour), glm::ivec3(within)));
        };
        if (!matches.contains(packed(colour)))
            matches.insert(packed(colour), std::ranges::any_of(wanted, isClose));
        return !matches.value(packed(colour));
    });
    return converted(mesh, found, selection.kind);
}

MeshSelection sameSlope(const Mesh& mesh, const MeshSelection& selection, double withinDegrees) {
    std::vector<double> slopes;
    for (const int index : touchedFaces(selection)) {
        if (mesh.face(index).hasArea())
            slopes.push_back(slopeOf(mesh.face(index)));
    }
    std::ranges::sort(slopes);
    const double within = withinDegrees + 1e-3;
    MeshSelection faces;
    mesh.forEachFace([&](int index, const Face& face) {
        const double slope = slopeOf(face);
        const auto next = std::ranges::lower_bound(slopes, slope - within);
        if (face.hasArea() && next != slopes.end() && *next <= slope + within)
            faces.items.push_back(index);
    });
    return {selection.kind, combined(selection.items, converted(mesh, faces, selection.kind).items, Combine::Add)};
}

} // namespace triptych::bowling
