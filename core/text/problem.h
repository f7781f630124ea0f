#pragma once

#include "core/text/edit.h"

#include <QRect>
#include <QString>
#include <functional>

namespace triptych {

enum class Severity { Warning, Error };

/// Where a problem is in the level, as opposed to the text.
struct Place {
    int item = -1; ///< which map, body or face, from 0; -1 for none
    QRect cells;   ///< null for none
};

/// One way to mend a problem. The edits are made only if it is chosen, and fit the text that was checked.
struct Fix {
    QString label;
    std::function<Edits()> edits;

    static Fix of(QString label, Edits edits) {
        return {std::move(label), [edits = std::move(edits)] { return edits; }};
    }
};

struct Problem {
    Severity severity = Severity::Error;
    QString code;    ///< for scripts, such as "short-row"; never translated
    QString message; ///< what is wrong, and what to do
    Span span;
    Place place;
    std::vector<Fix> fixes;
};

using Problems = std::vector<Problem>;

inline Problem error(QString code, QString message, Span span, Place place = {}, std::vector<Fix> fixes = {}) {
    return {Severity::Error, std::move(code), std::move(message), span, place, std::move(fixes)};
}

inline Problem warning(QString code, QString message, Span span, Place place = {}, std::vector<Fix> fixes = {}) {
    return {Severity::Warning, std::move(code), std::move(message), span, place, std::move(fixes)};
}

void append(Problems& problems, Problems more);
void sortByPlace(Problems& problems);
bool hasErrors(const Problems& problems);

} // namespace triptych
