#include "core/bowling/checks/checks.h"
#include "core/bowling/checks/file_name_checks.h"
#include "core/bowling/modelling/scene_operations.h"
#include "core/bowling/scene/scene_edits.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

/// A mesh may be this many times larger or smaller than its sphere before it looks wrong: pins are not round.
constexpr double kMeshSizeTolerance = 1.4;
/// A body may be this share of its radius deep in the ground, which is as near as people type a height.
constexpr double kSinkingTolerance = 0.05;
/// With more bodies than this the scene is played for a shorter time, so that the work grows no further.
constexpr double kBodiesPlayedInFull = 1000;

class SceneChecker {
public:
    SceneChecker(const SceneFile& file, const LoadedScene& loaded)
        : m_file(std::make_shared<SceneFile>(file)), m_scene(m_file->scene), m_loaded(loaded),
          m_problems(file.problems) {}

    Problems check(const Constants& constants, const std::stop_token& stop) && {
        checkColour(SceneKey::Background, &Scene::background);
        checkColour(SceneKey::TextColour, &Scene::textColour);
        checkMeshFiles();
        for (int item = kBall; item <= m_scene.pinCount() && !stop.stop_requested(); ++item) {
            if (m_file->entry(SceneKey::Location, item).value.isValid() && checkMeasures(item)) {
                checkMeshSize(item);
                checkFooting(item);
            }
        }
        checkOverlaps();
        checkStanding(constants, stop);
        return std::move(m_problems);
    }

private:
    Fix fix(const QString& label, const std::function<void(Scene&)>& change) const {
        return {label, [file = m_file, change] {
                    Scene scene = file->scene;
                    change(scene);
                    return changeScene(*file, scene);
                }};
    }

    void add(Severity severity, const char* code, const QString& message, SceneKey key, int item,
             std::vector<Fix> fixes = {}) {
        if (m_counts[code]++ < limits::kProblemsOfAKind) {
            const Span span = m_file->entry(key, std::max(item, kBall)).value.span;
            m_problems.push_back({severity, code, message, span, {item}, std::move(fixes)});
        }
    }

    void checkColour(SceneKey key, Vec3 Scene::* colour) {
        const Vec3 nearest = glm::clamp(m_scene.*colour, 0.0, 1.0);
        if (nearest == m_scene.*colour)
            return;
        const bool inBytes = glm::round(m_scene.*colour) == m_scene.*colour &&
                             glm::clamp(m_scene.*colour, 0.0, 255.0) == m_scene.*colour;
        const Vec3 mended = inBytes ? rounded(m_scene.*colour / 255.0) : nearest;
        add(Severity::Error, "colour-range", Tr::tr("A scene's colours go from 0.0 to 1.0."), key, -1,
            {fix(Tr::tr("Write %1").arg(QString::fromUtf8(toText(mended))),
                 [=](Scene& scene) { scene.*colour = mended; })});
    }

    void checkMeshFiles() {
        QHash<QString, std::vector<Span>> spans;
        QHash<QString, int> firstUser;
        const auto note = [&](const QString& name, SceneKey key, int item) {
            spans[name].push_back(m_file->entry(key, std::max(item, kBall)).value.span);
            firstUser.insert(name, firstUser.value(name, item));
        };
        note(m_scene.worldMesh, SceneKey::WorldMesh, -1);
        note(m_scene.collisionMesh, SceneKey::CollisionMesh, -1);
        for (int item = kBall; item <= m_scene.pinCount(); ++item)
            note(m_scene.bodies[item].mesh, SceneKey::Mesh, item);
        for (const QString& name : meshNames(m_scene)) {
            const MeshFile file = m_loaded.meshes.value(name);
            const Span span = spans[name].front();
            const Place place{firstUser[name]};
            Problems found = checkFileName(name, file.path, spans[name], place, "missing-mesh");
            if (!file.error.isEmpty())
                found.push_back(error("unreadable-mesh", file.error, span, place));
            else if (file.mesh && hasErrors(file.mesh->problems()))
                found.push_back(
                    error("faulty-mesh", Tr::tr("%1 has errors. Open it to see them.").arg(name), span, place));
            else if (file.mesh && file.mesh->faceCount() == 0)
                found.push_back(
                    warning("empty-mesh", Tr::tr("%1 has no faces. Open it and add some.").arg(name), span, place));
            for (Problem& problem : found)
                report(m_problems, std::move(problem));
        }
    }

    bool checkMeasures(int item) {
        const Body& body = m_scene.bodies[item];
        const auto check = [&](double Body::* measure, SceneKey key, const char* code, const QString& message) {
            const double mended = body.*measure < 0 ? -(body.*measure) : 1;
            if (body.*measure <= 0)
                add(Severity::Error, code, message.arg(nameOfItem(item)), key, item,
                    {fix(Tr::tr("Make it %L1").arg(mended),
                         [=](Scene& scene) { scene.bodies[item].*measure = mended; })});
        };
        check(&Body::radius, SceneKey::Radius, "radius-not-positive", Tr::tr("%1 needs a radius above 0."));
        check(&Body::mass, SceneKey::Mass, "mass-not-positive", Tr::tr("%1 needs a mass above 0."));
        return body.radius > 0;
    }

