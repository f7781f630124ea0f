#include "tests/editor/bowling/course/course_window.h"

#include "core/bowling/course/edits/part_handles.h"
#include "editor/bowling/game.h"

namespace triptych::bowling {

const QByteArray CourseWindow::kLane = R"({"format": "triptych-course", "version": 1, "parts": [
  {"kind": "track", "name": "Lane", "rails": 1.5, "deck": 6, "mine": 1.50, "points": [
    {"at": [0, -20, 0]}, {"at": [0, 0, 0]}, {"at": [0, 20, 0]}]},
  {"kind": "ball", "at": [0, -16]},
  {"kind": "rack", "at": [0, 26]}]}
)";

CourseWindow::CourseWindow() : EditorWindow({game()}) {
    // The search would take the processor from the tests that are not about it.
    tabs().preferences().setValue("bowling-view/search", false);
}

void CourseWindow::openCourse(const QString& name, const QByteArray& text) {
    open(name, text);
    waitUntilDrawn();
}

void CourseWindow::waitUntilDrawn() {
    if (!QTest::qWaitFor([this] { return courseDocument().hasModels() && viewport().framesDrawn() > 0; }, 30'000))
        qFatal("The course was never drawn.");
    viewport().setFocus();
}

void CourseWindow::click(const Vec3& point, Qt::KeyboardModifiers keys) {
    test::dragMouse(&viewport(), {pixelOf(point)}, Qt::LeftButton, keys);
}

void CourseWindow::drag(const Vec3& from, const Vec3& by, Qt::KeyboardModifiers keys, bool release) {
    test::dragMouse(&viewport(), {pixelOf(from), pixelOf(from + by / 2.0), pixelOf(from + by)}, Qt::LeftButton, keys,
                    release);
}

Vec3 CourseWindow::handleCalled(const QString& name) {
    const CourseSelection& selection = courseDocument().selection();
    std::optional<Vec3> place;
    for (const PartHandle& handle :
         handlesOf(courseDocument().built(), selection.single(), selection.point, viewport().view()))
        place = handle.name == name ? handle.handle.at : place;
    return place.value();
}

} // namespace triptych::bowling
