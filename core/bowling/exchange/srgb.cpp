#include "core/bowling/exchange/srgb.h"

#include <glm/gtc/color_space.hpp>

namespace triptych::bowling {

Vec3 linearFromScreen(const Vec3& screen) {
    return glm::convertSRGBToLinear(screen);
}

Vec3 screenFromLinear(const Vec3& linear) {
    // The function with no gamma has its exponent to five digits only.
    constexpr double kSrgbGamma = 2.4;
    return glm::convertLinearToSRGB(linear, kSrgbGamma);
}

} // namespace triptych::bowling
