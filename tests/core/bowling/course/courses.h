#pragma once

#include "core/bowling/course/building/game_files.h"

namespace triptych::bowling::courses {

/// A winding, banked lane with rails, a ball and a rack, in the least that a course can say.
extern const QByteArray kLeast;

/// Returns the text of a course with these parts, which are JSON objects with commas between them.
QByteArray textOf(const QByteArray& parts);
LoadedCourse load(const QByteArray& text, const QString& path = {});
BuiltCourse build(const QByteArray& parts);
/// Returns the codes of all the problems of a course with these parts.
QStringList problemsOf(const QByteArray& parts);
/// Returns the height of the highest face of the collision mesh at this place, or none.
std::optional<double> groundAt(const BuiltCourse& built, const Vec2& place);
/// Returns whether each edge of the mesh is run along as often in one direction as in the other.
bool isClosed(const Mesh& mesh);

} // namespace triptych::bowling::courses
