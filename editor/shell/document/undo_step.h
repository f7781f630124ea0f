#pragma once

#include "core/text/text.h"

#include <QString>
#include <any>
#include <optional>

namespace triptych {

/// One change to a document's text, as the user can undo it.
struct UndoStep {
    /// The name that the Edit menu shows after “Undo”.
    QString name;
    Edits edits;
    /// Steps in a row with the same field become one, which vanishes when the text is back where it was.
    QString field;
    /// For a large file a job makes these three ahead: the new text, its model, and the edits that lead back.
    std::optional<Text> text;
    std::any model;
    std::optional<Edits> inverse;
    /// What is selected afterwards, in a type that the kind of document names. Without it, and after an undo or a redo,
    /// the selection stays as far as it can.
    std::any selection;
};

} // namespace triptych
