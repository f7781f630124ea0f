#include "core/text/numbers.h"

#include <charconv>
#include <cmath>

namespace triptych {
namespace {

template <typename Number>
std::optional<Number> readAll(QByteArrayView word) {
    if (word.startsWith('+') && !word.startsWith("+-"))
        word = word.sliced(1);
    Number value{};
    const auto [end, fault] = std::from_chars(word.begin(), word.end(), value);
    if (fault != std::errc() || end != word.end() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

} // namespace

std::optional<double> readNumber(QByteArrayView word) {
    return readAll<double>(word);
}

std::optional<int> readWholeNumber(QByteArrayView word) {
    return readAll<int>(word);
}

} // namespace triptych
