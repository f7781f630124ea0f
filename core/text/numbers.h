#pragma once

#include <QByteArray>
#include <optional>

namespace triptych {

/// Reads a finite number, which may have a sign, a point and an exponent, in the same way in every locale. Returns
/// nothing if the word is anything else.
std::optional<double> readNumber(QByteArrayView word);
/// Reads a whole number that fits an int. Returns nothing if the word is anything else.
std::optional<int> readWholeNumber(QByteArrayView word);

} // namespace triptych
