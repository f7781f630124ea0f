#pragma once

#include "editor/render/animation.h"

namespace triptych {

/// What the user has chosen in the Share dialog.
struct ShareChoices {
    int subject = 0; ///< An index into the offer's subjects.
    bool withSolutions = false;
    AnimationOptions animation; ///< Its stop token is for any kind of file.
};

/// One page of the Share dialog: a kind of file that a document can be passed on as. Its functions hold a snapshot of
/// the document, and are called on other threads.
struct ShareOffer {
    OutputFormat format;
    /// What the file may hold, such as all levels or one. The user chooses among them if there are several.
    QStringList subjects;
    std::function<Result<PreparedExport>(const ShareChoices& choices, const QString& path)> prepare;
    /// Draws the level, to stand for a file that is not itself a picture. It may be null.
    std::function<QImage(QSize size)> picture;
    bool hasSolutions = false; ///< Whether there are solutions that the user may put in.
};

using ShareOffers = std::vector<ShareOffer>;

} // namespace triptych
