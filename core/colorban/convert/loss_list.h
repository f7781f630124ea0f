#pragma once

#include "core/colorban/rules/words.h"

#include <QStringList>
#include <vector>

namespace triptych::colorban {

/// Gathers what an export cannot hold: each kind of thing once, with all the maps that lose it.
class LossList {
public:
    /// Notes that the map with that number, from 1, loses `what`. Number 0 stands for the file as a whole.
    void add(const QString& what, int map);
    /// Returns one phrase for each kind, such as "dresses (maps 2, 5, 6 and 40 more)", in the order of first mention.
    QStringList phrases(Words words) const;

private:
    struct Loss {
        QString what;
        std::vector<int> maps;
    };
    std::vector<Loss> m_losses;
};

} // namespace triptych::colorban
