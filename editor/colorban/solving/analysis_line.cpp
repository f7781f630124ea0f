#include "editor/colorban/solving/analysis_line.h"

#include "core/colorban/difficulty/wording.h"
#include "editor/shell/look/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>

namespace triptych::colorban {

AnalysisLine::AnalysisLine(const LiveAnalysis& live)
    : m_live(live), m_figure(headingLabel({})), m_sentence(plainLabel()) {
    m_figure->setObjectName("solver.difficulty");
    m_figure->setWordWrap(false);
    m_figure->setToolTip(
        plainToolTip(tr("How hard the level is for a person, from 0 to 100. It was fitted on Sokoban levels "
                        "that people played. “About” marks an estimate, for a large level.")));
    m_sentence->setObjectName("solver.reason");
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_figure->setAlignment(Qt::AlignTop);
    m_sentence->setAlignment(Qt::AlignTop);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(m_figure);
    row->addWidget(m_sentence, 1);
    setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
    connect(&live, &LiveAnalysis::changed, this, &AnalysisLine::refresh);
    refresh();
}

void AnalysisLine::refresh() {
    const MapAnalysis& analysis = m_live.analysis();
    const bool isRated = analysis.rating.difficulty.has_value();
    m_figure->setVisible(isRated);
    m_figure->setText(isRated ? tr("Difficulty %1").arg(difficultyText(analysis.rating)) : QString());
    const QString sentence = analysis.why ? lossSentence(*analysis.why, m_live.isInSokobanWords())
                             : isRated    ? causeSentence(analysis.rating, m_live.isInSokobanWords())
                                          : QString();
    m_sentence->setText(m_live.isWaiting() ? tr("Looking closer…") : sentence);
    m_sentence->setToolTip(plainToolTip(sentence));
}

} // namespace triptych::colorban
