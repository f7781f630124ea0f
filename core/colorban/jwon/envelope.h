#pragma once

#include "core/colorban/jwon/lexer.h"
#include "core/colorban/jwon/value.h"
#include "core/text/problem.h"

namespace triptych::colorban::jwon {

/// The JWON object at the head of a file. Its spans count from the start of the file.
struct Envelope {
    Value top;               ///< missing if the file has no envelope, or a broken one
    std::vector<Span> parts; ///< its whole lines; more than one run of them where it is suspended
    std::vector<Addition> additions;
    Problems problems;

    bool exists() const { return !parts.empty(); }
    qsizetype end() const { return exists() ? parts.back().end : 0; }
};

/// Reads the envelope that opens at the first line that starts with `/{`, unless a map comes first.
Envelope readEnvelope(QByteArrayView bytes);

} // namespace triptych::colorban::jwon
