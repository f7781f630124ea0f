#include "core/ultrapool/balance/open_cells.h"

#include "core/ultrapool/play/block_effects.h"

namespace triptych::ultrapool {

OpenCells::OpenCells(const TableLayout& layout) : m_isOpen(layout.size()) {
    const Cells& cells = layout.cells();
    Grid<quint8> seen(cells.size());
    const auto visit = [&](QPoint cell, Points& area) {
        if (!cells.contains(cell) || std::exchange(seen[cell], 1) != 0)
            return;
        if (const std::optional<Kind> kind = kindOf(cells[cell]); !kind || !(isSolid(*kind) || kind == Kind::Pocket))
            area.push_back(cell);
    };
    forEachPoint(cells.bounds(), [&](QPoint start) {
        Points area;
        visit(start, area);
        for (size_t next = 0; next < area.size(); ++next) {
            for (const QPoint step : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)})
                visit(area[next] + step, area);
        }
        const bool hasBall = std::ranges::any_of(area, [&](QPoint cell) { return playerOf(cells[cell]) > 0; });
        std::erase_if(area, [&](QPoint cell) { return cells[cell] != kEmpty; });
        if (hasBall)
            m_cells.insert(m_cells.end(), area.begin(), area.end());
        else if (layout.balls().empty() && area.size() > m_cells.size())
            m_cells = std::move(area);
    });
    for (const QPoint cell : m_cells)
        m_isOpen[cell] = 1;
    measureStepsToPockets(layout);
}

void OpenCells::measureStepsToPockets(const TableLayout& layout) {
    const int unreached = layout.size().width() + layout.size().height();
    m_stepsToPocket = Grid<int>(layout.size(), unreached);
    Points queue;
    forEachPoint(layout.cells().bounds(), [&](QPoint cell) {
        if (layout.cells()[cell] == codeOf(Kind::Pocket))
            queue.push_back(cell);
    });
    for (const QPoint cell : queue)
        m_stepsToPocket[cell] = 0;
    for (size_t next = 0; next < queue.size(); ++next) {
        const QPoint cell = queue[next];
        forEachPoint(QRect(cell - QPoint(1, 1), QSize(3, 3)), [&](QPoint beside) {
            if (m_stepsToPocket.valueOr(beside, 0) == unreached) {
                m_stepsToPocket[beside] = m_stepsToPocket[cell] + 1;
                queue.push_back(beside);
            }
        });
    }
}

} // namespace triptych::ultrapool
