#include "editor/bowling/render/renderer.h"

#include "editor/bowling/render/gl.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace triptych::bowling {
namespace {

void useProgram(GLuint program, const glm::dmat4& matrix, Rgba paint = {}) {
    const glm::mat4 single(matrix);
    const glm::vec4 colour = glm::vec4(paint) / 255.0F;
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "matrix"), 1, GL_FALSE, &single[0].x);
    glUniform4fv(glGetUniformLocation(program, "paint"), 1, &colour.x);
}

void setEnabled(GLenum feature, bool on) {
    if (on)
        glEnable(feature);
    else
        glDisable(feature);
}

} // namespace

void Renderer::draw(const Frame& frame, const std::vector<Label>& labels, const Target& target) {
    if (target.smooth && (!m_multisampled || m_multisampled->size() != target.pixels)) {
        m_multisampled.emplace(target.pixels, 4);
        m_resolved.emplace(target.pixels, 0);
    }
    const bool smooth = target.smooth && m_multisampled->isComplete();
    glBindFramebuffer(GL_FRAMEBUFFER, smooth ? m_multisampled->id() : target.framebuffer);
    glViewport(0, 0, target.pixels.width(), target.pixels.height());
    drawWorld(frame);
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

void Renderer::drawWorld(const Frame& frame) {
    const glm::vec3 background(frame.background);
    glDepthMask(GL_TRUE);
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthFunc(GL_LEQUAL);
    glPolygonOffset(1, 2);

    glDisable(GL_DEPTH_TEST);
    drawOverlay(frame.backdrop, frame.view);
    glEnable(GL_DEPTH_TEST);
    for (const MeshInstance& instance : frame.instances)
        drawInstance(instance, frame.view);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDepthMask(GL_FALSE);
    drawOverlay(frame.guides, frame.view);
    if (frame.marks)
        drawOverlay(*frame.marks, frame.view);
    glDisable(GL_DEPTH_TEST);
    drawOverlay(frame.onTop, frame.view);
}

void Renderer::drawInstance(const MeshInstance& instance, const CameraView& view) {
    const bool wire = instance.shading == Shading::Wireframe;
    const bool plain = wire || (instance.shading == Shading::Game && !instance.tintBacks);
    const glm::dmat4 placed = glm::translate(view.matrix(), instance.position) * glm::mat4_cast(instance.turn);
    const GLuint program = plain ? m_shaders.plain : m_shaders.shaded;
    useProgram(program, glm::scale(placed, Vec3(instance.scale)), wire ? instance.wire : Rgba());
    if (!plain) {
        const Camera& camera = view.camera();
        const Vec3 light =
            glm::conjugate(instance.turn) * unit(camera.up() * 0.6 - camera.forward() - camera.right() * 0.3);
        const glm::vec3 single(instance.shading == Shading::Shaded ? light : Vec3(0));
        glUniform3fv(glGetUniformLocation(program, "light"), 1, &single.x);
        glUniform1i(glGetUniformLocation(program, "tintBacks"), instance.tintBacks ? 1 : 0);
    }
    setEnabled(GL_CULL_FACE, plain && !wire);
    setEnabled(GL_BLEND, wire);
    // Faces give way a little, so that lines and marks on them are seen.
    setEnabled(GL_POLYGON_OFFSET_FILL, !wire);
    glPolygonMode(GL_FRONT_AND_BACK, wire ? GL_LINE : GL_FILL);
    drawRuns(*instance.mesh);
}

void Renderer::drawRuns(const Mesh& mesh) {
    for (const Mesh::Part& part : mesh.parts()) {
        RunBuffer& buffer = m_runs[part.run.get()];
        if (!buffer.run) {
            buffer.run = part.run;
            buffer.vertices.fill(part.run->faces);
        }
        buffer.used = true;
        buffer.vertices.draw(GL_TRIANGLES);
    }
}

void Renderer::drawOverlay(const Overlay& overlay, const CameraView& view) {
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    const auto drawList = [&](const std::vector<Overlay::Vertex>& vertices, GLuint program, GLenum mode) {
        if (vertices.empty())
            return;
        useProgram(program, view.matrix());
        glUniform2f(glGetUniformLocation(program, "size"), static_cast<float>(view.size().width()),
                    static_cast<float>(view.size().height()));
        m_stream.fill(vertices);
        m_stream.draw(mode);
    };
    drawList(overlay.triangles, m_shaders.plain, GL_TRIANGLES);
    drawList(overlay.hairlines, m_shaders.plain, GL_LINES);
    drawList(overlay.lines, m_shaders.wideLines, GL_LINES);
}

void Renderer::drawLabel(const Label& label, QSizeF size) {
    const QImage image = label.image.convertToFormat(QImage::Format_RGBA8888);
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.constBits());
    const QSizeF extent = image.deviceIndependentSize();
    const glm::vec4 place(glm::dvec4(label.topLeft.x(), label.topLeft.y(), extent.width(), extent.height()) /
                          glm::dvec4(size.width(), size.height(), size.width(), size.height()));
    glUseProgram(m_shaders.label);
    glUniform4fv(glGetUniformLocation(m_shaders.label, "place"), 1, &place.x);
    m_stream.bind();
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDeleteTextures(1, &texture);
}

} // namespace triptych::bowling
