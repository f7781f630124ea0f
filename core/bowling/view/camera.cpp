#include "core/bowling/view/camera.h"

#include <QLocale>
#include <QStringList>
#include <glm/mat3x3.hpp>
#include <glm/trigonometric.hpp>

namespace triptych::bowling {
namespace {

/// Half the height of the picture at a distance of 1: a field of view of about 45 degrees.
constexpr double kHalfHeight = 0.414;
/// The camera comes no nearer than the radius of the smallest body that can be played.
constexpr double kNearestTarget = 0.01;

} // namespace

Vec2 halfPicture(QSizeF size) {
    return Vec2(size.width(), size.height()) * kHalfHeight / std::min(size.width(), size.height());
}

Camera Camera::lookingAt(const Vec3& target, const Vec3& eye) {
    const Vec3 line = target - eye;
    return {target, glm::degrees(std::atan2(line.x, line.y)),
            glm::degrees(std::atan2(line.z, std::hypot(line.x, line.y))),
            std::clamp(glm::length(line), kNearestTarget, kFarthestTarget)};
}

std::optional<Camera> Camera::fromText(const QString& text) {
    std::vector<double> numbers;
    for (const QString& word : text.split(' ')) {
        bool isNumber = false;
        if (!(std::abs(numbers.emplace_back(word.toDouble(&isNumber))) <= kFarthestTarget) || !isNumber)
            return std::nullopt;
    }
    if (numbers.size() != 7 || std::abs(numbers[4]) > 90 || numbers[5] < kNearestTarget)
        return std::nullopt;
    return Camera{{numbers[0], numbers[1], numbers[2]}, numbers[3], numbers[4], numbers[5], numbers[6] != 0};
}

QString Camera::toText() const {
    QStringList words;
    for (const double number : {target.x, target.y, target.z, heading, pitch, distance, perspective ? 1.0 : 0.0})
        words << QString::number(number, 'g', QLocale::FloatingPointShortest);
    return words.join(' ');
}

Vec3 Camera::forward() const {
    const double level = std::cos(glm::radians(pitch));
    return {std::sin(glm::radians(heading)) * level, std::cos(glm::radians(heading)) * level,
            std::sin(glm::radians(pitch))};
}

Vec3 Camera::right() const {
    return {std::cos(glm::radians(heading)), -std::sin(glm::radians(heading)), 0};
}

void Camera::orbit(double degreesRight, double degreesUp) {
    heading = std::remainder(heading + degreesRight, 360);
    pitch = std::clamp(pitch + degreesUp, -90.0, 90.0);
    perspective = true;
}

void Camera::lookAround(double degreesRight, double degreesUp) {
    const Vec3 from = eye();
    orbit(degreesRight, degreesUp);
    target = from + forward() * distance;
}

void Camera::zoom(double factor, const Vec3& point) {
    const double wanted = std::clamp(distance / factor, kNearestTarget, kFarthestTarget);
    target = point + (target - point) * (wanted / distance);
    distance = wanted;
}

void Camera::lookFrom(Side side) {
    heading = side == Side::Right ? -90 : 0;
    pitch = side == Side::Top ? -90 : 0;
    perspective = false;
}

void Camera::frame(const std::vector<Vec3>& points, QSizeF size) {
    Box box;
    for (const Vec3& point : points)
        box.add(point);
    if (box.isEmpty() || !Box::around({}, kFarthestTarget).holds(box))
        return;
    const Vec2 half = halfPicture(size.expandedTo({1, 1})) * 0.9;
    target = box.centre();
    // What is near looks larger, so the middle of the points is not the picture's. Each round slides it closer to that.
    for (int round = 0; round < 4; ++round) {
        distance = box.size() == Vec3(0) ? 5 : kNearestTarget;
        for (const Vec3& point : points) {
            const Vec3 arm = point - target;
            const double needed =
                std::max(std::abs(glm::dot(arm, right())) / half.x, std::abs(glm::dot(arm, up())) / half.y);
            distance = std::max(distance, perspective ? needed + kNearestTarget - glm::dot(arm, forward()) : needed);
        }
        Box seen;
        for (const Vec3& point : points)
            seen.add((point - eye()) / glm::dot(point - eye(), forward()) * glm::dmat3(right(), up(), forward()));
        if (perspective && round < 3)
            target += (right() * seen.centre().x + up() * seen.centre().y) * distance * 0.7;
    }
}

} // namespace triptych::bowling
