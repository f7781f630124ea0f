#include "core/bowling/course/edits/path_edits.h"
#include "core/bowling/course/model/course_writer.h"
#include "core/text/file_io.h"
#include "editor/bowling/course/document/course_document.h"
#include "editor/bowling/game.h"
#include "editor/bowling/playtest/match_pane.h"
#include "editor/bowling/viewport/viewport_editor.h"
#include "editor/shell/window/main_window.h"
#include "tests/benchmarks/viewport/driving.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

namespace triptych::bowling {
namespace {

constexpr int kTrackPoints = 50;
constexpr int kDraggedPoint = 25;

/// A track with rails that winds and dips as it spirals outward, and so fills the view, with a ball and a rack.
Course windingCourse() {
    std::vector<Vec3> points;
    double angle = 0;
    for (int point = 0; point < kTrackPoints; ++point) {
        const double radius = 24 + 3.2 * angle + (point % 2 == 0 ? 1.5 : -1.5);
        points.push_back(
            glm::round(Vec3(radius * std::cos(angle), radius * std::sin(angle), std::sin(point) - 0.3 * point) * 4.0) /
            4.0);
        angle += 15 / radius;
    }
    Course course;
    const Part track = newPath(PartKind::Track, points);
    course.add(track);
    furnish(course, track);
    return course;
}

/// Rebuilding alone, after a move of one point.
void trackRebuild(benchmark::State& state) {
    Course course = windingCourse();
    BuiltCourse built = BuiltCourse::of(course, {});
    for (double shift = 1; [[maybe_unused]] auto round : state) {
        course.parts[0].points[kDraggedPoint].at.x += std::exchange(shift, -shift);
        built = BuiltCourse::of(course, {}, &built);
    }
    state.counters["faces"] = built.loaded.world()->faceCount();
}

/// From a move of the pointer that holds a point to the drawn frames of the viewport and the play-test, in a window of
/// 1280 × 720. With `thrown`, each move also has the last throw's path worked out again.
void trackPointDrag(benchmark::State& state) {
    const QTemporaryDir folder;
    if (!writeBytes(folder.filePath("a.course"), writeCourse(windingCourse())))
        return state.SkipWithError("The course could not be written.");
    MainWindow window({game()});
    window.tabs().preferences().setValue("bowling-view/search", false);
    window.resize(1280, 720);
    window.start({});
    auto& editor = static_cast<ViewportEditor&>(*window.tabs().openFile(folder.filePath("a.course")));
    const auto& document = static_cast<CourseDocument&>(editor.document());
    Viewport& viewport = editor.viewport();
    const GlPane& play = *editor.findChild<GlPane*>("playView");
    runUntil([&] { return document.problemsAreCurrent() && play.framesDrawn() > 0; });
    if (state.range(0) != 0)
        editor.findChild<MatchPane*>()->playThrows({{0, 30}});
    const Vec3 grip = document.course().parts[0].points[kDraggedPoint].at;
    sendMouse(viewport, QEvent::MouseButtonPress, grip);

    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        const std::pair before(viewport.framesDrawn(), play.framesDrawn());
        QElapsedTimer timer;
        timer.start();
        sendMouse(viewport, QEvent::MouseMove, grip + Vec3(3 + static_cast<double>(times.size() % 2), 0, 0));
        if (&document.shown() == &document.built())
            return state.SkipWithError("The point was not dragged.");
        runUntil([&] { return viewport.framesDrawn() > before.first && play.framesDrawn() > before.second; });
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        state.SetIterationTime(times.back() / 1000);
    }
    reportTimes(state, times);
}

BENCHMARK(trackRebuild)->Unit(benchmark::kMillisecond);
BENCHMARK(trackPointDrag)
    ->ArgName("thrown")
    ->Arg(0)
    ->Arg(1)
    ->UseManualTime()
    ->Iterations(60)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::bowling
