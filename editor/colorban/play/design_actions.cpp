#include "editor/colorban/play/design_actions.h"

#include "core/colorban/authoring/board_tools.h"
#include "core/colorban/progress/new_start.h"
#include "core/colorban/writer/board_edits.h"
#include "editor/colorban/parts/panel.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"

namespace triptych::colorban {

DesignActions::DesignActions(Editor& editor, QWidget& pane, PlayDriver& forward)
    : QObject(&pane), m_editor(editor), m_pane(pane), m_document(forward.document()), m_forward(forward),
      m_backward(new BackwardDriver(m_document, this)),
      m_toggle(makeToggle(&editor,
                          {"play.backward", tr("Design &Backward"), "backward", Qt::CTRL | Qt::SHIFT | Qt::Key_B,
                           tr("Start from the solved position and pull the boxes away. Wherever you stop can be won.")},
                          false, [this](bool on) { setBackward(on); })),
      m_makeStart(makeAction(&pane,
                             {"play.useAsStart", tr("Make &This Position the Start"), "pin", Qt::CTRL | Qt::Key_Return},
                             [this] { makeStart(); })),
      m_swap(makeAction(&editor,
                        {"play.swap", m_document.say(tr("Swap Boxes and Targets"), tr("Swap Boxes and Goals"))},
                        [this] { swapBoxesAndTargets(); })),
      m_actions{m_toggle, m_makeStart, m_swap} {
    m_makeStart->setIconText(tr("Make This the Start"));
    if (!m_document.isSokoban())
        m_actions << makeAction(&pane,
                                {"play.reverse",
                                 tr("Make the Re&verse Map"),
                                 "repeat",
                                 {},
                                 tr("From a won position: a map that is played back to the start, by pulling.")},
                                [this] { makeReverse(); });
    m_document.onChange(Change::Text | Change::OtherFiles | Change::AnotherLevel, this, [this](const Change& change) {
        if (m_isBackward && (change.has(Change::AnotherLevel) || !m_backward->begin(true)))
            m_toggle->setChecked(false);
        enable();
    });
    // Whoever loads moves to watch wants to see them.
    connect(&forward, &PlayDriver::changed, this, [this] {
        if (m_forward.isRunning())
            m_toggle->setChecked(false);
    });
    connect(&forward, &PlayDriver::moved, this, &DesignActions::enable);
    connect(m_backward, &BackwardDriver::moved, this, &DesignActions::enable);
    enable();
}

void DesignActions::enable() {
    const bool hasOwnBoard = m_document.map() && !m_document.map()->borrowsBoard();
    for (QAction* action : std::as_const(m_actions))
        action->setEnabled(action->objectName() == "play.reverse" ? m_document.map() != nullptr : hasOwnBoard);
    m_makeStart->setEnabled(hasOwnBoard && (m_isBackward ? !m_backward->engine().isWon() : m_forward.place() > 0));
}

void DesignActions::setBackward(bool on) {
    if (on) {
        m_document.finishInput();
        m_forward.pause();
        if (const Result<> begun = m_backward->begin(false); !begun) {
            m_toggle->setChecked(false);
            m_forward.tell({begun.error()});
        }
        m_editor.bringUp(&m_pane);
    }
    m_backward->pause();
    m_isBackward = m_toggle->isChecked();
    enable();
    emit turned();
}

bool DesignActions::apply(const QString& stepName, const Result<Edits>& ofBoard, const std::optional<Play>& solution) {
    const Result<Edits> edits = newStart(m_document.snapshot(), m_document.current(), ofBoard, solution);
    if (edits) {
        m_toggle->setChecked(false);
        m_forward.clear();
    }
    return applyOrTell(&m_pane, m_document, stepName, edits);
}

void DesignActions::makeStart() {
    m_document.finishInput();
    const QString step = tr("Use Position as Start");
    if (!m_isBackward) {
        m_forward.settle();
        apply(step, startFrom(m_document.snapshot(), m_document.current(), m_forward.engine()),
              m_forward.test().restOfLine());
        return;
    }
    m_backward->settle();
    const std::optional<DesignedStart> start = m_backward->play().start();
    if (start &&
        apply(step, setBoard(m_document.collection(), m_document.current(), start->board).map(&BoardChange::edits),
              start->solution))
        m_forward.tell({tr("This is now the start, and its solution of %n move(s) is stored.", nullptr,
                           start->solution.counts().moves),
                        Tone::Good});
}

void DesignActions::swapBoxesAndTargets() {
    m_document.finishInput();
    const Result<BoardChange> change =
        withBoxesAndTargetsSwapped(m_document.level().board).and_then([this](const Board& board) {
            return setBoard(m_document.collection(), m_document.current(), board);
        });
    apply(plainName(*m_swap), change.map(&BoardChange::edits), std::nullopt);
}

void DesignActions::makeReverse() {
    // A map that starts won has no moves to reverse: its way back is still to be made.
    if (Engine(m_document.level().board, m_document.level().game).isWon() && m_toggle->isEnabled()) {
        m_toggle->setChecked(true);
        return;
    }
    succeeded(&m_pane, m_document.rearrange(tr("Make the Reverse Map"), [this](const CollectionSnapshot& snapshot) {
        return addReverseMap(snapshot, m_document.current(), m_forward.test().play());
    }));
}

} // namespace triptych::colorban
