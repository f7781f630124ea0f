#include "core/bowling/importing/triangulation.h"

#include <algorithm>

namespace triptych::bowling {
namespace {

/// An ear is a corner whose triangle with its two neighbours lies inside the polygon. This cuts them off one by one.
class EarClipper {
public:
    explicit EarClipper(std::span<const Vec3> points) : m_points(points) {
        const int count = static_cast<int>(points.size());
        for (int corner = 0; corner < count; ++corner) {
            m_before.push_back((corner + count - 1) % count);
            m_after.push_back((corner + 1) % count);
            m_normal += glm::cross(points[corner] - points[0], points[m_after[corner]] - points[0]);
        }
        m_normal = unit(m_normal);
        for (int corner = 0; corner < count; ++corner) {
            if (!isConvex(corner))
                m_notConvex.push_back(corner);
        }
    }

    std::vector<std::array<int, 3>> run(const std::stop_token& stop) && {
        std::vector<std::array<int, 3>> triangles;
        int corner = 1;
        bool isSimple = true;
        for (size_t left = m_points.size(); left >= 3 && !stop.stop_requested(); --left) {
            if (isSimple && left > 3) {
                const std::optional<int> ear = findEar(corner);
                isSimple = ear.has_value();
                corner = ear.value_or(corner);
            }
            const int before = m_before[corner];
            const int after = m_after[corner];
            triangles.push_back({before, corner, after});
            m_after[before] = after;
            m_before[after] = before;
            std::erase(m_notConvex, corner);
            for (const int neighbour : {before, after}) {
                std::erase(m_notConvex, neighbour);
                if (!isConvex(neighbour))
                    m_notConvex.push_back(neighbour);
            }
            corner = after;
        }
        return triangles;
    }

private:
    /// Returns 1 if the way through the three corners turns as the polygon does, -1 if against it, and 0 if straight.
    int turn(int from, int through, int to) const {
        // Corners that were meant to be in line are off it by the rounding of single precision.
        constexpr double kStraightSine = 1e-6;
        const Vec3 first = m_points[through] - m_points[from];
        const Vec3 second = m_points[to] - m_points[through];
        const double area = glm::dot(glm::cross(first, second), m_normal);
        if (area * area <= kStraightSine * kStraightSine * glm::dot(first, first) * glm::dot(second, second))
            return 0;
        return area > 0 ? 1 : -1;
    }

    bool isConvex(int corner) const { return turn(m_before[corner], corner, m_after[corner]) > 0; }

    bool isEar(int corner) const {
        const int before = m_before[corner];
        const int after = m_after[corner];
        // If any corner lies in the triangle then one that is not convex does.
        return isConvex(corner) && std::ranges::none_of(m_notConvex, [&](int other) {
                   const Vec3& point = m_points[other];
                   return point != m_points[before] && point != m_points[corner] && point != m_points[after] &&
                          turn(after, before, other) >= 0 && turn(before, corner, other) >= 0 &&
                          turn(corner, after, other) >= 0;
               });
    }

    /// A corner that repeats its neighbour covers nothing, so it can always go, and it must, or it would hide a turn.
    bool isRepeated(int corner) const {
        const Vec3& after = m_points[m_after[corner]];
        return m_points[corner] == after || m_points[m_before[corner]] == after;
    }

    std::optional<int> findEar(int start) const {
        if (const auto repeated = std::ranges::find_if(m_notConvex, [this](int corner) { return isRepeated(corner); });
            repeated != m_notConvex.end())
            return *repeated;
        int corner = start;
        do {
            if (isEar(corner))
                return corner;
            corner = m_after[corner];
        } while (corner != start);
        return std::nullopt;
    }

    std::span<const Vec3> m_points;
    Vec3 m_normal{};
    std::vector<int> m_before;
    std::vector<int> m_after;
    std::vector<int> m_notConvex;
};

} // namespace

std::vector<std::array<int, 3>> triangulate(std::span<const Vec3> corners, const std::stop_token& stop) {
    return corners.size() < 3 ? std::vector<std::array<int, 3>>() : EarClipper(corners).run(stop);
}

} // namespace triptych::bowling
