#pragma once

#include "core/text/problem.h"
#include "core/text/result.h"
#include "core/text/text.h"

namespace triptych {

struct Encoding {
    QByteArray name = "UTF-8";
    bool byteOrderMark = false;
    bool operator==(const Encoding&) const = default;
};

/// A file's text, and how to turn it back into the same bytes.
struct Source {
    Text text;
    Encoding encoding;
};

/// Reads the bytes by their byte-order mark, else as `encodingName`, else as UTF-8. UTF-8 is kept byte for byte, valid
/// or not. Any other encoding fails unless it would give the same bytes back.
Result<Source> decode(const QByteArray& bytes, const QByteArray& encodingName = {});
/// Fails, and names the character and its line, where the encoding cannot hold the text.
Result<QByteArray> encode(const Source& source);

inline constexpr const char* kNotUtf8Code = "not-utf8";
/// A warning at the first byte that is not UTF-8, if there is one. Every format gets it; no parser need look.
Problems checkEncoding(const Text& text);

} // namespace triptych
