#pragma once

#include "core/text/edit.h"

#include <QRect>
#include <QString>
#include <functional>

namespace triptych {

enum class Severity { Warning, Error };

/// Where a problem is in the level, as opposed to the text.
struct Place {
    int item = -1; ///< The map, body or face, counted from 0, or -1 for none.
    QRect cells;   ///< Null if the problem is in no cells.
};

/// One way to mend a problem. The edits are made only if it is chosen, and fit the text that was checked.
struct Fix {
    QString label;
    std::function<Edits()> edits;

    /// Returns a fix whose edits are known already.
    static Fix of(QString label, Edits edits) {
        return {std::move(label), [edits = std::move(edits)] { return edits; }};
    }
};

/// Something that is wrong, or probably wrong, in a file.
struct Problem {
    Severity severity = Severity::Error;
    QString code;    ///< A name for scripts, such as "short-row". It is never translated.
    QString message; ///< Says what is wrong, and what to do about it.
    Span span;
    Place place;
    std::vector<Fix> fixes;
    /// True if a part of the file was not read because it is past a limit. `check` then exits with status 2.
    bool isPastLimit = false;
};

using Problems = std::vector<Problem>;

inline Problem error(QString code, QString message, Span span, Place place = {}, std::vector<Fix> fixes = {}) {
    return {Severity::Error, std::move(code), std::move(message), span, place, std::move(fixes)};
}

inline Problem warning(QString code, QString message, Span span, Place place = {}, std::vector<Fix> fixes = {}) {
    return {Severity::Warning, std::move(code), std::move(message), span, place, std::move(fixes)};
}

/// Returns the problem, marked as being about a limit if `isPast`.
inline Problem pastLimit(Problem problem, bool isPast = true) {
    problem.isPastLimit = isPast;
    return problem;
}

/// Adds `more` to the end of `problems`.
void append(Problems& problems, Problems more);
/// Sorts by where the spans begin, and keeps the order of problems that begin together.
void sortByPlace(Problems& problems);
/// Returns whether any problem is worse than a warning.
bool hasErrors(const Problems& problems);

} // namespace triptych
