#include "core/colorban/generator/starts/won_positions.h"

#include <algorithm>

namespace triptych::colorban::generator {
namespace {

/// Places one piece after the other in all ways that can still make a win.
class WonPositionLister {
public:
    WonPositionLister(const Engine& engine, const SearchRoom& room, size_t mostSteps, const WonPositionVisitor& visit)
        : m_engine(engine), m_room(room), m_visit(visit), m_stepsLeft(mostSteps), m_choices(room.pieces.size()),
          m_places(room.pieces.size()), m_taken(room.placeCount()) {
        m_walkerHasHome = room.walker != SearchRoom::kNone && !homesOf(room.walker).empty();
        m_spare = (m_walkerHasHome ? 1 : 0) - room.homesToWin;
        for (size_t piece = 0; piece < room.pieces.size(); ++piece) {
            Choices& choices = m_choices[piece];
            choices.places = homesOf(room.pieces[piece]);
            choices.homes = choices.places.size();
            m_spare += choices.homes > 0 ? 1 : 0;
        }
        for (size_t piece = room.pieces.size(); piece-- > 0;) {
            Choices& choices = m_choices[piece];
            const Breed breed = engine.breedOf(room.pieces[piece]);
            if (piece + 1 < room.pieces.size() && engine.breedOf(room.pieces[piece + 1]) == breed)
                choices.laterOfBreed = m_choices[piece + 1].laterOfBreed + 1;
            for (int place = 0; place < room.placeCount() && (m_spare > 0 || choices.homes == 0); ++place) {
                const int cell = room.cellOfPlace[place];
                if (cell != SearchRoom::kNone && engine.admits(cell, breed) && !engine.isHome(cell, breed))
                    choices.places.push_back(place);
            }
        }
    }

    bool list() { return m_spare < 0 || placeFrom(0, 0, m_spare); }

private:
    struct Choices {
        /// Where the piece may stand, with its homes first.
        std::vector<int> places;
        size_t homes = 0;
        size_t laterOfBreed = 0;
    };

    std::vector<int> homesOf(int mover) const {
        std::vector<int> homes;
        const Breed breed = m_engine.breedOf(mover);
        for (int place = 0; place < m_room.placeCount(); ++place) {
            const int cell = m_room.cellOfPlace[place];
            if (cell != SearchRoom::kNone && m_engine.isHome(cell, breed) && m_engine.admits(cell, breed))
                homes.push_back(place);
        }
        return homes;
    }

    // `spare` is how many more of the movers that have a home may stay away from it.
    bool placeFrom(size_t piece, size_t firstChoice, int spare) {
        if (piece == m_places.size())
            return m_visit(m_places, m_walkerHasHome && spare == 0);
        const Choices& choices = m_choices[piece];
        const size_t end = spare == 0 && choices.homes > 0 ? choices.homes : choices.places.size();
        for (size_t choice = firstChoice; choice + choices.laterOfBreed < end; ++choice) {
            const int place = choices.places[choice];
            if (m_taken[place])
                continue;
            if (m_stepsLeft-- == 0)
                return false;
            m_places[piece] = static_cast<quint16>(place);
            m_taken[place] = true;
            const bool usesSpare = choices.homes > 0 && choice >= choices.homes;
            if (!placeFrom(piece + 1, choices.laterOfBreed > 0 ? choice + 1 : 0, spare - (usesSpare ? 1 : 0)))
                return false;
            m_taken[place] = false;
        }
        return true;
    }

    const Engine& m_engine;
    const SearchRoom& m_room;
    const WonPositionVisitor& m_visit;
    size_t m_stepsLeft;
    std::vector<Choices> m_choices;
    std::vector<quint16> m_places;
    std::vector<bool> m_taken;
    bool m_walkerHasHome = false;
    int m_spare = 0;
};

} // namespace

bool forEachWonPosition(const Engine& engine, const SearchRoom& room, size_t mostSteps,
                        const WonPositionVisitor& visit) {
    return WonPositionLister(engine, room, mostSteps, visit).list();
}

} // namespace triptych::colorban::generator
