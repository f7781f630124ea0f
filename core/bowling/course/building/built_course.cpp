#include "core/bowling/course/building/built_course.h"

#include "core/bowling/course/building/bodies.h"
#include "core/bowling/course/building/footing.h"
#include "core/bowling/course/parts/placements.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "core/bowling/modelling/new_scene.h"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace triptych::bowling {
namespace {

/// A copy looks for its ground from this far above where the part's own height would put it.
constexpr double kCopyHeadroom = 2;

bool haveSameLook(const BuiltPart& one, const BuiltPart& other) {
    const auto lookOf = [](const BuiltPart& built) {
        return std::tuple(built.part.kind == PartKind::Ball, built.part.radius, built.part.colour, built.model.get());
    };
    return one.part.isBody() && other.part.isBody() && lookOf(one) == lookOf(other);
}

MeshPtr bodyMesh(const BuiltPart& built) {
    const Part& part = built.part;
    const Colour band = part.kind == PartKind::Ball ? mixed(part.colour, Colour(255), 0.7) : Colour(225, 50, 60);
    FaceSink sink{Placement(1)};
    for (const Face& face : built.model ? *built.model : bandedSphere(part.radius, part.colour, band))
        sink.unlit(face);
    return std::make_shared<const Mesh>(Mesh::ofRuns(sink.takeRuns()));
}

/// Builds in the order in which things stand on each other: fixed parts, then standing ones, and last the bodies.
class CourseBuilder {
public:
    CourseBuilder(const Course& course, const Models& models, const BuiltCourse* before)
        : m_course(course), m_models(models), m_before(before) {
        m_built.parts.resize(course.parts.size());
    }

    BuiltCourse build() && {
        // Parts that follow a track need its path before their own turn comes.
        for (int index = 0; index < m_course.partCount(); ++index) {
            if (m_course.parts[index].kind == PartKind::Track)
                m_built.parts[index].path.emplace(m_course.parts[index]);
        }
        for (const bool standing : {false, true}) {
            for (int index = 0; index < m_course.partCount(); ++index) {
                if (const Part& part = m_course.parts[index]; !part.isBody() && part.stands == standing)
                    buildFaces(index);
            }
        }
        joinMesh("world", &BuiltPart::shownRuns);
        joinMesh("collision", &BuiltPart::solidRuns);
        scene() = {.background = rounded(Vec3(m_course.background) / 255.0),
                   .textColour = rounded(Vec3(m_course.textColour) / 255.0),
                   .worldMesh = "world",
                   .collisionMesh = "collision",
                   .bodies = {}};
        addBall();
        addPins();
        const Body& ball = scene().ball();
        const Box& ground = m_built.loaded.collision()->bounds();
        scene().camera = m_course.camera.value_or(rounded(ball.location + Vec3(0, -14, 7) * ball.radius));
        scene().lowerBound =
            m_course.lowerBound.value_or(std::floor(std::min(ground.low.z, ball.location.z) - 4 * ball.radius));
        return std::move(m_built);
    }

private:
    Scene& scene() { return m_built.loaded.scene; }

    const BuiltPart* earlierVersionOf(int index) const {
        if (!m_before || m_before->parts.empty())
            return nullptr;
        const Part& part = m_course.parts[index];
        const auto isSame = [&](const BuiltPart& old) {
            return old.part.kind == part.kind && old.part.name == part.name;
        };
        if (index < std::ssize(m_before->parts) && isSame(m_before->parts[index]))
            return &m_before->parts[index];
        const auto found = std::ranges::find_if(m_before->parts, isSame);
        return found == m_before->parts.end() ? &m_before->parts[index % m_before->parts.size()] : &*found;
    }

    /// Lowers a copy onto what is under it. A ramp or a box also leans with its ground, so that it leaves no step.
    Placement standing(const Part& part, const Placement& copy, std::optional<double> below) const {
        const Vec3 place = placed(copy, {});
        const std::optional<Footing> footing = footingAt(m_built.parts, place, below, false);
        if (!footing)
            return copy;
        const bool leans = part.kind == PartKind::Ramp || part.kind == PartKind::Box;
        return glm::translate(Placement(1), footing->point) *
               glm::mat4_cast(glm::dquat(kUp, leans ? footing->normal : kUp)) * Placement(glm::dmat3(copy));
    }

