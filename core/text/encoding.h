#pragma once

#include "core/text/format.h"
#include "core/text/problem.h"
#include "core/text/result.h"
#include "core/text/text.h"

namespace triptych {

/// How a file's characters are stored as bytes.
struct Encoding {
    QByteArray name = "UTF-8";
    bool byteOrderMark = false;
    bool operator==(const Encoding&) const = default;
};

/// A file's text, with the encoding that turns it back into the same bytes.
struct Source {
    Text text;
    Encoding encoding;
};

/// Reads the bytes by their byte-order mark, else as `encodingName`, else as UTF-8. UTF-8 is kept byte for byte, valid
/// or not. Any other encoding fails unless it would give the same bytes back.
Result<Source> decode(const QByteArray& bytes, const QByteArray& encodingName = {});
/// Returns the file's bytes. If the encoding cannot hold the text, it fails and names the character and its line.
Result<QByteArray> encode(const Source& source);

inline constexpr const char* kNotUtf8Code = "not-utf8";
/// Returns a warning at the first byte that is not UTF-8, if there is one.
Problems checkEncoding(const Text& text);

inline constexpr const char* kUnreadableEncodingCode = "byte-order-mark";
/// Does the same, and also warns of a byte-order mark or of UTF-16 if the format's game reads bytes.
/// Every format gets these warnings, so no parser need look.
Problems checkEncoding(const Source& source, const Format& format);

} // namespace triptych
