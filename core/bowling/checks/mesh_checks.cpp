#include "core/bowling/checks/checks.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/text/tr.h"
#include "core/work/in_job.h"

namespace triptych::bowling {
namespace {

/// A NORM that was written with two decimals is still this near a length of 1.
constexpr double kLengthTolerance = 0.01;
/// This is the cosine of about 11 degrees. A NORM that is further off turns a bounce visibly.
constexpr double kLeastAgreement = 0.98;

struct Remedy {
    QString forOne;
    QString forAll;
    MeshChange (*change)(const Mesh& mesh, const Indices& faces) = nullptr;
};

/// One kind of fault, and the faces that have it.
struct FaceFault {
    QString code;
    QString message; ///< %1 is the face's number
    std::vector<Remedy> remedies;
    Indices faces;
};

MeshChange withTrueNormals(const Mesh& mesh, const Indices& faces) {
    return {recomputeNormals(mesh, faces)};
}

MeshChange woundByNormals(const Mesh& mesh, const Indices& faces) {
    MeshChange change{flip(mesh, faces)};
    for (auto& [index, face] : change.changed)
        face.normal = mesh.face(index).normal;
    return change;
}

MeshChange without(const Mesh& /*mesh*/, const Indices& faces) {
    return {.removed = faces};
}

void reportFault(const MeshPtr& mesh, FaceFault fault, Problems& problems) {
    const auto all = std::make_shared<const Indices>(std::move(fault.faces));
    for (const int face : std::span(*all).first(std::min<size_t>(all->size(), limits::kProblemsOfAKind))) {
        Problem problem = warning(fault.code, fault.message.arg(face + 1), mesh->spanOf(face), {face});
        for (const Remedy& remedy : fault.remedies) {
            const auto change = remedy.change;
            problem.fixes.push_back({remedy.forOne, [=] { return changeMesh(*mesh, change(*mesh, {face})); }});
            if (all->size() > 1)
                problem.fixes.push_back(
                    {remedy.forAll.arg(all->size()), [=] { return changeMesh(*mesh, change(*mesh, *all)); }});
        }
        problems.push_back(std::move(problem));
    }
}

} // namespace

Problems checkMesh(const MeshPtr& mesh, const std::stop_token& stop) {
    const Remedy recompute{Tr::tr("Work out this normal again"), Tr::tr("Work out all %L1 again"), withTrueNormals};
    FaceFault noArea{"no-area",
                     Tr::tr("Face %1 has no area, so it is neither seen nor hit. Delete it."),
                     {{Tr::tr("Delete this face"), Tr::tr("Delete all %L1"), without}}};
    FaceFault notUnit{"normal-not-unit",
                      Tr::tr("The NORM of face %1 is not a unit vector, and the game collides by it."),
                      {recompute}};
    FaceFault opposed{
        "normal-opposed",
        Tr::tr("The NORM of face %1 opposes its winding: it is seen from one side and solid from the other."),
        {recompute, {Tr::tr("Turn the face to its NORM"), Tr::tr("Turn all %L1 to their NORM"), woundByNormals}}};
    FaceFault askew{"normal-askew",
                    Tr::tr("The NORM of face %1 is not at a right angle to it, and the game collides by it."),
                    {recompute}};
    mesh->forEachFace([&](int index, const Face& face) {
        if (stop.stop_requested())
            return;
        reportProgress(index, mesh->faceCount());
        const double agreement = glm::dot(face.normal, unit(face.winding()));
        if (!face.hasArea())
            noArea.faces.push_back(index);
        else if (std::abs(glm::length(face.normal) - 1) > kLengthTolerance)
            notUnit.faces.push_back(index);
        else if (agreement < 0)
            opposed.faces.push_back(index);
        else if (agreement < kLeastAgreement)
            askew.faces.push_back(index);
    });
    Problems problems = mesh->problems();
    for (FaceFault* fault : {&noArea, &notUnit, &opposed, &askew})
        reportFault(mesh, std::move(*fault), problems);
    return problems;
}

} // namespace triptych::bowling
