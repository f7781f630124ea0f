#pragma once

#include "core/text/problem.h"
#include "core/ultrapool/selfplay/tally.h"
#include "core/ultrapool/table/table.h"
#include "core/ultrapool/verdict/verdict.h"

namespace triptych::ultrapool {

/// Why a table is not fair.
enum class Cause { Order, Position, Both };

/// One thing that the computer's games show about a table.
struct Reason {
    QString code; ///< for scripts; never translated
    QString sentence;
    QRect cells; ///< what it is about, or null for the whole table
};

/// Says whether the verdict's player owes the lead or the lag to the order of play, or to where the balls lie. The
/// first goes away when the players take turns to begin, and the second stays.
Cause causeOf(const Tally& tally, const Verdict& verdict);

/// Returns a translated sentence for each other strength at which the verdict is another one, by more than luck.
QStringList strengthRemarks(const Tally& tally);

/// Returns, most telling first: the cause of any unfairness, the ball that is most at risk, the strengths that change
/// the verdict, games that drag on or never end, and objects that no ball touches.
std::vector<Reason> reasonsOf(const Tally& tally, const TableLayout& layout);

/// Returns the warnings for a table that is unfair, or whose games do not end.
Problems fairnessProblems(const Table& table, const Tally& tally);

} // namespace triptych::ultrapool
