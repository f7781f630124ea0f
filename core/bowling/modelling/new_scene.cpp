#include "core/bowling/modelling/new_scene.h"

#include "core/bowling/level_set/formats.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/modelling/primitives.h"
#include "core/bowling/modelling/scene_operations.h"
#include "core/bowling/scene/scene_edits.h"
#include "core/text/tr.h"

#include <QFileInfo>

namespace triptych::bowling {
namespace {

/// A pin's radius is this share of the ball's, so that the ball can drive through a rack.
constexpr double kPinToBall = 0.6;
/// The rack stands no farther from the ball than a standard lane is long, so that a throw reaches it.
constexpr double kLongestThrow = 40;
/// The Z of a normal, from which a face counts as level.
constexpr double kLevel = 0.9999;

std::optional<Hit> topAt(const Mesh& mesh, const Vec2& place) {
    return mesh.pick({{place, mesh.bounds().high.z + 1}, -kUp}, Sides::Front);
}

/// The ground nearest to this share of the way along the mesh's middle. Level ground comes before any slope, and then
/// ground with room round it before an edge.
std::optional<Vec3> groundNear(const Mesh& mesh, double along, double room) {
    /// The mesh is probed at this many places along its length, which is one for each unit of a standard lane.
    constexpr int kSamples = 40;
    const Box& box = mesh.bounds();
    const Vec2 wanted(box.centre().x, box.low.y + along * box.size().y);
    std::optional<Vec3> best;
    std::tuple<bool, bool, double> least;
    for (int row = 1; row < kSamples; ++row) {
        for (int column = 1; column < kSamples; ++column) {
            const Vec2 exact = Vec2(box.low) + Vec2(box.size()) * Vec2(column, row) / static_cast<double>(kSamples);
            const Vec2 place(snapped(exact.x, 0.01), snapped(exact.y, 0.01));
            const std::optional<Hit> hit = topAt(mesh, place);
            if (!hit)
                continue;
            const auto isCramped = [&](const Vec2& way) {
                const std::optional<Hit> beside = topAt(mesh, place + way * room);
                return !beside || std::abs(beside->point.z - hit->point.z) > room / 4;
            };
            const std::array<Vec2, 4> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
            const std::tuple cost(hit->normal.z < kLevel, std::ranges::any_of(ways, isCramped),
                                  glm::distance(place, wanted));
            if (!best || cost < least) {
                best = Vec3(place, hit->point.z);
                least = cost;
            }
        }
    }
    return best;
}

/// With the ball, of this radius, and the head of the rack on these points of the ground.
NamedFiles sceneFiles(const QFileInfo& file, const QString& meshName, const Mesh& ground, double radius,
                      const std::pair<Vec3, Vec3>& places) {
    const QString stem = file.completeBaseName();
    const Vec3 centre = rounded(places.first + kUp * radius);
    const Body ball{restingPlace(ground, centre, radius).value_or(centre), radius, 6,
                    freeFileName(file.path(), stem + "_ball", ".trx")};
    const Body pin{{}, rounded(radius * kPinToBall), 1, freeFileName(file.path(), stem + "_pin", ".trx")};
    Scene scene{.background = {0.07, 0.1, 0.18},
                .lowerBound = std::floor(ground.bounds().low.z - 4 * radius),
                .worldMesh = meshName,
                .collisionMesh = meshName,
                .camera = rounded(ball.location + Vec3(0, -12, 4) * radius),
                .bodies = {ball}};
    const Rack rack{.shape = Rack::Shape::Triangle, .gap = pin.radius / 2};
    for (const Body& placed : rackAt(rack, pin, places.second, ball.location, &ground)) {
        const std::optional<Hit> under = ground.pick({placed.location, -kUp}, Sides::Front);
        const bool stands = under && under->normal.z >= kLevel && under->distance < 1.01 * pin.radius &&
                            depthIn(ground, placed.location, pin.radius) < 0.01 * pin.radius;
        if (stands && glm::distance(placed.location, ball.location) > radius + pin.radius)
            scene.bodies.push_back(placed);
    }
    return {{file.fileName(), writeScene(scene)},
            {ball.mesh, writeMesh(bandedSphere(ball.radius, {60, 110, 230}, {190, 215, 255}))},
            {pin.mesh, writeMesh(bandedSphere(pin.radius, {250, 250, 245}, {225, 50, 60}))}};
}

} // namespace

Faces bandedSphere(double radius, const Colour& colour, const Colour& band) {
    Faces faces =
        Primitive{.shape = Primitive::Shape::Sphere, .width = 2 * radius, .divisions = 5, .colour = colour}.faces();
    for (Face& face : faces) {
        for (int corner = 0; corner < 3 && std::abs(face.centre().z) < 0.3 * radius; ++corner)
            face.colours[corner] = mixed(Colour(0), band, daylightOn(unit(face.points[corner])));
    }
    return faces;
}

NamedFiles newSceneFiles(const QString& folder, const QString& sceneName) {
    const QFileInfo file(folder + '/' + sceneName);
    const QString laneName = freeFileName(folder, file.completeBaseName(), ".trx");
    const MeshPtr lane = meshOf(Primitive().faces());
    NamedFiles files = sceneFiles(file, laneName, *lane, 1, {{0, -17, 0}, {0, 13, 0}});
    files.insert(files.begin() + 1, {laneName, lane->text().bytes()});
    return files;
}

Result<NamedFiles> newSceneFilesOn(const Mesh& mesh, const QString& meshPath) {
    const QFileInfo file(meshPath);
    if (const QString fault = faultOfFileName(file.fileName()); !fault.isEmpty())
        return failure(fault);
    const Vec3 size = mesh.bounds().isEmpty() ? Vec3() : mesh.bounds().size();
    const double radius = std::clamp(snapped(std::min({size.x / 8, size.y / 20}), 0.05), 0.05, 1.0);
    const std::optional<Vec3> start = mesh.bounds().isEmpty() ? std::nullopt : groundNear(mesh, 0.075, radius);
    if (!start)
        return failure(Tr::tr("No face of this mesh looks up, so a ball has nothing to lie on. Flip the faces, or "
                              "import the model with another up axis."));
    return sceneFiles(QFileInfo(file.path() + '/' + freeFileName(file.path(), file.completeBaseName(), ".scene")),
                      file.fileName(), mesh, radius,
                      {*start, *groundNear(mesh, std::min(0.775, 0.075 + kLongestThrow / size.y), 3 * radius)});
}

} // namespace triptych::bowling
