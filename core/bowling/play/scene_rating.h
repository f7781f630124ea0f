#pragma once

#include "core/bowling/play/throw_search.h"
#include "core/progress/progress_store.h"

namespace triptych::bowling {

/// How hard one scene of a level set is.
struct SceneRating {
    std::optional<double> difficulty; ///< as difficultyOf() gives it
    QString sentence;                 ///< the verdict, or why there is none

    bool operator==(const SceneRating&) const = default;
};

/// Reads the counts that a rating has stored. It returns nothing if a scene with so many pins cannot have them.
std::optional<SteadyThrow> steadyThrowIn(const Record& record, int pins);

/// Judges a scene with the standard number of throws. If there is a store, an answer that it has is used,
/// and a new one is kept there.
SceneRating rateScene(const Result<LoadedScene>& loaded, const Constants& constants, ProgressStore* store, int threads,
                      const std::stop_token& stop = {});

/// Returns one sentence on how the difficulty goes along a list, which names its steepest fall, counting from 1.
QString verdictOnOrder(const std::vector<SceneRating>& ratings);

} // namespace triptych::bowling
