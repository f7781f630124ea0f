#pragma once

#include <QByteArray>
#include <optional>

namespace triptych {

/// A finite number with a point, an exponent or neither, and maybe a sign. The same in every locale.
std::optional<double> readNumber(QByteArrayView word);
std::optional<int> readWholeNumber(QByteArrayView word);

} // namespace triptych
