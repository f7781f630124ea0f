#include "core/colorban/playtest/playtest.h"

#include "core/colorban/gamion/moves.h"

namespace triptych::colorban {

void PlayTest::setLevel(const Board& board, const Game& game, bool multiplayer) {
    const bool hadHero = m_hero != Engine::kNobody;
    const RecordedMove selected = hadHero ? recordOf({m_hero}) : RecordedMove();
    m_play = Play(board, game);
    m_movers = moversOf(board);
    m_multiplayer = multiplayer;
    // As in the original player, play starts with the first hero in reading order.
    m_hero = hadHero ? heroOf(selected) : Engine::kNobody;
    if (m_hero == Engine::kNobody && !engine().heroes().empty())
        m_hero = engine().heroes().front();
    replayRecordedMoves();
}

PlayTest::RecordedMove PlayTest::recordOf(Move move) const {
    const Breed breed = m_movers[move.hero].breed;
    const auto rank = std::ranges::count(m_movers.begin(), m_movers.begin() + move.hero, breed, &Mover::breed);
    return {breed.colour, static_cast<int>(rank), move.direction};
}

int PlayTest::heroOf(const RecordedMove& recorded) const {
    const std::span<const int> heroes = engine().heroes();
    int rank = 0;
    for (const int hero : heroes) {
        if (m_movers[hero].breed.colour == recorded.colour && rank++ == recorded.rank)
            return hero;
    }
    // A lone hero who was given another colour is still the same one.
    const bool lone =
        heroes.size() == 1 && (m_recordedMoves.empty() || recorded.colour == m_recordedMoves.front().colour);
    return lone && recorded.rank == 0 ? heroes.front() : Engine::kNobody;
}

void PlayTest::replayRecordedMoves() {
    while (m_play.undo()) {
    }
    m_line.clear();
    m_stop.reset();
    m_trails.clear();
    for (const int hero : engine().heroes())
        m_trails.push_back({m_movers[hero].breed, {m_movers[hero].place}});
    for (const RecordedMove& recorded : m_recordedMoves) {
        const Move move{heroOf(recorded), recorded.direction};
        if (move.hero == Engine::kNobody || !m_play.move(move)) {
            m_stop = {length() + 1, move.hero == Engine::kNobody ? std::nullopt : std::optional(engine().refusal())};
            break;
        }
        m_line.push_back(move);
        extendTrails(move, engine());
    }
    while (place() > m_wantedPlace)
        m_play.undo();
}

void PlayTest::extendTrails(Move move, const Engine& after) {
    const auto nth = std::ranges::find(after.heroes(), move.hero) - after.heroes().begin();
    m_trails[nth].cells.push_back(after.pointOf(after.positions()[move.hero]));
}

void PlayTest::setLine(const Moves& moves) {
    seek(0);
    queue(moves);
    if (!m_line.empty())
        m_hero = m_line.front().hero;
}

void PlayTest::queue(const Moves& moves) {
    m_wantedPlace = place();
    m_recordedMoves.resize(place());
    for (const Move move : moves)
        m_recordedMoves.push_back(recordOf(move));
    replayRecordedMoves();
}

std::optional<Refusal> PlayTest::move(Direction direction) {
    if (m_hero == Engine::kNobody)
        return std::nullopt;
    const Move move{m_hero, direction};
    if (!m_play.move(move))
        return engine().refusal();
    m_play.undo();
    if (!isNext(move))
        queue({move});
    seek(place() + 1);
    return std::nullopt;
}

void PlayTest::seek(int moves) {
    m_wantedPlace = std::clamp(moves, 0, length());
    while (place() > m_wantedPlace) {
        m_hero = m_play.moves().back().hero;
        m_play.undo();
    }
    while (place() < m_wantedPlace) {
        const Move next = m_line[place()];
        m_play.move(next);
        m_hero = m_multiplayer ? m_play.heroAfter(next.hero) : next.hero;
    }
}

Play PlayTest::restOfLine() const {
    Play rest(engine().board(), engine().game());
    // Movers are numbered in reading order, which is another on that map.
    const Engine begin = rest.engine();
    for (int index = place(); index < length() && !rest.isWon(); ++index)
        rest.move({begin.moverAt(engine().positions()[m_line[index].hero]), m_line[index].direction});
    return rest;
}

std::optional<int> PlayTest::placeBeforeLeaving(int mover, QPoint cell) const {
    int move = place() - 1;
    while (move >= 0 && m_movers[mover].breed.race == Race::Box && m_play.stepsOfMove(move).size() < 2)
        --move;
    const auto leaves = [&](const Step& step) { return step.mover == mover && step.from == engine().cellAt(cell); };
    return move >= 0 && std::ranges::any_of(m_play.stepsOfMove(move), leaves) ? std::optional(move) : std::nullopt;
}

QByteArray PlayTest::movesText() const {
    return colorban::movesText(m_play, m_movers);
}

} // namespace triptych::colorban
