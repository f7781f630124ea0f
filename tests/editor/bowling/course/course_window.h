#pragma once

#include "editor/bowling/course/document/course_document.h"
#include "editor/bowling/playtest/match_pane.h"
#include "editor/bowling/viewport/viewport_editor.h"
#include "tests/support/window/editor_window.h"

namespace triptych::bowling {

/// The real window, for courses.
class CourseWindow : public test::EditorWindow {
public:
    /// A straight track of three points along Y from -20 to 20, with a deck, a ball and a rack.
    static const QByteArray kLane;

    CourseWindow();

    /// Writes the course into the folder, opens it, and waits until it is drawn.
    void openCourse(const QString& name = "a.course", const QByteArray& text = kLane);
    void waitUntilDrawn();

    CourseDocument& courseDocument() { return dynamic_cast<CourseDocument&>(document()); }
    const Part& part(int index) { return courseDocument().course().parts.at(index); }
    const Scene& shownScene() { return courseDocument().shown().loaded.scene; }
    Viewport& viewport() { return dynamic_cast<ViewportEditor&>(editor()).viewport(); }
    MatchPane& play() { return *find<MatchPane>(); }

    QPoint pixelOf(const Vec3& point) { return viewport().view().project(point)->toPoint(); }
    void click(const Vec3& point, Qt::KeyboardModifiers keys = {});
    void drag(const Vec3& from, const Vec3& by, Qt::KeyboardModifiers keys = {}, bool release = true);
    /// Returns where the last handle of this name is, for the present selection.
    Vec3 handleCalled(const QString& name);
};

} // namespace triptych::bowling
