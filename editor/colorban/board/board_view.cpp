#include "editor/colorban/board/board_view.h"

#include "core/colorban/gamion/board_reader.h"
#include "core/colorban/writer/map_edits.h"
#include "editor/colorban/board/tally_bar.h"
#include "editor/colorban/parts/panel.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/banner.h"
#include "editor/shell/look/plain_text.h"

#include <QCheckBox>
#include <QDir>
#include <QMenu>
#include <QToolBar>
#include <QVBoxLayout>

namespace triptych::colorban {

BoardView::BoardView(Editor& editor, CollectionDocument& document, const MenuName& mapMenu)
    : m_editor(editor), m_document(document), m_subject(document, editor.host()),
      m_grid(new GridEditor(editor, m_subject, brushOf(kBlackWall), mapMenu)),
      m_palette(new BrushPalette(session(), canvas(), editor.host().preferences(), "colorban")),
      m_allPieces(document.isSokoban() ? nullptr : new QCheckBox(tr("All colours and pieces"))),
      m_palettePanel(new QWidget), m_notice(new Banner), m_footer(new QHBoxLayout) {
    m_notice->setObjectName("board.notice");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notice);
    column->addWidget(&canvas(), 1);
    column->addLayout(m_footer);
    m_footer->addWidget(new TallyBar(document), 1);
    setFocusProxy(&canvas());

    auto* paletteColumn = new QVBoxLayout(m_palettePanel);
    paletteColumn->setContentsMargins({});
    paletteColumn->setSpacing(0);
    paletteColumn->addWidget(m_palette);
    if (m_allPieces) {
        describe(m_allPieces, "palette.all", m_allPieces->text(),
                 tr("Six races by ten colours, or Sokoban's five pieces."));
        m_allPieces->setChecked(!document.map() || !document.map()->isPlain());
        auto* row = new QHBoxLayout;
        row->setContentsMargins(8, 0, 4, 4);
        row->addWidget(m_allPieces);
        paletteColumn->addLayout(row);
        connect(m_allPieces, &QCheckBox::toggled, this, &BoardView::fillPalette);
    }

    editor.addToMenu(Editor::Shared::Edit, m_palette->menuActions());
    addBoardActions(*editor.menu(mapMenu));
    if (!document.isSokoban())
        addRecolouring(*editor.menu(mapMenu));
    followDocument();
}

void BoardView::followDocument() {
    const auto dress = [this] {
        m_subject.followLook();
        fillPalette();
        if (std::exchange(m_tileShape, m_subject.tileShape()) != m_subject.tileShape())
            canvas().fit();
        canvas().refresh();
    };
    const auto follow = [this] {
        session().cellsChanged();
        if (std::exchange(m_size, m_document.cells().size()) != m_size && !canvas().hasFocus())
            emit session().reshaped();
        for (QAction* action : std::as_const(m_needBoard))
            action->setEnabled(m_subject.isEditable());
        showNotice();
    };
    connect(&m_document, &Document::inputMustEnd, &session(), &GridSession::cancelDrag);
    m_document.onChange(Change::AnotherLevel, this, [this] {
        if (m_allPieces && m_document.map() && !m_document.map()->isPlain())
            m_allPieces->setChecked(true);
        session().select({});
        canvas().pointOut({});
        canvas().fit();
    });
    m_document.onChange(Change::Shown | Change::Text, this, [this](const Change& change) { repaintCells(change); });
    m_document.onChange(Change::Look, this, dress);
    m_document.onChange(Change::AllButDrags, this, follow);
    dress();
    follow();
}

void BoardView::repaintCells(const Change& change) {
    if (!m_document.look().imageSource.sokobanSkin) {
        if (change.has(Change::Shown))
            canvas().refresh(change.cells);
        return;
    }
    // In a skin one cell changes others: walls join, and a room that is closed gets its floor. On a very large board
    // the floor waits for the end of the stroke.
    constexpr qsizetype kMostCellsRepainted = 10'000;
    const bool isLarge = std::ssize(m_document.cells().cells()) > kMostCellsRepainted;
    const QRect changed = change.cells.boundingRect();
    if (isLarge && !change.has(Change::Text) && !changed.isEmpty())
        canvas().refresh(changed.adjusted(-1, -1, 1, 1));
    else
        canvas().refresh();
}

