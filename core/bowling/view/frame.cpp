#include "core/bowling/view/frame.h"

#include "core/bowling/modelling/primitives.h"

#include <QRectF>

namespace triptych::bowling {
namespace {

/// This many pins have about 100,000 faces, which a software driver still draws many times a second.
constexpr size_t kMostInstances = 300;

MeshInstance placeholderFor(const Body& body) {
    static const MeshPtr sphere = meshOf(
        Primitive{.shape = Primitive::Shape::Sphere, .width = 2, .divisions = 3, .colour = {226, 96, 206}}.faces());
    return {.mesh = sphere, .scale = body.radius};
}

Frame framed(const std::vector<Vec3>& outline, const Box& bounds, QSizeF size) {
    Camera camera;
    camera.frame(outline, size);
    return {CameraView(camera, size, bounds), {0.16, 0.17, 0.2}};
}

} // namespace

qsizetype Frame::faceCount() const {
    qsizetype count = 0;
    for (const MeshInstance& instance : instances)
        count += instance.mesh->faceCount();
    return count;
}

std::vector<MeshInstance> instancesOf(const LoadedScene& loaded, const BodyStates* states) {
    std::vector<MeshInstance> instances;
    if (loaded.world())
        instances.push_back({loaded.world()});
    for (int item = kBall; item <= loaded.scene.pinCount(); ++item) {
        const Body& body = loaded.scene.bodies[item];
        const BodyState state = states ? (*states)[item] : BodyState{body.location};
        if (state.fallen)
            continue;
        const MeshPtr mesh = loaded.mesh(body.mesh);
        MeshInstance& instance = instances.emplace_back(mesh ? MeshInstance{mesh} : placeholderFor(body));
        instance.position = state.position;
        instance.turn = state.turn;
        instance.radius = std::abs(body.radius);
    }
    return instances;
}

void replaceSmallWithDots(Frame& frame) {
    if (frame.instances.size() <= kMostInstances)
        return;
    std::vector<std::pair<double, const MeshInstance*>> bySize;
    for (const MeshInstance& instance : frame.instances) {
        const Box& box = instance.mesh->bounds();
        const Vec3 centre = instance.position + (box.isEmpty() ? Vec3() : box.centre());
        const double size = box.isEmpty() ? 0 : glm::length(box.size()) * instance.scale;
        const double pixels = size / frame.view.pixelAt(centre);
        const std::optional<QPointF> seen = frame.view.project(centre);
        if (glm::distance(centre, frame.view.camera().eye()) < size)
            bySize.emplace_back(kInfinity, &instance);
        else if (seen && QRectF({}, frame.view.size()).adjusted(-pixels, -pixels, pixels, pixels).contains(*seen))
            bySize.emplace_back(pixels, &instance);
    }
    std::ranges::stable_sort(bySize, std::greater(), [](const auto& entry) { return entry.first; });
    std::vector<MeshInstance> kept;
    for (const auto& [pixels, instance] : bySize) {
        if (kept.size() < kMostInstances)
            kept.push_back(*instance);
        else if (instance->mesh->faceCount() > 0)
            frame.guides.dot(instance->position,
                             {instance->mesh->face(instance->mesh->faceCount() - 1).colours[0], 255},
                             static_cast<float>(std::max(pixels / 2.2, 2.0)));
    }
    frame.instances = std::move(kept);
}

std::vector<Vec3> outlineOf(const Mesh& mesh) {
    /// A sample of this many faces gives the outline to within a pixel or so.
    constexpr int kMostFaces = 5000;
    std::vector<Vec3> points;
    for (int index = 0; index < mesh.faceCount(); index += 1 + mesh.faceCount() / kMostFaces) {
        if (const Face& face = mesh.face(index); !face.broken)
            points.insert(points.end(), face.points.begin(), face.points.end());
    }
    return points;
}

std::vector<Vec3> outlineOf(const LoadedScene& loaded) {
    std::vector<Vec3> points = loaded.world() ? outlineOf(*loaded.world()) : std::vector<Vec3>();
    for (const Body& body : loaded.scene.bodies)
        std::ranges::copy(Box::around(body.location, std::abs(body.radius)).corners(), std::back_inserter(points));
    return points;
}

Frame gameFrame(const LoadedScene& loaded, QSizeF size) {
    const Camera camera = Camera::lookingAt(loaded.scene.ball().location, loaded.scene.camera);
    return {.view = CameraView(camera, size, loaded.bounds()),
            .background = loaded.scene.background,
            .instances = instancesOf(loaded)};
}

Frame overviewFrame(const LoadedScene& loaded, QSizeF size) {
    Frame frame = framed(outlineOf(loaded), loaded.bounds(), size);
    frame.background = loaded.scene.background;
    frame.instances = instancesOf(loaded);
    return frame;
}

Frame overviewFrame(const MeshPtr& mesh, QSizeF size) {
    Frame frame = framed(outlineOf(*mesh), mesh->bounds(), size);
    frame.instances = {{mesh}};
    return frame;
}

} // namespace triptych::bowling
