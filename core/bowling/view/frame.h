#pragma once

#include "core/bowling/play/match.h"
#include "core/bowling/view/camera_view.h"
#include "core/bowling/view/overlay.h"

namespace triptych::bowling {

enum class Shading {
    Game,   ///< the file's colours, on the front of each face alone
    Shaded, ///< both sides, lit from the eye
    Wireframe,
};

/// A mesh at one place in a picture, with the way to draw it.
struct MeshInstance {
    MeshPtr mesh;
    Vec3 position{};
    glm::dquat turn{1, 0, 0, 0};
    double scale = 1;
    Shading shading = Shading::Game;
    bool tintBacks = false;
    Rgba wire{};       ///< of a wireframe; with no alpha, the mesh's own colours
    double radius = 0; ///< of a body, which casts a round shadow; 0 for scenery

    /// Returns whether this is a solid part of the world, which casts shadows and takes them.
    bool isScenery() const { return radius == 0 && shading != Shading::Wireframe && position == Vec3(0) && scale == 1; }
};

/// All that one picture shows, in the order that it is drawn.
struct Frame {
    CameraView view;
    Vec3 background{};
    Overlay backdrop; ///< behind everything
    std::vector<MeshInstance> instances;
    Overlay guides;                       ///< among the models
    std::shared_ptr<const Overlay> marks; ///< the same, for what is too large to make again for each picture
    Overlay onTop;
    bool shadows = false;       ///< They fall straight down, so that each shows what a thing is above.
    bool shadowsOnGrid = false; ///< The scenery's shadow falls on Z = 0 too, behind everything.

    /// Returns how many faces all the instances have.
    qsizetype faceCount() const;
};

/// Returns the world mesh and then the bodies that have not fallen. A body with no mesh is a plain sphere. Without
/// `states`, all stand at their start.
std::vector<MeshInstance> instancesOf(const LoadedScene& loaded, const BodyStates* states = nullptr);
/// Keeps the instances that are largest on the screen, if there are hundreds, and makes dots of the others.
void replaceSmallWithDots(Frame& frame);
/// Returns enough of its points to frame it by. A box round a long lane, seen at a slant, would be mostly empty.
std::vector<Vec3> outlineOf(const Mesh& mesh);
std::vector<Vec3> outlineOf(const LoadedScene& loaded);

/// Returns what the player sees before the first throw.
Frame gameFrame(const LoadedScene& loaded, QSizeF size);
/// Returns all of a scene or a mesh, seen from above and to one side.
Frame overviewFrame(const LoadedScene& loaded, QSizeF size);
Frame overviewFrame(const MeshPtr& mesh, QSizeF size);

} // namespace triptych::bowling
