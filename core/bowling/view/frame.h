#pragma once

#include "core/bowling/play/match.h"
#include "core/bowling/view/camera.h"
#include "core/bowling/view/sketch.h"

namespace triptych::bowling {

enum class Look {
    Game,   ///< the file's colours, on the front of each face alone
    Shaded, ///< both sides, lit from the eye
    Wireframe,
};

struct Model {
    MeshPtr mesh;
    Vec3 position{};
    glm::dquat turn{1, 0, 0, 0};
    double scale = 1;
    Look look = Look::Game;
    bool tintBacks = false;
    Ink wire{}; ///< of a wireframe; with no alpha, the mesh's own colours
};

/// All that one picture shows, in the order that it is drawn.
struct Frame {
    View view;
    Vec3 background{};
    Sketch backdrop; ///< behind everything
    std::vector<Model> models;
    Sketch guides;                       ///< among the models
    std::shared_ptr<const Sketch> marks; ///< the same, for what is too large to make again for each picture
    Sketch onTop;

    qsizetype faceCount() const;
};

/// The world and the bodies. A body with no mesh is a plain sphere. Without `standing`, all stand at their start.
std::vector<Model> modelsOf(const Stage& stage, const Standing* standing = nullptr);
/// Among thousands of pins, keeps the largest models on screen, and turns the others into dots of their colour.
void thinOut(Frame& frame);
/// Enough of its points to frame it by: a box round a long lane would be mostly air.
std::vector<Vec3> outlineOf(const Mesh& mesh);
std::vector<Vec3> outlineOf(const Stage& stage);

/// What the player sees before the first throw.
Frame gameFrame(const Stage& stage, QSizeF size);
/// All of a scene or a mesh, from above and to one side.
Frame overviewFrame(const Stage& stage, QSizeF size);
Frame overviewFrame(const MeshPtr& mesh, QSizeF size);

} // namespace triptych::bowling
