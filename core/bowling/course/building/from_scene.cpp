#include "core/bowling/course/building/from_scene.h"

#include "core/bowling/modelling/scene_operations.h"
#include "core/text/paths.h"
#include "core/text/tr.h"

#include <QFileInfo>
#include <cmath>

namespace triptych::bowling {
namespace {

/// A body within this share of its radius of its resting place is taken to stand there.
constexpr double kStandingShare = 0.02;

QString nameFrom(const QString& folder, const LoadedScene& loaded, const QString& mesh) {
    const QString path = loaded.meshes.value(mesh).path;
    return path.isEmpty() ? mesh : pathFromFolder(folder, path);
}

Part bodyPart(const LoadedScene& loaded, int item) {
    const Body& body = loaded.scene.bodies[item];
    Part part = Part::standard(item == kBall ? PartKind::Ball : PartKind::Pin);
    part.name = nameOfItem(item);
    part.group = item == kBall ? QString() : Tr::tr("Pins");
    part.at = body.location;
    part.radius = body.radius;
    part.mass = body.mass;
    const MeshPtr ground = loaded.collision();
    const std::optional<Vec3> resting = ground ? restingPlace(*ground, body.location, body.radius) : std::nullopt;
    if (!resting || std::abs(resting->z - body.location.z) > kStandingShare * body.radius)
        return part;
    part.stands = true;
    part.at.z = 0;
    if (ground->pick({body.location, kUp}))
        part.below = rounded(body.location.z);
    return part;
}

} // namespace

Result<Course> courseFromScene(const LoadedScene& loaded, const QString& folder) {
    const Scene& scene = loaded.scene;
    const auto colourOf = [](const Vec3& shares) { return Colour(glm::round(glm::clamp(shares, 0.0, 1.0) * 255.0)); };
    Course course{colourOf(scene.background), colourOf(scene.textColour), scene.camera, scene.lowerBound};
    const auto addMesh = [&](const QString& mesh, Part::Use use) {
        if (!mesh.isEmpty())
            course.add({.kind = PartKind::Model,
                        .name = QFileInfo(mesh).completeBaseName(),
                        .use = use,
                        .file = nameFrom(folder, loaded, mesh)});
    };
    addMesh(scene.worldMesh, scene.worldMesh == scene.collisionMesh ? Part::Use::Both : Part::Use::Show);
    if (scene.worldMesh != scene.collisionMesh)
        addMesh(scene.collisionMesh, Part::Use::Collision);
    if (course.partCount() + std::ssize(scene.bodies) > kMostParts)
        return failure(Tr::tr("A course may have %L1 parts at most.").arg(kMostParts));
    for (int item = kBall; item <= scene.pinCount(); ++item)
        course.parts.emplace_back(bodyPart(loaded, item)).file = nameFrom(folder, loaded, scene.bodies[item].mesh);
    return course;
}

} // namespace triptych::bowling
