#pragma once

namespace triptych::bowling {

/// The renderer's programs, in the current context. Attribute 0 is the point, 1 the colour, 2 a normal or a width.
struct Shaders {
    unsigned plain = 0;
    unsigned shaded = 0;
    unsigned wideLines = 0; ///< a core context draws no line wider than a pixel
    unsigned label = 0;

    Shaders();
    ~Shaders();
    Shaders(const Shaders&) = delete;
    Shaders& operator=(const Shaders&) = delete;
};

} // namespace triptych::bowling
