#pragma once

#include "core/colorban/gamion/directive.h"
#include "core/colorban/jwon/envelope.h"

#include <QHash>

namespace triptych::colorban {

/// The header's macros, by their names in lower case.
using Macros = QHash<QByteArray, QByteArray>;

/// Replaces each `<#name#/>` that names a macro. What it adds comes out of `budget`; it gives nothing if that runs
/// out, or macros nest too deep.
std::optional<QByteArray> expandMacros(QByteArrayView text, const Macros& macros, qsizetype& budget, int depth = 0);

/// The free text before the first map.
struct Header {
    qsizetype size = 0;
    Macros macros;
    std::vector<KeyValue> credits; ///< `Collection:` and `Set:` have the key "title"
};

Header readHeader(QByteArrayView bytes, const jwon::Envelope& envelope);

} // namespace triptych::colorban
