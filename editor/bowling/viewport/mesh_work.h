#pragma once

#include "editor/shell/look/progress.h"
#include <QApplication>

namespace triptych::bowling {

/// Work on fewer faces than this takes a few milliseconds, so it is done on the window's thread.
inline constexpr qsizetype kLeastFacesForAJob = 5000;

/// Returns the Result of `work(std::stop_token)`, which deals with about this many faces, or nothing if the user
/// cancels. For many faces it is an awaited job with a progress dialog, so it must own all that it reads.
template <typename Work>
auto runMeshWork(const QString& stepName, qsizetype faces, Work work) {
    if (faces < kLeastFacesForAJob)
        return std::optional(work(std::stop_token()));
    return withProgress(QApplication::activeWindow(), stepName + u'…', std::move(work));
}

} // namespace triptych::bowling
