#pragma once

#include "core/text/result.h"
#include "editor/bowling/render/gl.h"

namespace triptych::bowling {

/// Compiles and links a program of GLSL 3.30 in the current context. Fails with the driver's own words.
Result<GLuint> buildProgram(const Gl& gl, const QByteArray& vertex, const QByteArray& fragment,
                            const QByteArray& geometry = {});

/// The renderer's programs, in the current context. Attribute 0 is the point, 1 the colour, 2 a normal or a width.
class Shaders {
public:
    enum Name {
        Plain,
        Shaded,
        Shadowed,    ///< This is Shaded, and darker where the shadow map has something above.
        FloorShadow, ///< This draws the shadow alone, for the grid.
        WideLines,   ///< A core context draws no line wider than a pixel.
        Label,
    };

    explicit Shaders(const Gl& gl);
    ~Shaders();
    Q_DISABLE_COPY_MOVE(Shaders)

    GLuint operator[](Name name) const { return m_programs[name]; }
    /// Returns why the driver refused a program, or an empty string if it took them all.
    const QString& fault() const { return m_fault; }

private:
    void add(const Result<GLuint>& program);

    const Gl& m_gl;
    std::vector<GLuint> m_programs;
    QString m_fault;
};

} // namespace triptych::bowling