    void buildFaces(int index) {
        const Part& part = m_course.parts[index];
        const std::optional<Footing> footing =
            part.stands ? footingAt(m_built.parts, part.at, part.below, false) : std::nullopt;
        const Vec3 foot = footing ? footing->point : part.anchor();
        const Placement own =
            part.hasPoints() ? Placement(1) : glm::translate(Placement(1), foot) * glm::mat4_cast(rotationOf(part));
        const bool usesTrack = part.repeat == Part::Repeat::Track || part.mirror == Part::Mirror::Track;
        std::vector<Placement> placements =
            copiesOf(part, foot, usesTrack ? nearestTrack(m_built.parts, foot, index) : nullptr);
        for (Placement& placement : placements) {
            const bool isFirst = &placement == placements.data();
            const bool hasLevel = part.below || part.repeat == Part::Repeat::Track;
            placement *= own;
            const double height = placed(placement, {}).z + kCopyHeadroom;
            if (part.stands)
                placement = standing(part, placement, isFirst || !hasLevel ? part.below : std::optional(height));
        }
        BuiltPart& built = m_built.parts[index] =
            BuiltPart::ofFaces(part, std::move(placements), m_models, earlierVersionOf(index), m_facesLeft);
        built.support = footing ? footing->part : -1;
        m_facesLeft -= std::max<qsizetype>(built.mesh->faceCount(), faceCountOf(built.solidRuns()));
    }

    /// A mesh with the same faces stays the same object, so that the play-test and the judge go on undisturbed.
    void joinMesh(const QString& name, Runs (BuiltPart::*runsOf)() const) {
        Runs all;
        for (const BuiltPart& part : m_built.parts) {
            const Runs runs = (part.*runsOf)();
            all.insert(all.end(), runs.begin(), runs.end());
        }
        const MeshPtr old = m_before ? m_before->loaded.mesh(name) : nullptr;
        const bool same = old && std::ranges::equal(old->parts(), all, {}, &Mesh::Part::run);
        m_built.loaded.meshes[name].mesh = same ? old : std::make_shared<const Mesh>(Mesh::ofRuns(all));
    }

    /// Returns the name of the mesh that these bodies are drawn with. Bodies that look alike share one.
    QString meshFor(const BuiltPart& built) {
        const auto isAlike = [&](const BuiltPart& other) {
            return !other.bodies.empty() && haveSameLook(built, other);
        };
        if (const auto found = std::ranges::find_if(m_built.parts, isAlike); found != m_built.parts.end())
            return found->bodies.front().mesh;
        const QString name = built.part.kind == PartKind::Ball ? "ball"
                             : ++m_pinMeshes == 1              ? "pin"
                                                               : "pin" + QString::number(m_pinMeshes);
        MeshPtr& mesh = m_built.loaded.meshes[name].mesh;
        if (m_before) {
            if (const auto old = std::ranges::find_if(m_before->parts, isAlike); old != m_before->parts.end())
                mesh = m_before->loaded.mesh(old->bodies.front().mesh);
        }
        if (!mesh)
            mesh = bodyMesh(built);
        return name;
    }

    /// `index` is -1 for the ball of a course that has none.
    void addBodies(const Part& part, int index) {
        const Vec3 ball = scene().bodies.empty() ? Vec3() : scene().ball().location;
        BuiltPart built =
            builtBodies(part, m_built.parts, *m_built.loaded.collision(), ball, limits::kPins - scene().pinCount());
        built.model = m_models.facesOf(part);
        const QString mesh = built.bodies.empty() ? QString() : meshFor(built);
        for (Body& body : built.bodies) {
            body.mesh = mesh;
            scene().bodies.push_back(body);
            m_built.partOfBody.push_back(index);
        }
        if (index >= 0)
            m_built.parts[index] = std::move(built);
    }

    void addBall() {
        for (int index = 0; index < m_course.partCount(); ++index) {
            const Part& part = m_course.parts[index];
            if (part.kind == PartKind::Ball && scene().bodies.empty())
                addBodies(part, index);
            else if (part.kind == PartKind::Ball)
                m_built.parts[index] = {.part = part, .placements = {placementAt(part.at, 0)}};
        }
        if (!scene().bodies.empty())
            return;
        const auto track =
            std::ranges::find_if(m_built.parts, [](const BuiltPart& part) { return part.path.has_value(); });
        addBodies(ballFor(track == m_built.parts.end() ? nullptr : &*track->path), -1);
    }

    void addPins() {
        for (int index = 0; index < m_course.partCount(); ++index) {
            if (const Part& part = m_course.parts[index]; part.isBody() && part.kind != PartKind::Ball)
                addBodies(part, index);
        }
    }

    const Course& m_course;
    const Models& m_models;
    const BuiltCourse* m_before;
    BuiltCourse m_built;
    qsizetype m_facesLeft = limits::kFaces;
    int m_pinMeshes = 0;
};

} // namespace

BuiltCourse BuiltCourse::of(const Course& course, const Models& models, const BuiltCourse* before) {
    return CourseBuilder(course, models, before).build();
}

MeshPtr BuiltCourse::meshOfParts(const std::function<bool(int)>& wanted) const {
    Runs runs;
    for (int index = 0; index < std::ssize(parts); ++index) {
        if (wanted(index))
            std::ranges::transform(parts[index].mesh->parts(), std::back_inserter(runs), &Mesh::Part::run);
    }
    return std::make_shared<const Mesh>(Mesh::ofRuns(runs));
}

} // namespace triptych::bowling
