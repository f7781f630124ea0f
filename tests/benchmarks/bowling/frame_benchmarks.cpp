#include "core/bowling/modelling/primitives.h"
#include "core/bowling/view/guides.h"
#include "editor/bowling/render/offscreen.h"
#include "editor/bowling/render/renderer.h"
#include "tests/benchmarks/bowling/terrain.h"

#include <benchmark/benchmark.h>
#include <ctime>

namespace triptych::bowling {
namespace {

double secondsToDraw(const Gl& gl, const std::function<void()>& draw) {
    const std::clock_t start = std::clock();
    draw();
    gl.finish();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A viewport's frame, with its grid, against one call that draws the same vertices from one buffer.
/// The second argument is the look.
void frameAgainstBareDraw(benchmark::State& state) {
    const OffscreenContext context;
    if (!context.isValid())
        return state.SkipWithError("There is no OpenGL.");
    const Gl gl = context.functions();
    const Framebuffer target(gl, {1280, 720}, 0);
    Frame frame = overviewFrame(terrain(static_cast<int>(state.range(0))), target.size());
    frame.instances.front().shading = static_cast<Shading>(state.range(1));
    frame.instances.front().tintBacks = frame.instances.front().shading == Shading::Shaded;
    drawGrid(frame.view, frame.background, frame.backdrop);
    Renderer renderer(gl);
    const auto ours = [&] { renderer.draw(frame, {}, {target.id(), target.size()}); };

    const Shaders shaders(gl);
    VertexBuffer buffer(gl);
    buffer.fill(facesOf(*frame.instances.front().mesh));
    const glm::mat4 matrix(frame.view.matrix());
    const auto bare = [&] {
        gl.depthMask(GL_TRUE);
        gl.enable(GL_DEPTH_TEST);
        gl.disable(GL_BLEND);
        gl.clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        gl.useProgram(shaders[Shaders::Plain]);
        gl.uniformMatrix4fv(gl.getUniformLocation(shaders[Shaders::Plain], "matrix"), 1, GL_FALSE, &matrix[0].x);
        buffer.draw(GL_TRIANGLES);
    };
    secondsToDraw(gl, ours);
    secondsToDraw(gl, bare);
    double total = 0;
    double bareTotal = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = secondsToDraw(gl, ours);
        state.SetIterationTime(seconds);
        total += seconds;
        bareTotal += secondsToDraw(gl, bare);
    }
    state.counters["of_bare_draw"] = total / bareTotal;
}
BENCHMARK(frameAgainstBareDraw)
    ->ArgsProduct({{20'000, 200'000}, {0, 1}})
    ->UseManualTime()
    ->Iterations(15)
    ->Unit(benchmark::kMillisecond);

/// A frame with shadows against the same frame without. Ten bodies hang over the terrain. If the second argument is 1,
/// the terrain is a new mesh in each frame, as in a drag.
void frameWithShadows(benchmark::State& state) {
    const OffscreenContext context;
    if (!context.isValid())
        return state.SkipWithError("There is no OpenGL.");
    const Gl gl = context.functions();
    const Framebuffer target(gl, {1280, 720}, 0);
    const MeshPtr ground = terrain(static_cast<int>(state.range(0)));
    Frame frame = overviewFrame(ground, target.size());
    drawGrid(frame.view, frame.background, frame.backdrop);
    const double radius = ground->bounds().size().x / 100;
    const MeshPtr body =
        meshOf(Primitive{.shape = Primitive::Shape::Sphere, .width = 2 * radius, .divisions = 3}.faces());
    for (int index = 0; index < 10; ++index)
        frame.instances.push_back(
            {.mesh = body, .position = ground->bounds().centre() + Vec3(3 * index, 0, 20) * radius, .radius = radius});
    Renderer renderer(gl);
    const auto draw = [&](bool shadows) {
        frame.shadows = frame.shadowsOnGrid = shadows;
        if (state.range(1) == 1)
            frame.instances.front().mesh = std::make_shared<Mesh>(*ground);
        return secondsToDraw(
            gl, [&] { renderer.draw(frame, {}, {target.id(), target.size(), false, state.range(1) == 1}); });
    };
    draw(true);
    draw(false);
    double total = 0;
    double plainTotal = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = draw(true);
        state.SetIterationTime(seconds);
        total += seconds;
        plainTotal += draw(false);
    }
    state.counters["of_frame_without"] = total / plainTotal;
}
BENCHMARK(frameWithShadows)
    ->ArgsProduct({{2'000, 20'000, 50'000, 200'000}, {0, 1}})
    ->UseManualTime()
    ->Iterations(15)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace triptych::bowling
