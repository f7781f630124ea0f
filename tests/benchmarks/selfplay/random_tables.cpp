#include "tests/benchmarks/selfplay/random_tables.h"

#include "core/text/file_io.h"
#include "core/ultrapool/table/table.h"

#include <QRandomGenerator>

namespace triptych::ultrapool {

SharedTableLayout sampleLayout(const QString& name) {
    return parseTable(readSource(":/samples/ultrapool/" + name + ".map")->text)->layout;
}

SharedTableLayout randomTable(quint32 seed, int players) {
    QRandomGenerator random(seed);
    Cells cells({random.bounded(10, 27), random.bounded(8, 17)}, kEmpty);
    const auto fill = [&](QRect area, CellCode code) { forEachPoint(area, [&](QPoint cell) { cells[cell] = code; }); };
    const auto putAnywhere = [&](QSize size, CellCode code) {
        for (bool free = false; !free;) {
            const QRect area(QPoint{random.bounded(cells.width() - size.width() + 1),
                                    random.bounded(cells.height() - size.height() + 1)},
                             size);
            free = true;
            forEachPoint(area, [&](QPoint cell) { free = free && cells[cell] == kEmpty; });
            if (free)
                fill(area, code);
        }
    };
    const int right = cells.width() - 2;
    const int bottom = cells.height() - 2;
    std::array pockets{QPoint(0, 0),          QPoint(right, 0),     QPoint(0, bottom),
                       QPoint(right, bottom), QPoint(right / 2, 0), QPoint(right / 2, bottom)};
    std::ranges::shuffle(pockets, random);
    for (const QPoint corner : std::span(pockets).first(random.bounded(2, 7)))
        fill({corner, QSize(2, 2)}, codeOf(Kind::Pocket));
    for (int objects = random.bounded(7); objects > 0; --objects) {
        const CellCode code = codeOf(kKinds[random.bounded(static_cast<int>(kKinds.size()))]);
        putAnywhere({random.bounded(1, 3), random.bounded(1, 3)}, code);
    }
    const int balls = random.bounded(2, players > 2 ? 4 : 6);
    for (int ball = 0; ball < balls * players; ++ball)
        putAnywhere({1, 1}, ballCode(1 + ball % players));
    return std::make_shared<TableLayout>(cells);
}

} // namespace triptych::ultrapool
