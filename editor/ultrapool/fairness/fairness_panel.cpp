#include "editor/ultrapool/fairness/fairness_panel.h"

#include "core/ultrapool/verdict/reasons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/ultrapool/fairness/tally_view.h"
#include "editor/ultrapool/render/artwork.h"
#include "editor/ultrapool/render/table_overlay.h"

#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych::ultrapool {

FairnessPanel::FairnessPanel(Editor& editor, const TableJudge& judge)
    : m_judge(judge),
      m_watch(makeAction(this,
                         {"fairness.watch",
                          tr("&Watch a Typical Game"),
                          "play",
                          {},
                          tr("Play in the play-test a game of middling length that the usual winner won.")},
                         [this] { watchTypicalGame(); })),
      m_heat(makeToggle(this,
                        {"fairness.heat",
                         tr("&Heat Map"),
                         "path",
                         {},
                         tr("Show on the canvas where the balls roll: the brighter, the more often.")},
                        false, [this](bool) { emit heatChosen(); })),
      m_heatPlayer(new QComboBox), m_reasons(new QLabel), m_figures(new TallyView),
      m_replaying(Priority::Display, editor.document().jobs()) {
    // No sentence here holds a user's text, and each is escaped all the same.
    m_reasons->setTextFormat(Qt::RichText);
    m_reasons->setWordWrap(true);
    m_reasons->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    describe(m_reasons, "fairness.reasons", tr("Reasons"), {});
    describe(m_heatPlayer, "fairness.heatPlayer", tr("Whose balls the heat map shows"),
             tr("Whose balls the heat map shows"));
    m_heatPlayer->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    listPlayers({});

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 4, 8, 4);
    column->addWidget(m_reasons);
    QToolButton* judgeButton = makeButton(judge.switchAction());
    for (const QWidgetList& widgets :
         {QWidgetList{makeButton(m_watch), judgeButton}, {makeButton(m_heat), m_heatPlayer}}) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets)
            row->addWidget(widget);
        row->addStretch();
        column->addLayout(row);
    }
    column->addWidget(m_figures);
    column->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusProxy(judgeButton);

    connect(&judge, &TableJudge::changed, this, &FairnessPanel::refresh);
    connect(&judge, &TableJudge::requestChanged, this, [this] { m_replaying.cancel(); });
    connect(m_heatPlayer, &QComboBox::activated, this, [this] {
        m_heat->setChecked(true);
        emit heatChosen();
    });
    connect(m_reasons, &QLabel::linkActivated, this,
            [this](const QString& index) { emit cellsChosen(m_reasonCells[index.toInt()]); });
    connect(m_figures, &TallyView::cellsChosen, this, &FairnessPanel::cellsChosen);
    refresh();
}

void FairnessPanel::changeEvent(QEvent* event) {
    // A link keeps the colour of the theme that it was written in.
    if (event->type() == QEvent::PaletteChange)
        QTimer::singleShot(0, this, [this] {
            const QString text = m_reasons->text();
            m_reasons->clear();
            m_reasons->setText(text);
        });
    QScrollArea::changeEvent(event);
}

void FairnessPanel::refresh() {
    const std::optional<Tally>& tally = m_judge.tally();
    // The old sentences and figures stay, greyed, until there are new ones.
    m_watch->setEnabled(tally.has_value());
    m_reasons->setEnabled(tally.has_value());
    m_figures->setEnabled(tally.has_value());
    if (tally) {
        showReasons(*tally);
        listPlayers(tally->players);
        m_figures->showTally(*tally, *m_judge.request().layout);
        m_figures->show();
    } else if (m_judge.playerCount() < 2 || m_figures->topLevelItemCount() == 0) {
        m_reasons->setText(tr("The reasons for the verdict will stand here.").toHtmlEscaped());
        m_figures->hide();
    }
}

void FairnessPanel::showReasons(const Tally& tally) {
    std::vector<Reason> reasons = reasonsOf(tally, *m_judge.request().layout);
    if (reasons.empty() && tally.meanTurns() > 0)
        reasons.push_back({.sentence = tr("Nothing stands out.")});
    m_reasonCells.clear();
    QString html;
    for (const Reason& reason : reasons) {
        const QString link = QString(" <a href='%1'>%2</a>").arg(m_reasonCells.size()).arg(tr("Show").toHtmlEscaped());
        html += "<p style='margin: 0 0 4px'>" + reason.sentence.toHtmlEscaped() +
                (reason.cells.isNull() ? QString() : link) + "</p>";
        m_reasonCells.push_back(reason.cells);
    }
    m_reasons->setText(html + "<i>" +
                       tr("The figure on each ball is its risk of being lost within two rounds.").toHtmlEscaped() +
                       "</i>");
}

void FairnessPanel::listPlayers(const std::vector<int>& players) {
    if (std::exchange(m_listedPlayers, players) == players && m_heatPlayer->count() > 0)
        return;
    const QVariant chosen = m_heatPlayer->currentData();
    m_heatPlayer->clear();
    m_heatPlayer->addItem(tr("All players"), 0);
    for (const int player : players)
        m_heatPlayer->addItem(ballIcon(player), tr("Player %1").arg(player), player);
    m_heatPlayer->setCurrentIndex(std::max(0, m_heatPlayer->findData(chosen)));
}

QImage FairnessPanel::heatMap() const {
    const std::optional<Tally>& tally = m_judge.tally();
    if (!tally || !m_heat->isChecked())
        return {};
    const int chosen = m_heatPlayer->currentData().toInt();
    Grid<quint32> counts(m_judge.request().layout->size());
    for (const int player : tally->players) {
        if (chosen == 0 || chosen == player)
            forEachPoint(counts.bounds(), [&](QPoint cell) { counts[cell] += tally->heat[player][cell]; });
    }
    return heatImage(counts);
}

void FairnessPanel::watchTypicalGame() {
    m_replaying.start([request = m_judge.request(), number = m_judge.tally()->typicalGame()](
                          const std::stop_token& stop) { return shotsOfGame(request, number, stop); },
                      [this](const std::vector<Shot>& shots) { emit gameChosen(shots); });
}

} // namespace triptych::ultrapool
