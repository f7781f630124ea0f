#include "core/bowling/scene/scene.h"

#include "core/text/tr.h"

namespace triptych::bowling {

QString nameOfItem(int item) {
    if (item == kCamera)
        return Tr::tr("Camera");
    return item == kBall ? Tr::tr("Ball") : Tr::tr("Pin %1").arg(item);
}

QStringList meshNames(const Scene& scene) {
    QStringList names{scene.worldMesh, scene.collisionMesh};
    for (const Body& body : scene.bodies)
        names << body.mesh;
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

std::vector<std::pair<int, int>> overlaps(const Scene& scene, size_t most) {
    // Pins that were typed to touch are a rounding error apart.
    constexpr double kTouching = 0.999;
    const auto leftOf = [&](int item) { return scene.bodies[item].location.x - scene.bodies[item].radius; };
    Indices order(scene.bodies.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, leftOf);

    std::vector<std::pair<int, int>> pairs;
    for (auto first = order.begin(); first != order.end(); ++first) {
        const Body& body = scene.bodies[*first];
        for (auto second = first + 1; second != order.end() && leftOf(*second) < body.location.x + body.radius;
             ++second) {
            const Body& other = scene.bodies[*second];
            if (glm::distance(body.location, other.location) < (body.radius + other.radius) * kTouching)
                pairs.emplace_back(std::minmax(*first, *second));
            if (pairs.size() >= most)
                return pairs;
        }
    }
    return pairs;
}

} // namespace triptych::bowling
