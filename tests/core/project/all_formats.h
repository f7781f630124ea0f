#pragma once

#include "core/bowling/level_set/formats.h"
#include "core/bowling/project/project_files.h"
#include "core/colorban/project/project_collection.h"
#include "core/project/listing.h"
#include "core/ultrapool/config/config.h"
#include "core/ultrapool/project/project_files.h"
#include "core/ultrapool/table/table.h"

namespace triptych::test {

/// Returns the formats of all three games, as the window hands them to a project.
inline ProjectFormats allProjectFormats() {
    return {{ultrapool::tableFormat(), ultrapool::readProjectTable},
            {ultrapool::configFormat(), ultrapool::readProjectConfig},
            {colorban::gamionFormat(), readProjectFile<colorban::ProjectCollection>},
            {bowling::sceneFormat(), bowling::readProjectScene},
            {bowling::meshFormat(), bowling::readProjectMesh},
            {bowling::sceneListFormat(), bowling::readProjectSceneList}};
}

/// Three Sokoban levels: one that can be won, one whose box is in a corner, and one with no goal.
inline const QByteArray kThreeLevels = "; Easy start\n#####\n#@$.#\n#####\n\n"
                                       "; Stuck\n#####\n#$@.#\n#####\n\n"
                                       "; Goalless\n#####\n#@$ #\n#####\n";

} // namespace triptych::test
