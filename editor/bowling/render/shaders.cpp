#include "editor/bowling/render/shaders.h"

#include "editor/bowling/render/gl.h"
#include <QtGlobal>
#include <array>

namespace triptych::bowling {
namespace {

constexpr const char* kPlainVertex = R"(
uniform mat4 matrix;
uniform vec4 paint;
layout(location = 0) in vec3 point;
layout(location = 1) in vec4 colour;
out vec4 ink;
void main() {
    gl_Position = matrix * vec4(point, 1);
    ink = paint.a > 0 ? paint : colour;
})";

constexpr const char* kPlainFragment = R"(
in vec4 ink;
out vec4 pixel;
void main() { pixel = ink; })";

constexpr const char* kShadedVertex = R"(
uniform mat4 matrix;
uniform vec3 light;
layout(location = 0) in vec3 point;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec3 normal;
out vec4 ink;
void main() {
    gl_Position = matrix * vec4(point, 1);
    ink = vec4(colour.rgb * (light == vec3(0) ? 1 : 0.5 + 0.5 * abs(dot(normal, light))), 1);
})";

// The stripes tell a back from a face that is merely pink.
constexpr const char* kShadedFragment = R"(
uniform bool tintBacks;
in vec4 ink;
out vec4 pixel;
void main() {
    float stripe = step(5, mod(gl_FragCoord.x + gl_FragCoord.y, 10));
    pixel = tintBacks && !gl_FrontFacing ? mix(ink, vec4(1, 0.15, 0.55, 1), 0.55 + 0.2 * stripe) : ink;
})";

constexpr const char* kLineVertex = R"(
uniform mat4 matrix;
layout(location = 0) in vec3 point;
layout(location = 1) in vec4 colour;
layout(location = 2) in float width;
out vec4 endInk;
out float endWidth;
void main() {
    gl_Position = matrix * vec4(point, 1);
    endInk = colour;
    endWidth = width;
})";

constexpr const char* kLineGeometry = R"(
uniform vec2 size;
layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;
in vec4 endInk[];
in float endWidth[];
out vec4 ink;
void main() {
    vec4 ends[2] = vec4[](gl_in[0].gl_Position, gl_in[1].gl_Position);
    vec2 ahead = vec2(ends[0].z + ends[0].w, ends[1].z + ends[1].w);
    if (ahead.x < 0 && ahead.y < 0)
        return;
    if (ahead.x < 0 || ahead.y < 0)
        ends[ahead.x < 0 ? 0 : 1] = mix(ends[0], ends[1], ahead.x / (ahead.x - ahead.y));
    vec2 along = (ends[1].xy / ends[1].w - ends[0].xy / ends[0].w) * size;
    along = length(along) > 0.001 ? normalize(along) : vec2(1, 0);
    for (int corner = 0; corner < 4; ++corner) {
        vec4 end = ends[corner / 2];
        vec2 offset = along * (corner < 2 ? -1 : 1) + vec2(-along.y, along.x) * (corner % 2 == 0 ? -1 : 1);
        gl_Position = vec4(end.xy + offset * endWidth[0] / size * end.w, end.z - 0.0002 * end.w, end.w);
        ink = endInk[0];
        EmitVertex();
    }
})";

constexpr const char* kLabelVertex = R"(
uniform vec4 place;
out vec2 texel;
void main() {
    texel = vec2(gl_VertexID % 2, gl_VertexID / 2);
    gl_Position = vec4((place.xy + texel * place.zw) * vec2(2, -2) + vec2(-1, 1), 0, 1);
})";

constexpr const char* kLabelFragment = R"(
uniform sampler2D image;
in vec2 texel;
out vec4 pixel;
void main() { pixel = texture(image, texel); })";

GLuint linkProgram(const char* vertex, const char* fragment, const char* geometry = nullptr) {
    const GLuint program = glCreateProgram();
    const std::array<std::pair<GLenum, const char*>, 3> scenes{
        {{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, fragment}, {GL_GEOMETRY_SHADER, geometry}}};
    for (const auto& [kind, source] : scenes) {
        if (!source)
            continue;
        const GLuint shader = glCreateShader(kind);
        const std::array sources{"#version 330 core", source};
        glShaderSource(shader, sources.size(), sources.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        qCritical("The OpenGL driver refuses a shader: %s", log.data());
    }
    return program;
}

} // namespace

Shaders::Shaders()
    : plain(linkProgram(kPlainVertex, kPlainFragment)), shaded(linkProgram(kShadedVertex, kShadedFragment)),
      wideLines(linkProgram(kLineVertex, kPlainFragment, kLineGeometry)),
      label(linkProgram(kLabelVertex, kLabelFragment)) {}

Shaders::~Shaders() {
    for (const GLuint program : {plain, shaded, wideLines, label})
        glDeleteProgram(program);
}

} // namespace triptych::bowling
