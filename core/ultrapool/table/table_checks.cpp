#include "core/ultrapool/table/table_checks.h"

#include "core/grid/selection.h"
#include "core/text/tr.h"
#include "core/ultrapool/table/format_checks.h"
#include "core/ultrapool/table/table_edits.h"

#include <set>

namespace triptych::ultrapool {
namespace {

Problem warningAt(const Table& table, QRect cells, QString code, QString message, std::vector<Fix> fixes = {}) {
    return warning(std::move(code), std::move(message), table.spanOf(cells.topLeft()), {.cells = cells},
                   std::move(fixes));
}

QRect firstBallOf(const Table& table, int player) {
    return {std::ranges::find(table.layout->balls(), player, &Ball::player)->cell, QSize(1, 1)};
}

Span startOfDrawing(const Table& table) {
    return Span::at(table.top.value_or(table.rows.front()).content.begin);
}

void checkPlayerCount(const Table& table, Problems& problems) {
    if (table.layout->players().size() < 2)
        problems.push_back(warning("too-few-players",
                                   Tr::tr("A game needs two players or more. Add balls for another player."),
                                   startOfDrawing(table)));
}

void checkPlayerGap(const SharedTable& table, Problems& problems) {
    const std::vector<int> players = table->layout->players();
    const auto renumber = [table, players] {
        Cells cells = table->layout->cells();
        for (const Ball& ball : table->layout->balls())
            cells[ball.cell] =
                ballCode(1 + static_cast<int>(std::ranges::find(players, ball.player) - players.begin()));
        return setCells(*table, cells);
    };
    for (int index = 0; index < std::ssize(players); ++index) {
        if (players[index] == index + 1)
            continue;
        problems.push_back(
            warningAt(*table, firstBallOf(*table, players[index]), "player-gap",
                      Tr::tr("Player %1 has balls, but player %2 has none. Number the players without a gap.")
                          .arg(players[index])
                          .arg(index + 1),
                      {{Tr::tr("Renumber the Players"), renumber}}));
        return;
    }
}

void checkPockets(const Table& table, Problems& problems) {
    if (std::ranges::count(table.layout->blocks(), Kind::Pocket, &Block::kind) == 0)
        problems.push_back(
            warning("no-pocket", Tr::tr("There is no pocket, so no game can end. Add one."), startOfDrawing(table)));
}

void checkBallCounts(const Table& table, Problems& problems) {
    const std::vector<int> players = table.layout->players();
    if (players.empty())
        return;
    const auto counts = table.layout->ballCounts();
    const auto [poorest, richest] = std::ranges::minmax(players, {}, [&](int player) { return counts[player]; });
    if (counts[poorest] != counts[richest])
        problems.push_back(warningAt(
            table, firstBallOf(table, richest), "unequal-balls",
            Tr::tr(
                "Player %1 has %n ball(s), and player %2 only %3. Give all the same number, unless this is a handicap.",
                nullptr, counts[richest])
                .arg(richest)
                .arg(poorest)
                .arg(counts[poorest])));
}

void checkClumps(const Table& table, Problems& problems) {
    const TableLayout& layout = *table.layout;
    std::set<int> told;
    int clumps = 0;
    for (int first = 0; first < std::ssize(layout.blocks()) && clumps < limits::kProblemsOfAKind; ++first) {
        if (told.contains(first) || !layout.isPartOfClump(first))
            continue;
        const Block& block = layout.blocks()[first];
        const Points clump = floodPoints(layout.cells(), block.cells.topLeft());
        const size_t before = told.size();
        for (const QPoint cell : clump)
            told.insert(layout.blockAt(cell));
        Problem problem = warningAt(
            table, block.cells, "split-clump",
            Tr::tr("%1: this clump is not a rectangle, so it plays as %n objects. Make it one, or set its parts apart.",
                   nullptr, static_cast<int>(told.size() - before))
                .arg(nameOf(block.kind)));
        problem.place.cells = Selection(clump).bounds();
        problems.push_back(std::move(problem));
        ++clumps;
    }
}

void checkAgainstConfig(const Table& table, int configPlayers, Problems& problems) {
    const std::vector<int> players = table.layout->players();
    if (const auto extra = std::ranges::upper_bound(players, configPlayers); extra != players.end())
        problems.push_back(warningAt(
            table, firstBallOf(table, *extra), "too-many-players",
            Tr::tr("The config has %n player(s), so the game leaves out player %1. Add a player to the config.",
                   nullptr, configPlayers)
                .arg(*extra)));
}

} // namespace

Problems checkTable(const SharedTable& table, std::optional<int> configPlayers) {
    Problems problems = checkFormat(table);
    if (table->size().isEmpty())
        return problems;
    checkPlayerCount(*table, problems);
    checkPlayerGap(table, problems);
    checkPockets(*table, problems);
    checkBallCounts(*table, problems);
    checkClumps(*table, problems);
    if (configPlayers)
        checkAgainstConfig(*table, *configPlayers, problems);
    return problems;
}

} // namespace triptych::ultrapool
