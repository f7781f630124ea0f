#pragma once

#include <QRect>
#include <optional>

class QWidget;

namespace triptych {

/// Asks for a new size, and for the side that stays. Returns the new frame in the cells of a grid of `size`, or nothing
/// if the user cancels.
std::optional<QRect> askFrame(QWidget* parent, QSize size);

} // namespace triptych
