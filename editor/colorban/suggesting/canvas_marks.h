#pragma once

#include "core/colorban/suggestions/suggestion.h"
#include "editor/grid/grid_canvas.h"

namespace triptych::colorban {

/// A transparent layer over the canvas, with the locks, the effects of walls, and the change that is pointed at.
class CanvasMarks : public QWidget {
public:
    explicit CanvasMarks(GridCanvas& canvas);

    void setLocked(const Selection& locked);
    void setWallEffects(const std::vector<WallEffect>& effects);
    /// Marks this suggestion's change in place of the effects, or with null, goes back to them.
    void setChange(const Suggestion* suggestion);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    GridCanvas& m_canvas;
    Selection m_locked;
    std::vector<WallEffect> m_effects;
    std::optional<Suggestion> m_change;
};

} // namespace triptych::colorban
