#include "editor/colorban/suggesting/wall_legend.h"

#include "editor/colorban/suggesting/wall_effect_painting.h"
#include "editor/shell/look/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace triptych::colorban {
namespace {

constexpr int kLegendSignSide = 16;

QWidget* legendEntry(WallEffect::Kind kind, const QString& meaning) {
    auto* entry = new QWidget;
    QPixmap picture(QSize(kLegendSignSide, kLegendSignSide) * entry->devicePixelRatio());
    picture.setDevicePixelRatio(entry->devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintWallBadge(painter, kind, QRectF(0, 0, kLegendSignSide, kLegendSignSide));
    painter.end();
    auto* sign = new QLabel;
    sign->setPixmap(picture);
    auto* row = new QHBoxLayout(entry);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(sign);
    QLabel* words = plainLabel(meaning);
    words->setWordWrap(false);
    row->addWidget(words, 1);
    return entry;
}

} // namespace

WallLegend::WallLegend() {
    using Kind = WallEffect::Kind;
    setObjectName("suggestions.legend");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    // Each row holds signs that come together, so that a row which is not needed takes no room.
    const auto add = [&](Kind kind, const QString& meaning, int row, int column) {
        grid->addWidget(m_entries.emplace_back(kind, legendEntry(kind, meaning)).second, row, column);
    };
    add(Kind::Harder, tr("harder"), 0, 0);
    add(Kind::Easier, tr("easier"), 0, 1);
    add(Kind::Same, tr("the same"), 0, 2);
    add(Kind::Lost, tr("cannot be won"), 1, 0);
    add(Kind::Winnable, tr("winnable"), 1, 1);
    add(Kind::Undecided, tr("not decided"), 1, 2);
}

void WallLegend::explain(const std::vector<WallEffect>& effects) {
    for (const auto& [kind, entry] : m_entries)
        entry->setVisible(std::ranges::count(effects, kind, &WallEffect::kind) > 0);
}

} // namespace triptych::colorban
