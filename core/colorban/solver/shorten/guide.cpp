#include "core/colorban/solver/shorten/guide.h"

#include <algorithm>

namespace triptych::colorban::solver {
namespace {

// Turns pushes into the pulls that undo them, and pulls into pushes.
void reverseSteps(const SokobanLevel& level, std::vector<BoxStep>& steps) {
    std::ranges::reverse(steps);
    for (BoxStep& step : steps)
        step = {level.next[step.from][step.toward], std::uint8_t(opposite(step.toward))};
}

} // namespace

Guide::Guide(const SokobanLevel& level, const PushPath& path, SearchDirection direction, double cuts,
             std::mt19937& random)
    : m_level(level), m_direction(direction), m_firstBoxes(level.boxes), m_firstHero(level.hero) {
    std::vector<BoxStep> steps = path.pushes();
    if (direction == SearchDirection::Backward) {
        m_firstBoxes = path.endBoxes();
        m_firstHero = steps.back().from;
        reverseSteps(level, steps);
    }
    for (const BoxStep step : steps) {
        const bool goesOn = !m_lines.empty() && m_lines.back().to == step.from && m_lines.back().toward == step.toward;
        if (!goesOn || double(random()) < cuts * std::mt19937::max())
            m_lines.push_back({.from = step.from, .toward = step.toward});
        m_lines.back().to = level.next[step.from][step.toward];
        ++m_lines.back().length;
    }
}

std::vector<BoxStep> Guide::pushesOf(std::span<const BoxLine> lines) const {
    std::vector<BoxStep> steps;
    for (const BoxLine& line : lines) {
        for (FloorCell cell = line.from; cell != line.to; cell = m_level.next[cell][line.toward])
            steps.push_back({cell, line.toward});
    }
    if (m_direction == SearchDirection::Backward)
        reverseSteps(m_level, steps);
    return steps;
}

} // namespace triptych::colorban::solver
