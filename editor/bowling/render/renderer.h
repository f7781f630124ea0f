#pragma once

#include "core/bowling/view/frame.h"
#include "editor/bowling/render/framebuffer.h"
#include "editor/bowling/render/shaders.h"
#include "editor/bowling/render/shadow_map.h"
#include "editor/bowling/render/vertex_buffer.h"

#include <QImage>
#include <unordered_map>

namespace triptych::bowling {

/// Text or a gauge over the picture, painted with QPainter.
struct Label {
    QImage image;
    QPointF topLeft;
};

/// Draws frames with OpenGL 3.3. Its context must be current when it is made, used and destroyed.
class Renderer {
public:
    struct Target {
        unsigned framebuffer = 0;
        QSize pixels;
        bool smooth = false;  ///< multisampling, which costs a software driver 2.5 times the time
        bool hurried = false; ///< A large mesh that has just changed then does without its own shadows.
    };

    explicit Renderer(Gl gl) : m_gl(std::move(gl)) {}

    /// Returns why nothing can be drawn, or an empty string if all is well.
    const QString& fault() const { return m_shaders.fault(); }
    /// Returns whether the driver draws with the processor alone.
    bool isInSoftware() const;
    /// Draws the frame into the target, and then the labels over it.
    void draw(const Frame& frame, const std::vector<Label>& labels, const Target& target);

private:
    struct RunBuffer {
        RunBuffer(const Gl& gl, std::shared_ptr<const FaceRun> faces);

        std::shared_ptr<const FaceRun> run; ///< held, so that no other run can come to have its address
        VertexBuffer vertices;
        bool used = false;
    };

    GLuint useProgram(Shaders::Name name, const glm::dmat4& matrix, Rgba paint = {});
    void setEnabled(GLenum feature, bool on) const;
    bool updateShadowMap(const Frame& frame, bool hurried);
    void drawFloorShadow(const CameraView& view);
    void drawWorld(const Frame& frame, bool shadowed);
    void drawInstance(const MeshInstance& instance, const CameraView& view, bool shadowed);
    void drawRuns(const Mesh& mesh);
    void drawOverlay(const Overlay& overlay, const CameraView& view);
    void drawLabel(const Label& label, QSizeF size);

    Gl m_gl;
    Shaders m_shaders{m_gl};
    /// An edit makes a few new runs, and only those go to the driver again.
    std::unordered_map<const FaceRun*, RunBuffer> m_runs;
    VertexBuffer m_stream{m_gl};
    std::optional<ShadowMap> m_shadowMap;
    std::optional<Framebuffer> m_multisampled;
    std::optional<Framebuffer> m_resolved;
};

} // namespace triptych::bowling
