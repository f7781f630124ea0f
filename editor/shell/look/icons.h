#pragma once

#include "editor/shell/look/theme.h"

#include <QIcon>
#include <optional>

namespace triptych {

/// Returns resources/icons/NAME.svg, with its `currentColor` in the tone, or else in the theme's text colour.
QIcon icon(const QString& name, std::optional<Tone> tone = std::nullopt);

} // namespace triptych
