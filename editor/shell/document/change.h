#pragma once

#include "core/text/text.h"

#include <QRegion>
#include <any>

namespace triptych {

/// Says what one transaction has changed in a document. By the time anyone hears of it, all of it is in place.
struct Change {
    enum Part {
        /// The text has changed, and the model with it.
        Text = 1 << 0,
        /// The document has a new path. Its other files have then been read again too.
        Path = 1 << 1,
        /// The files that the document refers to have been read again.
        OtherFiles = 1 << 2,
        /// Another level of the file has become the current one.
        AnotherLevel = 1 << 3,
        /// The images that the level is drawn with have changed.
        Look = 1 << 4,
        /// The level as it is shown has changed. A drag changes only this.
        Shown = 1 << 5,
        Selection = 1 << 6,
        AllButDrags = Text | Path | OtherFiles | AnotherLevel | Look | Selection,
    };
    Q_DECLARE_FLAGS(Parts, Part)

    Parts parts;
    /// With `Shown`, these are the cells of a grid that look different. If it is empty, anything may.
    QRegion cells;
    /// With `Text`, these are the text as it was and the edits that were made to it.
    triptych::Text before;
    Edits edits;
    /// A kind of document may say more here, in a type of its own.
    std::any detail;

    /// Says whether any of these parts has changed.
    bool has(Parts wanted) const { return parts.testAnyFlags(wanted); }
};

} // namespace triptych

// Inside the namespace these would hide Qt's own operators, such as the one that joins a key and its modifier.
Q_DECLARE_OPERATORS_FOR_FLAGS(triptych::Change::Parts)
