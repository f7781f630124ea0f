#pragma once

#include "core/bowling/mesh/mesh_edits.h"
#include "core/bowling/play/match.h"

namespace triptych::bowling::fixtures {

/// A ball and two pins, laid out and spelt as no program would.
extern const QByteArray kScene;
/// Two faces that make a square on Z = 0, with long numbers.
extern const QByteArray kSquare;

MeshPtr meshFrom(const QByteArray& bytes);
/// The mesh after the change has gone through its text.
MeshPtr after(const MeshPtr& mesh, const MeshChange& change);
/// A floor on Z = 0 round the origin, of squares of this size.
Faces floorOf(double width, double length, double square);
Faces boxAt(const Vec3& foot, const Vec3& size);
Faces operator+(Faces first, const Faces& second);
/// The faces are its world and its collision mesh, and the first body is the ball.
LoadedScene loadedSceneOf(const Faces& ground, const std::vector<Body>& bodies);

} // namespace triptych::bowling::fixtures
