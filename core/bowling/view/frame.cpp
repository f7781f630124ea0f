#include "core/bowling/view/frame.h"

#include "core/bowling/modelling/primitives.h"

#include <QRectF>

namespace triptych::bowling {
namespace {

constexpr size_t kMostModels = 300;

Model placeholderFor(const Body& body) {
    static const MeshPtr sphere = meshOf(
        Primitive{.shape = Primitive::Shape::Sphere, .width = 2, .divisions = 3, .colour = {226, 96, 206}}.faces());
    return {.mesh = sphere, .scale = body.radius};
}

Frame framed(const std::vector<Vec3>& outline, const Box& bounds, QSizeF size) {
    Camera camera;
    camera.frame(outline, size);
    return {View(camera, size, bounds), {0.16, 0.17, 0.2}};
}

} // namespace

qsizetype Frame::faceCount() const {
    qsizetype count = 0;
    for (const Model& model : models)
        count += model.mesh->faceCount();
    return count;
}

std::vector<Model> modelsOf(const Stage& stage, const Standing* standing) {
    std::vector<Model> models;
    if (stage.world())
        models.push_back({stage.world()});
    for (int item = kBall; item <= stage.scene.pinCount(); ++item) {
        const Body& body = stage.scene.bodies[item];
        const BodyState state = standing ? (*standing)[item] : BodyState{body.location};
        if (state.fallen)
            continue;
        const MeshPtr mesh = stage.mesh(body.mesh);
        Model& model = models.emplace_back(mesh ? Model{mesh} : placeholderFor(body));
        model.position = state.position;
        model.turn = state.turn;
    }
    return models;
}

void thinOut(Frame& frame) {
    if (frame.models.size() <= kMostModels)
        return;
    std::vector<std::pair<double, const Model*>> bySize;
    for (const Model& model : frame.models) {
        const Box& box = model.mesh->bounds();
        const Vec3 centre = model.position + (box.isEmpty() ? Vec3() : box.centre());
        const double size = box.isEmpty() ? 0 : glm::length(box.size()) * model.scale;
        const double pixels = size / frame.view.pixelAt(centre);
        const std::optional<QPointF> seen = frame.view.project(centre);
        if (glm::distance(centre, frame.view.camera().eye()) < size)
            bySize.emplace_back(kEndless, &model);
        else if (seen && QRectF({}, frame.view.size()).adjusted(-pixels, -pixels, pixels, pixels).contains(*seen))
            bySize.emplace_back(pixels, &model);
    }
    std::ranges::stable_sort(bySize, std::greater(), [](const auto& entry) { return entry.first; });
    std::vector<Model> kept;
    for (const auto& [pixels, model] : bySize) {
        if (kept.size() < kMostModels)
            kept.push_back(*model);
        else if (model->mesh->faceCount() > 0)
            frame.guides.dot(model->position, {model->mesh->face(model->mesh->faceCount() - 1).colours[0], 255},
                             static_cast<float>(std::max(pixels / 2.2, 2.0)));
    }
    frame.models = std::move(kept);
}

std::vector<Vec3> outlineOf(const Mesh& mesh) {
    constexpr int kMostFaces = 5000;
    std::vector<Vec3> points;
    for (int index = 0; index < mesh.faceCount(); index += 1 + mesh.faceCount() / kMostFaces) {
        if (const Face& face = mesh.face(index); !face.broken)
            points.insert(points.end(), face.points.begin(), face.points.end());
    }
    return points;
}

std::vector<Vec3> outlineOf(const Stage& stage) {
    std::vector<Vec3> points = stage.world() ? outlineOf(*stage.world()) : std::vector<Vec3>();
    for (const Body& body : stage.scene.bodies)
        std::ranges::copy(Box::around(body.location, std::abs(body.radius)).corners(), std::back_inserter(points));
    return points;
}

Frame gameFrame(const Stage& stage, QSizeF size) {
    const Camera camera = Camera::lookingAt(stage.scene.ball().location, stage.scene.camera);
    return {
        .view = View(camera, size, stage.bounds()), .background = stage.scene.background, .models = modelsOf(stage)};
}

Frame overviewFrame(const Stage& stage, QSizeF size) {
    Frame frame = framed(outlineOf(stage), stage.bounds(), size);
    frame.background = stage.scene.background;
    frame.models = modelsOf(stage);
    return frame;
}

Frame overviewFrame(const MeshPtr& mesh, QSizeF size) {
    Frame frame = framed(outlineOf(*mesh), mesh->bounds(), size);
    frame.models = {{mesh}};
    return frame;
}

} // namespace triptych::bowling
