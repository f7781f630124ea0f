#include "editor/bowling/render/shaders.h"

#include "core/text/tr.h"

#include <array>
#include <optional>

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
#ifdef SHADOWED
    onMap = placeOnMap(point, normal);
#endif
})";

// The stripes tell a back from a face that is merely pink.
constexpr const char* kShadedFragment = R"(
uniform bool tintBacks;
in vec4 ink;
out vec4 pixel;
void main() {
    float stripe = step(5, mod(gl_FragCoord.x + gl_FragCoord.y, 10));
    pixel = tintBacks && !gl_FrontFacing ? mix(ink, vec4(1, 0.15, 0.55, 1), 0.55 + 0.2 * stripe) : ink;
#ifdef SHADOWED
    pixel.rgb *= 1 - shade();
#endif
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

// The point is taken a little off its face, so that no face shades itself. Only what faces up takes a shadow, since
// all else is under its own top.
constexpr const char* kShadowVertex = R"(
#define SHADOWED
uniform mat4 toMap;
uniform float clearance;
out vec4 onMap;
vec4 placeOnMap(vec3 point, vec3 normal) {
    return vec4((toMap * vec4(point + normal * clearance, 1)).xyz * 0.5 + 0.5, 0.4 * clamp(normal.z * 3, 0, 1));
})";

constexpr const char* kShadowFragment = R"(
#define SHADOWED
uniform sampler2DShadow map;
in vec4 onMap;
float shade() { return onMap.w * (1 - textureLod(map, onMap.xyz, 0)); })";

// The floor is put at the greatest depth, so that it costs nothing where something else has been drawn.
constexpr const char* kFloorVertex = R"(
uniform mat4 matrix;
layout(location = 0) in vec3 point;
void main() {
    gl_Position = matrix * vec4(point, 1);
    gl_Position.z = gl_Position.w * 0.9999999;
    onMap = placeOnMap(point, vec3(0, 0, 1));
})";

constexpr const char* kFloorFragment = R"(
out vec4 pixel;
void main() { pixel = vec4(0, 0, 0, shade()); })";

/// Returns the log of a shader or a program, if the step that `status` names has failed.
std::optional<QString> faultOf(GLuint object, GLenum status, PFNGLGETSHADERIVPROC ask,
                               PFNGLGETSHADERINFOLOGPROC readLog) {
    GLint succeeded = 0;
    ask(object, status, &succeeded);
    if (succeeded != 0)
        return std::nullopt;
    std::array<char, 1024> log{};
    readLog(object, log.size(), nullptr, log.data());
    return QString::fromUtf8(log.data()).trimmed();
}

} // namespace

Result<GLuint> buildProgram(const Gl& gl, const QByteArray& vertex, const QByteArray& fragment,
                            const QByteArray& geometry) {
    const GLuint program = gl.createProgram();
    const std::array<std::pair<GLenum, QByteArray>, 3> stages{
        {{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, fragment}, {GL_GEOMETRY_SHADER, geometry}}};
    std::optional<QString> fault;
    for (const auto& [kind, source] : stages) {
        if (source.isEmpty() || fault)
            continue;
        const GLuint shader = gl.createShader(kind);
        const std::array sources{"#version 330 core\n", source.constData()};
        gl.shaderSource(shader, sources.size(), sources.data(), nullptr);
        gl.compileShader(shader);
        fault = faultOf(shader, GL_COMPILE_STATUS, gl.getShaderiv, gl.getShaderInfoLog);
        gl.attachShader(program, shader);
        gl.deleteShader(shader);
    }
    if (!fault) {
        gl.linkProgram(program);
        fault = faultOf(program, GL_LINK_STATUS, gl.getProgramiv, gl.getProgramInfoLog);
    }
    if (!fault)
        return program;
    gl.deleteProgram(program);
    return failure(Tr::tr("The OpenGL driver refuses a shader: %1").arg(*fault));
}

Shaders::Shaders(const Gl& gl) : m_gl(gl) {
    const QByteArray shadowVertex(kShadowVertex);
    const QByteArray shadowFragment(kShadowFragment);
    add(buildProgram(gl, kPlainVertex, kPlainFragment));
    add(buildProgram(gl, kShadedVertex, kShadedFragment));
    add(buildProgram(gl, shadowVertex + kShadedVertex, shadowFragment + kShadedFragment));
    add(buildProgram(gl, shadowVertex + kFloorVertex, shadowFragment + kFloorFragment));
    add(buildProgram(gl, kLineVertex, kPlainFragment, kLineGeometry));
    add(buildProgram(gl, kLabelVertex, kLabelFragment));
}

Shaders::~Shaders() {
    for (const GLuint program : m_programs)
        m_gl.deleteProgram(program);
}

void Shaders::add(const Result<GLuint>& program) {
    m_programs.push_back(program.value_or(0));
    if (!program && m_fault.isEmpty())
        m_fault = program.error();
}

} // namespace triptych::bowling
