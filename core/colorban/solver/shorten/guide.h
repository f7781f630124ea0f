#pragma once

#include "core/colorban/solver/shorten/push_path.h"

#include <random>

namespace triptych::colorban::solver {

/// One box pushed or pulled in a straight line.
struct BoxLine {
    FloorCell from = 0;
    FloorCell to = 0;
    std::uint16_t length = 0;
    std::uint8_t toward = 0;
};

/// A solution as straight lines, from its start by pushes or from its end by pulls, for a sweep to follow.
class Guide {
public:
    /// Cuts each line between two pushes with the chance `cuts`, so that a sweep may do something else in between.
    Guide(const SokobanLevel& level, const PushPath& path, SearchDirection direction, double cuts,
          std::mt19937& random);

    SearchDirection direction() const { return m_direction; }
    const std::vector<BoxLine>& lines() const { return m_lines; }
    const std::vector<FloorCell>& firstBoxes() const { return m_firstBoxes; }
    FloorCell firstHero() const { return m_firstHero; }

    /// Returns where the hero must be to begin a line.
    FloorCell heroBefore(const BoxLine& line) const {
        return m_level.next[line.from][m_direction == SearchDirection::Forward ? opposite(line.toward) : line.toward];
    }
    /// Returns where the hero is at the end of a line.
    FloorCell heroAfter(const BoxLine& line) const {
        return m_level.next[line.to][m_direction == SearchDirection::Forward ? opposite(line.toward) : line.toward];
    }
    /// Returns these lines, which go the guide's way, as the pushes of a solution.
    std::vector<BoxStep> pushesOf(std::span<const BoxLine> lines) const;

private:
    const SokobanLevel& m_level;
    SearchDirection m_direction;
    std::vector<BoxLine> m_lines;
    std::vector<FloorCell> m_firstBoxes;
    FloorCell m_firstHero;
};

} // namespace triptych::colorban::solver
