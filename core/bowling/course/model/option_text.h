#pragma once

#include "core/bowling/course/json/json_node.h"
#include "core/bowling/course/model/option.h"
#include "core/text/result.h"

namespace triptych::bowling {

/// Returns the value that the JSON gives the option. Fails, and says what the option takes, if it does not fit.
Result<OptionValue> readOption(const OptionSpec& option, const JsonNode& node);
/// Returns the JSON of the value, brought within the option's range, or an empty text if it holds nothing. Numbers that
/// `old` has already keep their spelling.
QByteArray writeOption(const OptionSpec& option, const OptionValue& value, const QByteArray& old);

/// Reads a colour such as "#ff8000".
std::optional<Colour> readColour(QStringView text);
QString colourText(const Colour& colour);
/// Returns the JSON array of these numbers. Those that `old` has in the same places keep their spelling.
QByteArray writeNumbers(const std::vector<double>& numbers, const QByteArray& old);

} // namespace triptych::bowling
