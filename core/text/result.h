#pragma once

#include <QString>
#include <tl/expected.hpp>

namespace triptych {

/// A value, or a sentence that tells the user why there is none.
template <typename T = void>
using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(QString why) {
    return tl::unexpected(std::move(why));
}

} // namespace triptych
