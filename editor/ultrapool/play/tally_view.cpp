#include "editor/ultrapool/play/tally_view.h"

#include "core/ultrapool/selfplay/verdict.h"
#include "editor/shell/look/plain_text.h"
#include "editor/ultrapool/render/artwork.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace triptych::ultrapool {
namespace {

constexpr size_t kMostListedBlocks = 30;

QString asPercent(const Rate& rate) {
    return TallyView::tr("%1% (%2–%3)")
        .arg(qRound(rate.value * 100))
        .arg(qRound(rate.low * 100))
        .arg(qRound(rate.high * 100));
}

QIcon ballIcon(int player) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintBall(painter, picture.rect(), player);
    painter.end();
    return picture;
}

} // namespace

TallyView::TallyView() {
    describe(this, "fairness", tr("Results of the computer's games"),
             tr("Choose an object's row to see it on the canvas."));
    setHeaderLabels({{}, tr("As drawn"), tr("Order turned")});
    headerItem()->setToolTip(1, tr("The first player always begins. In brackets, the 95% interval."));
    headerItem()->setToolTip(2, tr("Each player begins in turn, which takes away the advantage of moving first."));
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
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
    const int scrolled = verticalScrollBar()->value();
    const int current = currentIndex().row();
    clear();
    setEnabled(true);
    if (tally.games == 0) {
        (new QTreeWidgetItem(this, {tr("It takes balls of two players to judge a table.")}))
            ->setFirstColumnSpanned(true);
        return;
    }
    addPlayers(tally);
    new QTreeWidgetItem(this, {tr("Turns in a game"),
                               tally.games > tally.unfinished ? locale().toString(tally.meanTurns(), 'f', 1) : "–"});
    new QTreeWidgetItem(this, {tr("Games that never end"), asPercent(Rate::of(tally.unfinished, tally.games))});
    if (tally.draws > 0)
        new QTreeWidgetItem(this, {tr("Draws"), asPercent(Rate::of(tally.draws, tally.games))});
    addBlocks(tally, layout.blocks());
    setCurrentItem(topLevelItem(current));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void TallyView::addPlayers(const Tally& tally) {
    for (const int player : tally.players) {
        auto* row = new QTreeWidgetItem(this, {tr("Player %1 wins").arg(player), asPercent(tally.winRate(player)),
                                               asPercent(tally.turnedWinRate(player))});
        row->setIcon(0, ballIcon(player));
    }
    new QTreeWidgetItem(this, {tr("Whoever begins wins"), asPercent(tally.winRate(tally.players.front())),
                               asPercent(tally.openerWinRate())});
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
    for (const std::vector<int>& listed : {untouchedBlocks(tally), pockets}) {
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
