#include "editor/bowling/render/renderer.h"

#include "core/bowling/view/shadows.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace triptych::bowling {
namespace {

/// Drawing more faces than this a second time, for the shadow map, would be felt in each step of a drag.
constexpr int kMostFacesShadedInAHurry = 15'000;

} // namespace

Renderer::RunBuffer::RunBuffer(const Gl& gl, std::shared_ptr<const FaceRun> faces)
    : run(std::move(faces)), vertices(gl) {
    vertices.fill(run->faces);
}

bool Renderer::isInSoftware() const {
    return QByteArray(reinterpret_cast<const char*>(m_gl.getString(GL_RENDERER))).contains("llvmpipe");
}

GLuint Renderer::useProgram(Shaders::Name name, const glm::dmat4& matrix, Rgba paint) {
    const GLuint program = m_shaders[name];
    const glm::mat4 single(matrix);
    const glm::vec4 colour = glm::vec4(paint) / 255.0F;
    m_gl.useProgram(program);
    m_gl.uniformMatrix4fv(m_gl.getUniformLocation(program, "matrix"), 1, GL_FALSE, &single[0].x);
    m_gl.uniform4fv(m_gl.getUniformLocation(program, "paint"), 1, &colour.x);
    if (name == Shaders::Shadowed || name == Shaders::FloorShadow) {
        const glm::mat4 toMap(m_shadowMap->matrix());
        m_gl.uniformMatrix4fv(m_gl.getUniformLocation(program, "toMap"), 1, GL_FALSE, &toMap[0].x);
        m_gl.uniform1f(m_gl.getUniformLocation(program, "clearance"), static_cast<float>(m_shadowMap->clearance()));
        m_gl.uniform1i(m_gl.getUniformLocation(program, "map"), ShadowMap::kUnit);
    }
    return program;
}

void Renderer::setEnabled(GLenum feature, bool on) const {
    (on ? m_gl.enable : m_gl.disable)(feature);
}

bool Renderer::updateShadowMap(const Frame& frame, bool hurried) {
    const std::vector<MeshPtr> scenery = frame.shadows ? shadingScenery(frame) : std::vector<MeshPtr>();
    qsizetype faces = 0;
    for (const MeshPtr& mesh : scenery)
        faces += mesh->faceCount();
    if (faces == 0 || (hurried && faces > kMostFacesShadedInAHurry && !(m_shadowMap && m_shadowMap->isOf(scenery))))
        return false;
    if (!m_shadowMap)
        m_shadowMap.emplace(m_gl);
    m_shadowMap->update(scenery, [this](const Mesh& mesh) {
        useProgram(Shaders::Plain, m_shadowMap->matrix());
        drawRuns(mesh);
    });
    return true;
}

void Renderer::drawFloorShadow(const CameraView& view) {
    const Box& box = m_shadowMap->box();
    Overlay floor;
    floor.quad({{{box.low.x, box.low.y, 0},
                 {box.high.x, box.low.y, 0},
                 {box.high.x, box.high.y, 0},
                 {box.low.x, box.high.y, 0}}},
               {});
    m_gl.disable(GL_CULL_FACE);
    m_gl.enable(GL_BLEND);
    useProgram(Shaders::FloorShadow, view.matrix());
    m_stream.fill(floor.triangles);
    m_stream.draw(GL_TRIANGLES);
}

void Renderer::draw(const Frame& frame, const std::vector<Label>& labels, const Target& target) {
    m_gl.depthFunc(GL_LEQUAL);
    m_gl.polygonOffset(1, 2);
    const bool shadowed = updateShadowMap(frame, target.hurried);
    if (target.smooth && (!m_multisampled || m_multisampled->size() != target.pixels)) {
        m_multisampled.emplace(m_gl, target.pixels, 4);
        m_resolved.emplace(m_gl, target.pixels, 0);
    }
    const bool smooth = target.smooth && m_multisampled->isComplete();
    m_gl.bindFramebuffer(GL_FRAMEBUFFER, smooth ? m_multisampled->id() : target.framebuffer);
    m_gl.viewport(0, 0, target.pixels.width(), target.pixels.height());
    drawWorld(frame, shadowed);
    if (smooth) {
        // Samples can be resolved only into the same format, and a window's is not ours to choose.
        m_multisampled->copyTo(m_resolved->id());
        m_resolved->copyTo(target.framebuffer);
    }
    for (const Label& label : labels)
        drawLabel(label, frame.view.size());

    std::erase_if(m_runs, [](const auto& entry) { return !entry.second.used; });
    for (auto& entry : m_runs)
        entry.second.used = false;
}

