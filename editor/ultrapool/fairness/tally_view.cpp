#include "editor/ultrapool/fairness/tally_view.h"

#include "core/ultrapool/balance/balance.h"
#include "editor/shell/look/plain_text.h"
#include "editor/ultrapool/render/artwork.h"

#include <QHeaderView>

namespace triptych::ultrapool {
namespace {

/// A longer list would tell nothing more, and a table can have a great many objects.
constexpr size_t kMostListedBlocks = 30;

QString asPercent(const Rate& rate) {
    return TallyView::tr("%1% (%2–%3)")
        .arg(qRound(rate.value * 100))
        .arg(qRound(rate.low * 100))
        .arg(qRound(rate.high * 100));
}

} // namespace

TallyView::TallyView() {
    describe(this, "fairness", tr("Results of the computer's games"),
             tr("Choose an object's row to see it on the canvas."));
    setHeaderLabels({{}, tr("As played"), tr("Taking turns")});
    headerItem()->setToolTip(1, tr("The first player always begins. In brackets, the 95% interval."));
    headerItem()->setToolTip(2, tr("Each player begins in turn, which takes away the advantage of moving first."));
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row)
            emit cellsChosen(row->data(0, Qt::UserRole).toRect());
    });
}

void TallyView::showTally(const Tally& tally, const TableLayout& layout) {
    const QSignalBlocker quiet(this);
    const int current = currentIndex().row();
    const int games = tally.asPlayed.games;
    clear();
    addPlayers(tally);
    new QTreeWidgetItem(this, {tr("Games"), locale().toString(games), locale().toString(tally.turned.games)});
    new QTreeWidgetItem(
        this, {tr("Turns in a game"), games > tally.unfinished ? locale().toString(tally.meanTurns(), 'f', 1) : "–"});
    new QTreeWidgetItem(this, {tr("Games that never end"), asPercent(Rate::of(tally.unfinished, games))});
    if (tally.draws() > 0)
        new QTreeWidgetItem(this, {tr("Draws"), asPercent(Rate::of(tally.draws(), games))});
    addStrengths(tally);
    addBlocks(tally, layout.blocks());
    // The panel scrolls as a whole, so the table is as tall as its rows.
    int height = header()->sizeHint().height();
    for (int row = 0; row < topLevelItemCount(); ++row)
        height += sizeHintForRow(row);
    setFixedHeight(height);
    setCurrentItem(topLevelItem(current));
}

void TallyView::addPlayers(const Tally& tally) {
    for (const int player : tally.players) {
        auto* row =
            new QTreeWidgetItem(this, {tr("Player %1 wins").arg(player), asPercent(tally.asPlayed.winRate(player)),
                                       asPercent(tally.turned.winRate(player))});
        row->setIcon(0, ballIcon(player));
    }
    new QTreeWidgetItem(this, {tr("Whoever begins wins"), asPercent(tally.asPlayed.winRate(tally.players.front())),
                               asPercent(tally.openerWinRate())});
}

void TallyView::addStrengths(const Tally& tally) {
    for (const auto& [strength, sentence] : {std::pair(Strength::Beginner, tr("Among beginners: %1")),
                                             std::pair(Strength::Expert, tr("Among experts: %1"))}) {
        if (tally.at(strength).games > 0)
            (new QTreeWidgetItem(this, {sentence.arg(winRatesInWords(tally.at(strength), tally.players))}))
                ->setFirstColumnSpanned(true);
    }
}

void TallyView::addBlocks(const Tally& tally, const std::vector<Block>& blocks) {
    std::vector<int> pockets;
    qint64 sunk = 0;
    for (int index = 0; index < std::ssize(blocks); ++index) {
        if (blocks[index].kind == Kind::Pocket && tally.touches[index] > 0) {
            pockets.push_back(index);
            sunk += tally.touches[index];
        }
    }
    std::ranges::stable_sort(pockets, std::greater(), [&](int index) { return tally.touches[index]; });
    for (const std::vector<int>& listed : {tally.untouchedBlocks(), pockets}) {
        for (const int index : std::span(listed).first(std::min(listed.size(), kMostListedBlocks))) {
            const Block& block = blocks[index];
            const QString what =
                tally.touches[index] == 0
                    ? tr("never touched")
                    : tr("%1% of balls")
                          .arg(qRound(100.0 * static_cast<double>(tally.touches[index]) / static_cast<double>(sunk)));
            auto* row = new QTreeWidgetItem(
                this, {tr("%1 at %2, %3").arg(nameOf(block.kind)).arg(block.cells.x()).arg(block.cells.y()), what});
            row->setData(0, Qt::UserRole, block.cells);
        }
    }
}

} // namespace triptych::ultrapool
