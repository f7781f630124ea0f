#pragma once

#include "core/colorban/suggestions/suggestion.h"

#include <QWidget>

namespace triptych::colorban {

/// Says what the signs of the walls' overlay mean.
class WallLegend : public QWidget {
    Q_OBJECT

public:
    WallLegend();

    /// Lists only the signs that these effects use.
    void explain(const std::vector<WallEffect>& effects);

private:
    std::vector<std::pair<WallEffect::Kind, QWidget*>> m_entries;
};

} // namespace triptych::colorban
