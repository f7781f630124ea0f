#pragma once

#include "core/bowling/syntax/scanner.h"
#include "core/text/text.h"

namespace triptych::bowling {

inline constexpr const char* kSceneListName = "scenelist.txt";

/// A scenelist.txt: the scenes of a level set, in the order of play.
struct SceneList {
    struct Line {
        QString name;
        Span nameSpan;
        Span span; ///< with the keyword
    };

    Text text;
    std::optional<ScannedValue> count;
    std::vector<Line> lines;
    Problems problems; ///< of the text alone

    /// Reads any text as a list, with its problems.
    static SceneList parse(const Text& text);
    /// Returns the scenes' file names in the order of play.
    QStringList names() const;
};

/// Returns the edits that make the list hold these names. It keeps its layout, and numscenes is kept right.
Edits changeSceneList(const SceneList& list, const QStringList& names);
/// Returns the text of a new list. A space in a name becomes an underscore.
QByteArray writeSceneList(const QStringList& names);

} // namespace triptych::bowling