void Renderer::drawWorld(const Frame& frame, bool shadowed) {
    const glm::vec3 background(frame.background);
    m_gl.depthMask(GL_TRUE);
    m_gl.clearColor(background.r, background.g, background.b, 1);
    m_gl.clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    m_gl.blendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

    m_gl.disable(GL_DEPTH_TEST);
    drawOverlay(frame.backdrop, frame.view);
    m_gl.enable(GL_DEPTH_TEST);
    for (const MeshInstance& instance : frame.instances)
        drawInstance(instance, frame.view, shadowed && instance.isScenery());
    m_gl.polygonMode(GL_FRONT_AND_BACK, GL_FILL);
    m_gl.disable(GL_POLYGON_OFFSET_FILL);
    m_gl.depthMask(GL_FALSE);
    if (shadowed && frame.shadowsOnGrid)
        drawFloorShadow(frame.view);
    if (frame.shadows)
        drawOverlay(bodyShadows(frame), frame.view);
    drawOverlay(frame.guides, frame.view);
    if (frame.marks)
        drawOverlay(*frame.marks, frame.view);
    m_gl.disable(GL_DEPTH_TEST);
    drawOverlay(frame.onTop, frame.view);
}

void Renderer::drawInstance(const MeshInstance& instance, const CameraView& view, bool shadowed) {
    const bool wire = instance.shading == Shading::Wireframe;
    const bool plain = wire || (instance.shading == Shading::Game && !instance.tintBacks);
    const glm::dmat4 placed = glm::translate(view.matrix(), instance.position) * glm::mat4_cast(instance.turn);
    const Shaders::Name name = shadowed ? Shaders::Shadowed : (plain ? Shaders::Plain : Shaders::Shaded);
    const GLuint program = useProgram(name, glm::scale(placed, Vec3(instance.scale)), wire ? instance.wire : Rgba());
    if (name != Shaders::Plain) {
        const Camera& camera = view.camera();
        const Vec3 light =
            glm::conjugate(instance.turn) * unit(camera.up() * 0.6 - camera.forward() - camera.right() * 0.3);
        const glm::vec3 single(instance.shading == Shading::Shaded ? light : Vec3(0));
        m_gl.uniform3fv(m_gl.getUniformLocation(program, "light"), 1, &single.x);
        m_gl.uniform1i(m_gl.getUniformLocation(program, "tintBacks"), instance.tintBacks ? 1 : 0);
    }
    setEnabled(GL_CULL_FACE, plain && !wire);
    setEnabled(GL_BLEND, wire);
    // Faces give way a little, so that lines and marks on them are seen.
    setEnabled(GL_POLYGON_OFFSET_FILL, !wire);
    m_gl.polygonMode(GL_FRONT_AND_BACK, wire ? GL_LINE : GL_FILL);
    drawRuns(*instance.mesh);
}

void Renderer::drawRuns(const Mesh& mesh) {
    for (const Mesh::Part& part : mesh.parts()) {
        RunBuffer& buffer = m_runs.try_emplace(part.run.get(), m_gl, part.run).first->second;
        buffer.used = true;
        buffer.vertices.draw(GL_TRIANGLES);
    }
}

void Renderer::drawOverlay(const Overlay& overlay, const CameraView& view) {
    m_gl.disable(GL_CULL_FACE);
    m_gl.enable(GL_BLEND);
    const auto drawList = [&](const std::vector<Overlay::Vertex>& vertices, Shaders::Name name, GLenum mode) {
        if (vertices.empty())
            return;
        const GLuint program = useProgram(name, view.matrix());
        m_gl.uniform2f(m_gl.getUniformLocation(program, "size"), static_cast<float>(view.size().width()),
                       static_cast<float>(view.size().height()));
        m_stream.fill(vertices);
        m_stream.draw(mode);
    };
    drawList(overlay.triangles, Shaders::Plain, GL_TRIANGLES);
    drawList(overlay.hairlines, Shaders::Plain, GL_LINES);
    drawList(overlay.lines, Shaders::WideLines, GL_LINES);
}

void Renderer::drawLabel(const Label& label, QSizeF size) {
    const QImage image = label.image.convertToFormat(QImage::Format_RGBA8888);
    GLuint texture = 0;
    m_gl.genTextures(1, &texture);
    m_gl.bindTexture(GL_TEXTURE_2D, texture);
    m_gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    m_gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    m_gl.texImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                    image.constBits());
    const QSizeF extent = image.deviceIndependentSize();
    const glm::vec4 place(glm::dvec4(label.topLeft.x(), label.topLeft.y(), extent.width(), extent.height()) /
                          glm::dvec4(size.width(), size.height(), size.width(), size.height()));
    m_gl.useProgram(m_shaders[Shaders::Label]);
    m_gl.uniform4fv(m_gl.getUniformLocation(m_shaders[Shaders::Label], "place"), 1, &place.x);
    m_stream.bind();
    m_gl.drawArrays(GL_TRIANGLE_STRIP, 0, 4);
    m_gl.deleteTextures(1, &texture);
}

} // namespace triptych::bowling
