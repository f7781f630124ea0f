#pragma once

#include "core/bowling/course/json/json_node.h"
#include "core/bowling/course/model/part.h"

/// A landscape's "heights" are rows of numbers. Its "paint" is a text for each row, with a colour or "-" for each
/// point.
namespace triptych::bowling {

/// Reads a landscape's terrain from its object. What cannot be read is flat or unpainted, and is added to `problems`.
Terrain readTerrain(const JsonNode& part, Problems& problems);
/// Returns the part's object, which says `before`, with the rows that differ in `after` written anew.
QByteArray withTerrain(QByteArray part, const Terrain& before, const Terrain& after, const QByteArray& lead);

} // namespace triptych::bowling