void BoardView::addHeader(QWidget* widget) {
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, widget);
}

void BoardView::addFooter(QWidget* widget) {
    // The tally shrinks to fit, so it takes the smaller share.
    m_footer->addWidget(widget, 2);
}

void BoardView::changeOverlays(const std::function<void(Overlays&)>& change) {
    const Overlays& overlays = m_subject.overlays();
    const auto isAny = [&] {
        return !overlays.deadCells.empty() || !overlays.unusedFloor.empty() || !overlays.trails.empty() ||
               !overlays.needless.empty() || overlays.lossReason || overlays.solution.trace;
    };
    const bool wasAny = isAny();
    change(m_subject.overlays());
    if (wasAny || isAny())
        canvas().update();
}

void BoardView::fillPalette() {
    m_palette->setGroups(m_subject.brushes(m_allPieces && m_allPieces->isChecked()));
}

void BoardView::addBoardActions(QMenu& menu) {
    QAction* wall = makeAction(&canvas(),
                               {"board.wallIn", tr("&Wall In the Floor"), "wall", Qt::SHIFT | Qt::Key_W,
                                tr("Put walls round the selection, or round the floor that the pieces stand on.")},
                               [this] {
                                   const Result<Edits> edits =
                                       wallIn(m_document.snapshot(), m_document.current(), session().selection());
                                   session().select({});
                                   applyOrTell(this, m_document, tr("Wall In"), edits);
                                   emit session().reshaped();
                               });
    QAction* crop = makeAction(
        &canvas(),
        {"board.crop", tr("&Crop"), "crop", Qt::SHIFT | Qt::Key_C, tr("Cut off the bare floor round the walls.")},
        [this] {
            session().select({});
            if (const QRect used = usedArea(m_document.level().board.cells); !used.isEmpty())
                m_subject.reframe(used);
            canvas().fit();
        });
    m_editor.toolBar()->insertAction(canvas().findChild<QAction*>("grid.resize"), wall);
    menu.addActions({wall, crop});
    m_needBoard << wall << crop;
}

void BoardView::addRecolouring(QMenu& menu) {
    QMenu* colours = menu.addMenu(tr("Recolour the &Selection"));
    for (int colour = 0; colour < kColours; ++colour) {
        colours->addAction(makeAction(
            &canvas(),
            {QString("board.recolour.%1").arg(colour),
             tr("Make It %1").arg(colourLabel(colour)),
             {},
             Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + colour)},
            [this, colour] {
                if (session().selection().isEmpty())
                    m_editor.host().tell(tr("Select the pieces first."));
                else
                    m_subject.commit(tr("Recolour"),
                                     packed(recoloured(m_document.level().board.cells, session().selection(), colour)));
            }));
    }
    m_needBoard << colours->actions();
}

void BoardView::showNotice() {
    const Level& level = m_document.level();
    if (level.lender) {
        const MapAddress& lender = *level.lender;
        const QString file =
            lender.inOwnFile ? m_document.name() : QDir(m_document.snapshot().root()).relativeFilePath(lender.path);
        m_notice->present(
            tr("This map borrows the board of map %1 in %2.").arg(QString::number(lender.index + 1), file),
            {{tr("Go to the original"), [this] { goToOriginal(); }},
             {tr("Make a copy here"), [this] {
                  m_document.apply(tr("Copy the Board"), replaceReference(m_document.collection(), m_document.current(),
                                                                          m_document.level().board));
              }}});
    } else if (!level.fault().isEmpty()) {
        m_notice->present(level.fault());
    } else if (level.board.cells.isEmpty() && m_subject.isEditable()) {
        m_notice->present(m_document.say(tr("This map has no rows."), tr("This level has no rows.")),
                          {{tr("Give it a room"), [this] {
                                m_subject.commit(tr("Draw"), packed(emptyRoom({9, 7}).cells));
                                canvas().fit();
                            }}});
    } else {
        m_notice->hide();
    }
}

void BoardView::goToOriginal() {
    const std::optional<MapAddress> lender = m_document.level().lender;
    const Editor* editor = lender && !lender->inOwnFile ? m_editor.host().openFile(lender->path) : &m_editor;
    if (auto* document = lender && editor ? qobject_cast<CollectionDocument*>(&editor->document()) : nullptr)
        document->setCurrent(lender->index);
}

} // namespace triptych::colorban
