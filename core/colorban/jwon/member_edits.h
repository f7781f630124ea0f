#pragma once

#include "core/colorban/jwon/envelope.h"
#include "core/text/result.h"
#include "core/text/text.h"

namespace triptych::colorban::jwon {

/// Sets the member at `path`, and makes the objects above it, and the envelope, where they are missing. Within an
/// array a step is an index, and one past the end appends. Fails on an envelope that cannot be read.
Result<Edits> setMember(const Text& text, const Envelope& envelope, const QStringList& path, const Value& value);
/// Removes the member at `path` with its comma. It returns no edits if there is no such member.
Edits removeMember(const Text& text, const Envelope& envelope, const QStringList& path);

/// Writes a value as indented JSON, with none of JWON's own forms.
QByteArray plainJson(const Value& value);

} // namespace triptych::colorban::jwon
