#include "core/bowling/view/handle.h"

#include <QLineF>

namespace triptych::bowling {
namespace {

/// A handle is taken from this far away, which is a little more than it looks.
constexpr double kHandleReachPixels = 11;
constexpr Rgba kHandleRim{24, 24, 28, 255};

void drawHandle(const Handle& handle, const CameraView& view, Rgba rgba, Overlay& overlay) {
    const double pixel = view.pixelAt(handle.at);
    const Vec3 eyeward = view.towardEye(handle.at);
    if (handle.pivot)
        overlay.line(*handle.pivot, handle.at, faded(rgba, 170));
    const auto disc = [&](double pixels, Rgba fill) {
        overlay.cone(handle.at, handle.at + eyeward * pixel, pixels * pixel, fill);
    };
    switch (handle.way) {
    case Handle::Way::Level:
        disc(7.5, kHandleRim);
        disc(6, rgba);
        break;
    case Handle::Way::Line:
        overlay.cone(handle.at - handle.axis * 7.5 * pixel, handle.at + handle.axis * 11.0 * pixel, 8 * pixel,
                     kHandleRim);
        overlay.cone(handle.at - handle.axis * 6.0 * pixel, handle.at + handle.axis * 8.0 * pixel, 6 * pixel, rgba);
        break;
    case Handle::Way::Ring:
        disc(8, kHandleRim);
        disc(6.5, rgba);
        disc(3.5, kHandleRim);
        break;
    }
}

} // namespace

std::optional<int> handleAt(std::span<const Handle> handles, const CameraView& view, QPointF pixel) {
    std::optional<int> nearest;
    double least = kHandleReachPixels;
    for (int index = 0; index < std::ssize(handles); ++index) {
        const std::optional<QPointF> seen = view.project(handles[index].at);
        if (const double distance = seen ? QLineF(*seen, pixel).length() : kInfinity; distance < least - 1e-6) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

void drawHandles(std::span<const Handle> handles, const CameraView& view, std::optional<int> lit, Overlay& overlay) {
    // The earlier handle wins a click, so it is drawn later, on top.
    for (int index = static_cast<int>(handles.size()) - 1; index >= 0; --index)
        drawHandle(handles[index], view, lit == index ? kHoverColour : handles[index].colour, overlay);
}

} // namespace triptych::bowling
