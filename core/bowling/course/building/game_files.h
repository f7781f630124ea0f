#pragma once

#include "core/bowling/course/building/built_course.h"
#include "core/bowling/course/model/course_file.h"
#include "core/text/exporter.h"

namespace triptych::bowling {

/// A course's file with its models read and its parts built.
struct LoadedCourse {
    CourseFile file;
    Models models;
    BuiltCourse built;

    static LoadedCourse of(const LevelFile& level, const std::stop_token& stop = {});
    /// Does the same, but fails, with the line, if the course has a fault that rules out building it.
    static Result<LoadedCourse> ofSound(const LevelFile& level);
};

/// Returns the path of the scene that saving a course builds.
QString scenePathOf(const QString& coursePath);
/// Returns the file in which a scene is edited: the course beside it that has built it, or else the scene itself.
QString sourceOfScene(const QString& scenePath);

/// Works out the scene at `scenePath` and its meshes beside it. The same course and name always give the same bytes.
///
/// Writing also leaves a hidden record of the files' checksums. By that, `replaced` names the files that are there,
/// differ, and are not as the last build left them; and `facts["changed_by_hand"]` those that a build once wrote.
/// It fails for a course with faults.
Result<PreparedExport> prepareGameFiles(const LevelFile& course, const QString& scenePath);

} // namespace triptych::bowling
