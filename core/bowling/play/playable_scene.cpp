#include "core/bowling/play/playable_scene.h"

#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

/// This bounds distances and masses. Beyond it, rounding in Bullet's solver grows as large as a resting body's motion.
constexpr double kFarthest = 1e5;
/// A step is divided by the smallest radius, so a smaller one would make a throw too slow to simulate.
constexpr double kLeastRadius = 0.01;

} // namespace

Result<PlayableScene> PlayableScene::of(const LoadedScene& loaded, const Constants& constants) {
    const Scene& scene = loaded.scene;
    const MeshPtr ground = loaded.collision();
    if (scene.collisionMesh.isEmpty())
        return failure(Tr::tr("The scene has no collision mesh to play on."));
    if (!ground)
        return failure(
            Tr::tr("The collision mesh %1 is missing, so there is nothing to play on.").arg(scene.collisionMesh));
    if (ground->bounds().isEmpty())
        return failure(
            Tr::tr("The collision mesh %1 is empty, so there is nothing to play on.").arg(scene.collisionMesh));
    for (int item = 0; item <= scene.pinCount(); ++item) {
        const Body& body = scene.bodies[item];
        if (body.radius < kLeastRadius || body.mass < 1 / kFarthest || body.mass > kFarthest)
            return failure(
                Tr::tr("%1 needs a radius of at least 0.01, and a mass from 0.00001 to 100000.").arg(nameOfItem(item)));
    }
    Box all = loaded.bounds();
    all.add(ground->bounds());
    if (!Box::around({}, kFarthest).holds(all))
        return failure(Tr::tr("The scene is too large to play: all of it must lie within 100000 of the origin."));
    if (const size_t most = 100 + 4 * scene.bodies.size(); overlaps(scene, most).size() == most)
        return failure(Tr::tr("Too many pins start inside each other. Move them apart to play."));
    return PlayableScene{scene.bodies, scene.lowerBound, ground, constants};
}

} // namespace triptych::bowling
