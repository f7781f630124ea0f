#include "core/bowling/course/building/course_checks.h"
#include "core/bowling/course/model/course_writer.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "tests/fuzz/trial.h"

#include <cmath>

namespace triptych::fuzz {

using namespace bowling;

void tryCourse(Trial& trial) {
    courseFormat().recognise({}, trial.text());
    const CourseFile file = CourseFile::parse(trial.text());
    trial.expect(file.text == trial.text(), "the model holds the same bytes");
    file.partAt(trial.below(trial.text().size() + 1));
    Course wanted = file.course;
    // Hundreds of copies are allowed, and would only make each run slow.
    for (Part& part : wanted.parts)
        part.copies = part.repeat == Part::Repeat::None ? part.copies : std::min(part.copies, 3);
    const BuiltCourse built = BuiltCourse::of(wanted, {});
    trial.inspect(checkCourse(file, {}, built, {.throwSeconds = 0.01}));
    bool isFinite = true;
    built.loaded.world()->forEachFace(
        [&](int, const Face& face) { isFinite &= std::isfinite(glm::length(face.centre())); });
    for (const Body& body : built.loaded.scene.bodies)
        isFinite &= std::isfinite(glm::length(body.location));
    trial.expect(isFinite, "all that is built has finite numbers");
    if (!file.isReadable)
        return;
    trial.expect(changeCourse(file, file.course) == Edits(), "writing the same course changes nothing");

    wanted.parts.insert(wanted.parts.begin() + trial.below(wanted.partCount() + 1), Part::standard(PartKind::Box));
    Part& part = wanted.parts[trial.below(wanted.partCount())];
    part.name = "a \"new\" name";
    if (!part.points.empty())
        part.points[trial.below(std::ssize(part.points))].at.y = 1.5;
    const std::optional<Text> edited = trial.apply(changeCourse(file, wanted).value_or(Edits()));
    if (edited && file.problems.empty())
        trial.expect(CourseFile::parse(*edited).course == wanted, "a changed part and a new one are read back");
    trial.expect(facesOf(*BuiltCourse::of(wanted, {}, &built).loaded.collision()) ==
                     facesOf(*BuiltCourse::of(wanted, {}).loaded.collision()),
                 "a build that reuses the last equals a fresh one");
}

} // namespace triptych::fuzz
