#include "editor/ultrapool/play/fairness_panel.h"

#include "core/ultrapool/selfplay/verdict.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"
#include "editor/ultrapool/render/artwork.h"

#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QThread>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace triptych::ultrapool {
namespace {

/// The games start once the user has paused for this long, so a stroke of the brush never shares the processor.
constexpr int kPauseMilliseconds = 300;
constexpr size_t kMostListedBlocks = 30;

QString asPercent(const Rate& rate) {
    return FairnessPanel::tr("%1% (%2–%3)")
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

QImage heatImage(const Grid<quint32>& heat) {
    // By rank, not by count: a few busy cells would leave all the others looking alike.
    std::vector<quint32> ranked(heat.cells().begin(), heat.cells().end());
    std::erase(ranked, 0);
    std::ranges::sort(ranked);
    QImage image(heat.size(), QImage::Format_ARGB32);
    forEachPoint(heat.bounds(), [&](QPoint cell) {
        const double rank = heat[cell] == 0
                                ? 0
                                : static_cast<double>(std::ranges::upper_bound(ranked, heat[cell]) - ranked.begin()) /
                                      static_cast<double>(ranked.size());
        const double warmth = rank * rank;
        image.setPixel(cell, qRgba(qRound(20 + 235 * rank), qRound(20 + 210 * warmth), qRound(70 + 20 * warmth), 215));
    });
    return image;
}

} // namespace

FairnessPanel::FairnessPanel(TableDocument& document, Preferences& preferences)
    : m_document(document), m_playerLimit(document.playerLimit()),
      m_judge(
          makeToggle(this,
                     {"fairness.judge",
                      tr("&Judge"),
                      "chart",
                      {},
                      tr("Have the computer play the table against itself after each change. Turn it off to stop.")},
                     preferences.value("ultrapool/judge", true).toBool(),
                     [this, &preferences](bool on) {
                         preferences.setValue("ultrapool/judge", on);
                         m_awake = true;
                         restartSoon();
                     })),
      m_heat(makeToggle(this,
                        {"fairness.heat",
                         tr("&Heat Map"),
                         "path",
                         {},
                         tr("Show on the canvas where the balls roll: the brighter, the more often.")},
                        false,
                        [this](bool) {
                            wake();
                            showHeat();
                        })),
      m_status(quietLabel()), m_rows(new QTreeWidget) {
    describe(m_rows, "fairness", tr("Results of the computer's games"), {});
    m_rows->setHeaderLabels({{}, tr("As drawn"), tr("Order turned")});
    m_rows->headerItem()->setToolTip(1, tr("The first player always begins. In brackets, the 95% interval."));
    m_rows->headerItem()->setToolTip(2,
                                     tr("Each player begins in turn, which takes away the advantage of moving first."));
    m_rows->setRootIsDecorated(false);
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_status->setWordWrap(false);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 2, 6, 2);
    top->addWidget(makeButton(m_judge));
    top->addWidget(makeButton(m_heat));
    top->addWidget(m_status, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_rows);

    m_pause.setSingleShot(true);
    m_pause.setInterval(kPauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &FairnessPanel::start);
    connect(&document, &TableDocument::shownChanged, this, [this] {
        m_awake = true;
        restartSoon();
    });
    connect(&document, &Document::edited, this, &FairnessPanel::publishFindings);
    connect(&document, &Document::surroundingsChanged, this, [this] {
        if (std::exchange(m_playerLimit, m_document.playerLimit()) != m_playerLimit)
            restartSoon();
    });
    connect(m_rows, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row && m_tally)
            emit cellsChosen(row->data(0, Qt::UserRole).toRect());
    });
}

void FairnessPanel::setConstants(const Constants& constants) {
    m_constants = constants;
    restartSoon();
}

void FairnessPanel::paintEvent(QPaintEvent* /*event*/) {
    // A dock behind another is shown, as Qt sees it, but it is not painted.
    if (!m_awake)
        QMetaObject::invokeMethod(this, &FairnessPanel::wake, Qt::QueuedConnection);
}

