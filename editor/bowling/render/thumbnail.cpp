#include "editor/bowling/render/thumbnail.h"

#include "core/bowling/level_set/scene_list.h"
#include "core/bowling/scene/scene_file.h"
#include "core/bowling/view/frame.h"

#include <QFileInfo>

namespace triptych::bowling {
namespace {

/// The picture is drawn at twice its size and then scaled down, which smooths the faces' edges.
constexpr int kOversampling = 2;

/// An overview has all of its faces in front of the eye, so none needs clipping.
void rasterise(const Face& face, const MeshInstance& instance, const CameraView& view, QImage& image,
               std::vector<double>& depths) {
    std::array<Vec3, 3> seen{};
    Box box;
    for (int corner = 0; corner < 3; ++corner) {
        const glm::dvec4 clip = view.matrix() * glm::dvec4(instance.position + face.points[corner] * instance.scale, 1);
        seen[corner] = {(1 + clip.x / clip.w) * image.width() / 2, (1 - clip.y / clip.w) * image.height() / 2,
                        clip.z / clip.w};
        if (!(clip.w > 0) || !std::isfinite(glm::length(seen[corner])))
            return;
        box.add(seen[corner]);
    }
    const auto twiceArea = [](const Vec3& a, const Vec3& b, const Vec3& c) { return glm::cross(c - a, b - a).z; };
    const double whole = twiceArea(seen[0], seen[1], seen[2]);
    const Vec2 last(image.width() - 1, image.height() - 1);
    const glm::ivec2 low(glm::clamp(Vec2(box.low), Vec2(0), last));
    const glm::ivec2 high(glm::clamp(Vec2(box.high), Vec2(0), last));
    for (int y = low.y; y <= high.y && whole > 0; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const Vec3 at(x + 0.5, y + 0.5, 0);
            const Vec3 share = Vec3(twiceArea(at, seen[1], seen[2]), twiceArea(seen[0], at, seen[2]),
                                    twiceArea(seen[0], seen[1], at)) /
                               whole;
            const double depth = glm::dot(share, Vec3(seen[0].z, seen[1].z, seen[2].z));
            double& nearest = depths[y * image.width() + x];
            if (std::min({share.x, share.y, share.z}) < -1e-9 || depth >= nearest)
                continue;
            nearest = depth;
            const glm::ivec3 colour(Vec3(face.colours[0]) * share.x + Vec3(face.colours[1]) * share.y +
                                    Vec3(face.colours[2]) * share.z + 0.5);
            image.setPixel(x, y, qRgb(colour.r, colour.g, colour.b));
        }
    }
}

QImage smallPicture(const Frame& frame) {
    const QSize size = frame.view.size().toSize();
    const glm::vec3 background(glm::clamp(frame.background, 0.0, 1.0));
    QImage image(size * kOversampling, QImage::Format_RGB32);
    image.fill(QColor::fromRgbF(background.r, background.g, background.b));
    std::vector<double> depths(image.sizeInBytes() / 4, kInfinity);
    qsizetype budget = 2 * limits::kFaces;
    for (auto instance = frame.instances.begin(); instance != frame.instances.end() && budget > 0;
         budget -= instance++->mesh->faceCount())
        instance->mesh->forEachFace(
            [&](int, const Face& face) { rasterise(face, *instance, frame.view, image, depths); });
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

QImage loadedSceneThumbnail(const LoadedScene& loaded, QSize size) {
    return smallPicture(overviewFrame(loaded, size));
}

QImage sceneThumbnail(const QString& path, const Text& text, QSize size) {
    MeshCache cache;
    return loadedSceneThumbnail(
        LoadedScene::load(SceneFile::parse(text).scene, QFileInfo(path).absolutePath(), {}, cache), size);
}

QImage meshThumbnail(const QString& /*path*/, const Text& text, QSize size) {
    return smallPicture(overviewFrame(std::make_shared<Mesh>(Mesh::parse(text)), size));
}

QImage sceneListThumbnail(const QString& path, const Text& text, QSize size) {
    const QString first = findNamedFile({}, QFileInfo(path).absolutePath(), SceneList::parse(text).names().value(0));
    MeshCache cache;
    const Result<LoadedScene> loaded = LoadedScene::read(first, {}, cache);
    return loaded ? loadedSceneThumbnail(*loaded, size) : QImage();
}

} // namespace triptych::bowling
