#include "core/bowling/view/guides.h"
#include "editor/bowling/render/gl.h"
#include "editor/bowling/render/offscreen.h"
#include "editor/bowling/render/renderer.h"
#include "tests/benchmarks/bowling/terrain.h"

#include <benchmark/benchmark.h>
#include <ctime>

namespace triptych::bowling {
namespace {

double secondsToDraw(const std::function<void()>& draw) {
    const std::clock_t start = std::clock();
    draw();
    glFinish();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A viewport's frame, with its grid, against one call that draws the same vertices from one buffer.
/// The second argument is the look.
void frameAgainstBareDraw(benchmark::State& state) {
    const OffscreenContext context;
    if (!context.isValid())
        return state.SkipWithError("There is no OpenGL.");
    const Framebuffer target({1280, 720}, 0);
    Frame frame = overviewFrame(terrain(static_cast<int>(state.range(0))), target.size());
    frame.instances.front().shading = static_cast<Shading>(state.range(1));
    frame.instances.front().tintBacks = frame.instances.front().shading == Shading::Shaded;
    drawGrid(frame.view, frame.background, frame.backdrop);
    Renderer renderer;
    const auto ours = [&] { renderer.draw(frame, {}, {target.id(), target.size()}); };

    const Shaders shaders;
    VertexBuffer buffer;
    buffer.fill(facesOf(*frame.instances.front().mesh));
    const glm::mat4 matrix(frame.view.matrix());
    const auto bare = [&] {
        glDepthMask(GL_TRUE);
        glEnable(GL_DEPTH_TEST);
        glDisable(GL_BLEND);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glUseProgram(shaders.plain);
        glUniformMatrix4fv(glGetUniformLocation(shaders.plain, "matrix"), 1, GL_FALSE, &matrix[0].x);
        buffer.draw(GL_TRIANGLES);
    };
    secondsToDraw(ours);
    secondsToDraw(bare);
    double total = 0;
    double bareTotal = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = secondsToDraw(ours);
        state.SetIterationTime(seconds);
        total += seconds;
        bareTotal += secondsToDraw(bare);
    }
    state.counters["of_bare_draw"] = total / bareTotal;
}
BENCHMARK(frameAgainstBareDraw)
    ->ArgsProduct({{20'000, 200'000}, {0, 1}})
    ->UseManualTime()
    ->Iterations(15)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::bowling
