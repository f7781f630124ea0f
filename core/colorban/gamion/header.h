#pragma once

#include "core/colorban/gamion/directive.h"
#include "core/colorban/jwon/envelope.h"

#include <QHash>

namespace triptych::colorban {

/// The header's macros, by their names in lower case.
using Macros = QHash<QByteArray, QByteArray>;

/// Replaces each `<#name#/>` that names a macro. The bytes that it adds are subtracted from `budget`. Returns nothing
/// if the budget runs out, or if macros nest too deep.
std::optional<QByteArray> expandMacros(QByteArrayView text, const Macros& macros, qsizetype& budget, int depth = 0);

/// The free text before the first map.
struct Header {
    qsizetype size = 0;
    Macros macros;
    std::vector<KeyValue> credits; ///< `Collection:` and `Set:` have the key "title"
};

/// Reads the macros and the credits in `bytes`, the text before the first map. It skips the envelope.
Header readHeader(QByteArrayView bytes, const jwon::Envelope& envelope);

} // namespace triptych::colorban
