#pragma once

#include "core/colorban/gamion/board_reader.h"
#include "core/colorban/gamion/collection.h"

#include <random>

namespace triptych::colorban::fixtures {

inline Collection parsed(const QByteArray& text) {
    return Collection(Text(text));
}

/// A Colorban map's text. `/` parts its rows.
inline QByteArray colorbanMap(QByteArray rows, const QByteArray& notes = {}) {
    return ":::map\n" + rows.replace('/', '\n') + "\n:::board_end\n" + notes;
}

inline Board boardOf(const QByteArray& rows) {
    return readBoard(parsed(colorbanMap(rows)).map(0)).board;
}

inline Board boardAt(const Collection& collection, int index = 0) {
    return readBoard(collection.map(index)).board;
}

inline QStringList titlesOf(const Collection& collection) {
    QStringList titles;
    for (int index = 0; index < collection.size(); ++index)
        titles << collection.map(index).title;
    return titles;
}

inline bool haveSameParts(const Collection& one, const Collection& other) {
    if (one.size() != other.size() || one.header().size != other.header().size ||
        one.envelope()->parts != other.envelope()->parts)
        return false;
    for (int index = 0; index < one.size(); ++index) {
        if (one.spanOf(index) != other.spanOf(index) || one.map(index).placement != other.map(index).placement ||
            one.map(index).title != other.map(index).title)
            return false;
    }
    return true;
}

/// Seeded, and the same with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : m_random(seed) {}
    int below(qsizetype bound) { return static_cast<int>(m_random() % bound); }

private:
    std::mt19937 m_random;
};

} // namespace triptych::colorban::fixtures