    void checkMeshSize(int item) {
        const Body& body = m_scene.bodies[item];
        const MeshPtr mesh = m_loaded.mesh(body.mesh);
        const double drawn = mesh ? drawnRadius(*mesh) : 0;
        if (drawn == 0 || (drawn < kMeshSizeTolerance * body.radius && body.radius < kMeshSizeTolerance * drawn))
            return;
        const QString message = Tr::tr("%1 collides with a radius of %L2, but its mesh is drawn with one of %L3. "
                                       "Change the radius, or use a scaled copy of the mesh.");
        add(Severity::Warning, "mesh-size", message.arg(nameOfItem(item)).arg(body.radius).arg(drawn), SceneKey::Radius,
            item,
            {fix(Tr::tr("Make the radius %L1").arg(drawn), [=](Scene& scene) { scene.bodies[item].radius = drawn; })});
    }

    std::vector<Fix> dropFix(int item) const {
        const Body& body = m_scene.bodies[item];
        const MeshPtr ground = m_loaded.collision();
        const std::optional<Vec3> place =
            ground ? restingPlace(*ground, clearOfWalls(*ground, body.location, body.radius), body.radius)
                   : std::nullopt;
        if (!place || *place == body.location)
            return {};
        return {fix(Tr::tr("Put it on the surface"), [=](Scene& scene) { scene.bodies[item].location = *place; })};
    }

    void checkFooting(int item) {
        const Body& body = m_scene.bodies[item];
        const MeshPtr ground = m_loaded.collision();
        const bool hasGround = ground && ground->faceCount() > 0;
        const auto say = [&](Severity severity, const char* code, const QString& message) {
            m_explained.insert(item);
            add(severity, code, message.arg(nameOfItem(item)), SceneKey::Location, item, dropFix(item));
        };
        if (body.location.z < m_scene.lowerBound)
            say(Severity::Error, "below-lower-bound",
                Tr::tr("%1 starts below lowerBound, so it is off the field at once. Raise it, or lower the bound."));
        else if (hasGround && depthIn(*ground, body.location, body.radius) > kSinkingTolerance * body.radius)
            say(Severity::Warning, "sunk", Tr::tr("%1 is sunk in the collision mesh. Move it out."));
        else if (hasGround && !ground->pick({body.location, -kUp}, Sides::Front))
            say(Severity::Warning, "nothing-under",
                Tr::tr("%1 has nothing under it. Move it over the collision mesh."));
    }

    void checkOverlaps() {
        for (const auto& pair : overlaps(m_scene, limits::kProblemsOfAKind)) {
            const int item = pair.second;
            const Body& fixed = m_scene.bodies[pair.first];
            const Body& body = m_scene.bodies[item];
            const Vec3 apart = body.location - fixed.location;
            const Vec3 sideways = Vec2(apart) == Vec2(0) ? Vec3(1, 0, 0) : unit({apart.x, apart.y, 0});
            const double reach = std::sqrt(std::pow(fixed.radius + body.radius + 0.01, 2) - apart.z * apart.z);
            const Vec3 place(Vec2(rounded(fixed.location + sideways * reach)), body.location.z);
            std::vector<Fix> fixes;
            if (std::isfinite(glm::length(place)))
                fixes = {fix(Tr::tr("Move %1 aside").arg(nameOfItem(item)),
                             [=](Scene& scene) { scene.bodies[item].location = place; })};
            add(Severity::Warning, "overlap",
                Tr::tr("%1 overlaps %2. Move them apart.").arg(nameOfItem(item), nameOfItem(pair.first)),
                SceneKey::Location, item, fixes);
        }
    }

    void checkStanding(const Constants& constants, const std::stop_token& stop) {
        const Result<PlayableScene> playable = PlayableScene::of(m_loaded, constants);
        if (!playable)
            return;
        Match match(*playable);
        match.run(constants.throwSeconds * std::min(1.0, kBodiesPlayedInFull / (m_scene.pinCount() + 1)),
                  [&] { return stop.stop_requested(); });
        for (int pin = 1; pin <= m_scene.pinCount(); ++pin) {
            if (match.states()[pin].fallen && !m_explained.contains(pin))
                add(Severity::Warning, "falls-unthrown",
                    Tr::tr("%1 falls off before any throw. Put it on level ground.").arg(nameOfItem(pin)),
                    SceneKey::Location, pin);
        }
    }

    std::shared_ptr<const SceneFile> m_file;
    const Scene& m_scene;
    const LoadedScene& m_loaded;
    Problems m_problems;
    QHash<QByteArray, int> m_counts;
    QSet<int> m_explained; ///< bodies whose fall needs no second message
};

} // namespace

Problems checkScene(const SceneFile& file, const LoadedScene& loaded, const Constants& constants,
                    const std::stop_token& stop) {
    return SceneChecker(file, loaded).check(constants, stop);
}

Problems checkFindings(const SceneFile& file, const Findings& findings) {
    Problems problems;
    if (!findings.complete || findings.pins != file.scene.pinCount())
        return problems;
    for (const int pin : findings.unreached) {
        const QString message =
            Tr::tr("Throws that reach %1: none found in %n.", nullptr, findings.throwsTried).arg(nameOfItem(pin));
        report(problems, warning("unreached-pin", message, file.entry(SceneKey::Location, pin).value.span, {pin}));
    }
    if (findings.pins > 0 && findings.clearing.empty() && problems.empty())
        problems.push_back(warning("not-cleared", Tr::tr("Throws that clear the scene: none found."),
                                   file.entry(SceneKey::PinCount).span()));
    return problems;
}

} // namespace triptych::bowling
