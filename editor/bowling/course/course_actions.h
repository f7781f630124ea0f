#pragma once

#include "editor/bowling/course/document/course_document.h"
#include "editor/shell/window/host.h"

/// What the Edit menu does to a course's selection.
namespace triptych::bowling {

/// Puts the selected parts on the clipboard, as the text of a course.
void copyParts(const CourseDocument& document);
/// Adds the parts of a course on the clipboard, and selects them.
void pasteParts(CourseDocument& document, Host& host);
void duplicateParts(CourseDocument& document);
/// Deletes the selected point, if the part can spare it, and else the selected parts that are not locked.
void deleteSelected(CourseDocument& document, const QString& stepName);
/// Sets a flag, such as `hidden`, of all selected parts, or clears it if all have it.
void toggleFlag(CourseDocument& document, const QString& stepName, bool Part::* flag);
/// Asks for a mesh or a model, and adds it as a part.
void addModelPart(CourseDocument& document, Host& host);

} // namespace triptych::bowling
