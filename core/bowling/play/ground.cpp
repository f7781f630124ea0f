#include "core/bowling/play/ground.h"

#include "core/bowling/play/ground_shape.h"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btConvexConcaveCollisionAlgorithm.h>

namespace triptych::bowling {
namespace {

/// A body this near counts as touching, so that one at rest keeps its contact.
constexpr double kSkin = 1e-3;

class SphereOnGround : public btCollisionAlgorithm {
public:
    SphereOnGround(const btCollisionAlgorithmConstructionInfo& info, const btCollisionObject* sphere,
                   const btCollisionObject* ground)
        : btCollisionAlgorithm(info), m_sphere(sphere),
          m_mesh(static_cast<const GroundShape*>(ground->getCollisionShape())->mesh()),
          m_manifold(m_dispatcher->getNewManifold(sphere, ground)) {}
    ~SphereOnGround() override { m_dispatcher->releaseManifold(m_manifold); }
    Q_DISABLE_COPY_MOVE(SphereOnGround)

    void processCollision(const btCollisionObjectWrapper* /*first*/, const btCollisionObjectWrapper* /*second*/,
                          const btDispatcherInfo& /*info*/, btManifoldResult* result) override {
        const Vec3 centre = fromBullet(m_sphere->getWorldTransform().getOrigin());
        const double radius = static_cast<const btSphereShape*>(m_sphere->getCollisionShape())->getRadius();
        findTouches(centre, radius + kSkin);
        m_manifold->clearManifold();
        result->setPersistentManifold(m_manifold);
        size_t kept = 0;
        for (const Touch touch : m_touches) {
            // A point on or behind a deeper one's tangent plane is only the edge of a neighbouring face.
            const auto hides = [&](const Touch& deeper) {
                return glm::dot(touch.point - deeper.point, deeper.normal) < 1e-6;
            };
            if (kept == MANIFOLD_CACHE_SIZE || std::any_of(m_touches.begin(), m_touches.begin() + kept, hides))
                continue;
            m_touches[kept++] = touch;
            result->addContactPoint(toBullet(touch.normal), toBullet(touch.point),
                                    std::min(touch.distance - radius, 0.0));
        }
    }

    btScalar calculateTimeOfImpact(btCollisionObject* /*first*/, btCollisionObject* /*second*/,
                                   const btDispatcherInfo& /*info*/, btManifoldResult* /*result*/) override {
        return 1;
    }
    void getAllContactManifolds(btManifoldArray& manifolds) override { manifolds.push_back(m_manifold); }

private:
    struct NearFace {
        int index = 0;
        const Face* face = nullptr;
        Box bounds;
        Vec3 outward{};
    };
    struct Touch {
        double distance = 0;
        int face = 0;
        Vec3 point{};
        Vec3 normal{};
    };

    /// Keeps the faces round the body, and asks the mesh again only when the body has left them.
    void gather(const Box& reach) {
        if (m_gathered.holds(reach))
            return;
        m_gathered = Box::around(reach.centre(), reach.size().x);
        m_near.clear();
        m_mesh.forEachFaceNear(m_gathered, [&](int index, const Face& face) {
            const Box bounds = face.bounds();
            if (!bounds.meets(m_gathered) || !face.hasArea())
                return;
            // The game collides by NORM, so that says which side is solid.
            const Vec3 across = unit(face.winding());
            m_near.push_back({index, &face, bounds, glm::dot(across, face.normal) < 0 ? -across : across});
        });
    }

    /// Deepest first.
    void findTouches(const Vec3& centre, double reach) {
        const Box box = Box::around(centre, reach);
        gather(box);
        m_touches.clear();
        for (const NearFace& nearby : m_near) {
            const Vec3 gap = centre - glm::clamp(centre, nearby.bounds.low, nearby.bounds.high);
            if (glm::dot(gap, gap) > reach * reach)
                continue;
            const double height = glm::dot(centre - nearby.face->points[0], nearby.outward);
            if (height < 0 || height > reach)
                continue;
            const Vec3 point = nearby.face->closestTo(centre);
            const double distance = glm::distance(centre, point);
            if (distance <= reach)
                m_touches.push_back({distance, nearby.index, point,
                                     distance - height < 1e-12 ? nearby.outward : (centre - point) / distance});
        }
        std::ranges::sort(m_touches, {}, [](const Touch& touch) { return std::pair(touch.distance, touch.face); });
    }

    const btCollisionObject* m_sphere;
    const Mesh& m_mesh;
    btPersistentManifold* m_manifold;
    Box m_gathered;
    std::vector<NearFace> m_near;
    std::vector<Touch> m_touches;
};

struct SphereOnGroundMaker : btCollisionAlgorithmCreateFunc {
    btCollisionAlgorithm* CreateCollisionAlgorithm(btCollisionAlgorithmConstructionInfo& info,
                                                   const btCollisionObjectWrapper* first,
                                                   const btCollisionObjectWrapper* second) override {
        if (first->getCollisionShape()->isConcave())
            std::swap(first, second);
        void* memory = info.m_dispatcher1->allocateCollisionAlgorithm(sizeof(SphereOnGround));
        return new (memory) SphereOnGround(info, first->getCollisionObject(), second->getCollisionObject());
    }
};

} // namespace

btRigidBody& addGround(physics::World& world, MeshPtr mesh) {
    // Bullet hands out slots that fit its own algorithms, whatever size is asked for.
    static_assert(sizeof(SphereOnGround) <= sizeof(btConvexConcaveCollisionAlgorithm));
    static SphereOnGroundMaker maker;
    world.dispatcher().registerCollisionCreateFunc(SPHERE_SHAPE_PROXYTYPE, CUSTOM_CONCAVE_SHAPE_TYPE, &maker);
    world.dispatcher().registerCollisionCreateFunc(CUSTOM_CONCAVE_SHAPE_TYPE, SPHERE_SHAPE_PROXYTYPE, &maker);
    return world.add(std::make_shared<GroundShape>(std::move(mesh)), 0, {0, 0, 0});
}

} // namespace triptych::bowling