void FairnessPanel::wake() {
    if (!std::exchange(m_awake, true))
        restartSoon();
}

void FairnessPanel::restartSoon() {
    m_job.cancel();
    m_finished = false;
    // The old figures stay, greyed, until there are new ones.
    m_rows->setEnabled(false);
    m_status->setText(m_judge->isChecked() ? tr("Playing…") : tr("Off"));
    if (std::exchange(m_tally, std::nullopt)) {
        m_document.setFindings({});
        showHeat();
    }
    if (m_judge->isChecked() && m_awake)
        m_pause.start();
    else
        m_pause.stop();
}

void FairnessPanel::start() {
    using Report = std::pair<Tally, bool>;
    m_job.startReporting<Report>(
        [request = SelfPlay{.layout = m_document.shown(),
                            .constants = m_constants,
                            .playerLimit = m_playerLimit,
                            .threads = QThread::idealThreadCount()}](const std::stop_token& stop, const auto& report) {
            report({playTable(request, stop, [&](const Tally& soFar) { report({soFar, false}); }), true});
        },
        [this](Report report) { take(std::move(report.first), report.second); });
}

void FairnessPanel::take(Tally tally, bool finished) {
    m_tally = std::move(tally);
    m_finished = finished;
    showTally();
    showHeat();
    publishFindings();
}

void FairnessPanel::publishFindings() {
    // A drag's copy has no text for a warning to point at.
    if (m_tally && m_document.shown()->cells() == m_document.table()->layout->cells())
        m_document.setFindings(judgeTable(*m_document.table(), *m_tally));
}

void FairnessPanel::showHeat() {
    const bool shown = m_heat->isChecked() && m_tally && m_tally->games > 0;
    if (std::exchange(m_heatShown, shown) || shown)
        emit heatChanged(shown ? heatImage(m_tally->heat) : QImage());
}

void FairnessPanel::showTally() {
    const Tally& tally = *m_tally;
    const int scrolled = m_rows->verticalScrollBar()->value();
    m_rows->clear();
    m_rows->setEnabled(true);
    if (tally.games == 0) {
        m_status->clear();
        (new QTreeWidgetItem(m_rows, {tr("It takes balls of two players to judge a table.")}))
            ->setFirstColumnSpanned(true);
        return;
    }
    m_status->setText(m_finished ? tr("%n game(s) each way", nullptr, tally.games)
                                 : tr("%1 of %2 games…").arg(tally.games).arg(SelfPlay().games));
    addPlayers(tally);
    new QTreeWidgetItem(m_rows, {tr("Turns in a game"),
                                 tally.games > tally.unfinished ? locale().toString(tally.meanTurns(), 'f', 1) : "–"});
    new QTreeWidgetItem(m_rows, {tr("Games that never end"), asPercent(Rate::of(tally.unfinished, tally.games))});
    if (tally.draws > 0)
        new QTreeWidgetItem(m_rows, {tr("Draws"), asPercent(Rate::of(tally.draws, tally.games))});
    addBlocks(tally);
    m_rows->doItemsLayout();
    m_rows->verticalScrollBar()->setValue(scrolled);
}

void FairnessPanel::addPlayers(const Tally& tally) {
    for (const int player : tally.players) {
        auto* row = new QTreeWidgetItem(m_rows, {tr("Player %1 wins").arg(player), asPercent(tally.winRate(player)),
                                                 asPercent(tally.turnedWinRate(player))});
        row->setIcon(0, ballIcon(player));
    }
    new QTreeWidgetItem(m_rows, {tr("Whoever begins wins"), asPercent(tally.winRate(tally.players.front())),
                                 asPercent(tally.openerWinRate())});
}

void FairnessPanel::addBlocks(const Tally& tally) {
    const std::vector<Block>& blocks = m_document.shown()->blocks();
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
                m_rows, {tr("%1 at %2, %3").arg(nameOf(block.kind)).arg(block.cells.x()).arg(block.cells.y()), what});
            row->setData(0, Qt::UserRole, block.cells);
        }
    }
}

} // namespace triptych::ultrapool
