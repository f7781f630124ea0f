#include "editor/colorban/solving/analysis_marker.h"

#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace triptych::colorban {

AnalysisMarker::AnalysisMarker(Editor& editor, CollectionDocument& document, BoardView& board, const LiveAnalysis& live)
    : QObject(&editor), m_editor(editor), m_document(document), m_board(board), m_live(live),
      m_show(makeToggle(&editor,
                        {"solver.needless",
                         tr("Show &Needless Boxes and Floor"),
                         {},
                         {},
                         tr("Mark what the level is no easier without.")},
                        false, [this](bool) { refresh(); })),
      m_remove(makeAction(&editor,
                          {"solver.removeNeedless",
                           tr("&Remove Needless Boxes and Floor"),
                           "fix",
                           {},
                           tr("Take the needless boxes away, and put walls on the needless floor.")},
                          [this] { removeNeedless(); })) {
    m_remove->setIconText(tr("Remove"));
    connect(&live, &LiveAnalysis::changed, this, &AnalysisMarker::refresh);
    refresh();
}

QWidget* AnalysisMarker::makeButtons() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(2);
    QToolButton* remove = makeButton(m_remove);
    QToolButton* show = makeButton(m_show);
    for (QToolButton* button : {remove, show}) {
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    const auto follow = [=, this] {
        show->setVisible(!m_live.analysis().needless.isEmpty());
        remove->setVisible(m_remove->isEnabled() && m_show->isChecked());
    };
    connect(&m_live, &LiveAnalysis::changed, buttons, follow);
    connect(m_show, &QAction::toggled, buttons, follow);
    follow();
    return buttons;
}

void AnalysisMarker::refresh() {
    const MapAnalysis& analysis = m_live.analysis();
    std::vector<QPoint> needless = analysis.needless.floor;
    needless.insert(needless.end(), analysis.needless.boxes.begin(), analysis.needless.boxes.end());
    m_show->setIconText(tr("%n needless", nullptr, int(needless.size())));
    m_remove->setEnabled(!needless.empty() && m_document.map() && !m_document.map()->borrowsBoard());
    m_board.changeOverlays([&](Overlays& overlays) {
        overlays.lossReason = analysis.why;
        overlays.needless = m_show->isChecked() ? needless : std::vector<QPoint>();
    });
}

void AnalysisMarker::removeNeedless() {
    // The analysis is of the board that is shown, which during a drag is not the map's own.
    if (m_document.shownBoard() != m_document.level().board)
        return;
    const Board trimmed = withoutNeedless(m_document.level().board, m_live.analysis().needless);
    const Result<BoardChange> change = setCells(m_document.collection(), m_document.current(), trimmed.cells);
    if (succeeded(&m_editor, change))
        m_document.apply(tr("Remove Needless Boxes and Floor"), change->edits);
}

} // namespace triptych::colorban
