#pragma once

#include "core/colorban/solver/pushes/maze.h"
#include "core/colorban/solver/search/position_table.h"

#include <algorithm>
#include <bit>

namespace triptych::colorban::solver {

/// A bit board: one bit for each spot of a maze, and for its wall.
class SpotSet {
public:
    explicit SpotSet(const Maze& maze, std::span<const Spot> spots = {}) : m_words(maze.size() / 64 + 1) {
        for (const Spot spot : spots)
            add(spot);
    }

    bool has(Spot spot) const { return (m_words[spot / 64] >> (spot % 64)) & 1; }
    void add(Spot spot) { m_words[spot / 64] |= Word{1} << (spot % 64); }
    void remove(Spot spot) { m_words[spot / 64] &= ~(Word{1} << (spot % 64)); }
    void clear() { std::ranges::fill(m_words, 0); }
    Key words() const { return m_words; }

    int countShared(const SpotSet& other) const {
        int count = 0;
        for (std::size_t i = 0; i < m_words.size(); ++i)
            count += std::popcount(m_words[i] & other.m_words[i]);
        return count;
    }

private:
    std::vector<Word> m_words;
};

/// Where the boxes and the hero stand: the position that a search is working on.
class Layout {
public:
    explicit Layout(const Maze& maze, std::span<const Spot> boxes = {}, Spot hero = 0);

    static std::size_t keyWords(const Maze& maze) { return maze.size() / 64 + 2; }
    /// The boxes' bit board, and then `hero`. It is valid until the next call.
    Key pack(Spot hero);
    void unpack(Key key);

    void clear();
    void add(Spot box);
    void remove(Spot box) { removeAt(std::ranges::find(m_boxes, box) - m_boxes.begin()); }
    /// The last box takes its place in boxes().
    void removeAt(std::size_t index);
    void move(Spot from, Spot to);
    void setHero(Spot hero) { m_hero = hero; }

    const Maze& maze() const { return *m_maze; }
    Spot hero() const { return m_hero; }
    const std::vector<Spot>& boxes() const { return m_boxes; }
    const SpotSet& boxSet() const { return m_boxSet; }
    bool isFree(Spot spot) const { return m_free[spot]; }
    bool hasBox(Spot spot) const { return m_boxSet.has(spot); }

private:
    const Maze* m_maze;
    std::vector<Spot> m_boxes;
    SpotSet m_boxSet;
    std::vector<std::uint8_t> m_free;
    std::vector<Word> m_key;
    Spot m_hero;
};

} // namespace triptych::colorban::solver
