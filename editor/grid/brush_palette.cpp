#include "editor/grid/brush_palette.h"

#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych {
namespace {

constexpr int kStampSide = 32;
constexpr int kStampColumns = 3;
constexpr int kRoomyColumns = 5;

QGridLayout* addSection(QVBoxLayout* column, const QString& title) {
    if (!title.isEmpty())
        column->addWidget(quietLabel(title));
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    column->addLayout(grid);
    return grid;
}

/// A button has only one style of text, so the name and the summary are labels on it.
void showSummary(QToolButton& button, const Brush& brush) {
    constexpr double kSummaryScale = 0.86;
    button.setText(" ");
    button.setAccessibleDescription(brush.summary);
    QLabel* summary = quietLabel(brush.summary);
    QFont smaller = summary->font();
    smaller.setPointSizeF(smaller.pointSizeF() * kSummaryScale);
    summary->setFont(smaller);
    auto* lines = new QVBoxLayout(&button);
    lines->setContentsMargins(button.iconSize().width() + 9, 2, 2, 2);
    lines->setSpacing(0);
    for (QLabel* label : {plainLabel(brush.name), summary}) {
        label->setWordWrap(false);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        lines->addWidget(label);
    }
    button.setMinimumSize(lines->minimumSize().expandedTo(button.sizeHint()));
}

} // namespace

BrushPalette::BrushPalette(GridSession& session, GridCanvas& canvas, Preferences& preferences, const QString& gameId)
    : m_session(session), m_canvas(canvas), m_preferences(preferences), m_stampsKey("stamps/" + gameId),
      m_keep(makeAction(&canvas,
                        {"grid.keepStamp", tr("&Keep as Stamp"), "stamp", Qt::CTRL | Qt::Key_K,
                         tr("Add the selection to the palette, for all levels of this game.")},
                        [this] { keepStamp(); })),
      m_next(makeAction(&canvas,
                        {"grid.nextPiece", tr("Next Piece"), {}, Qt::Key_N, tr("The one below in the palette.")},
                        [this] { step({0, 1}); })),
      m_previous(makeAction(
          &canvas,
          {"grid.previousPiece", tr("Previous Piece"), {}, Qt::SHIFT | Qt::Key_N, tr("The one above in the palette.")},
          [this] { step({0, -1}); })) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // One stop for Tab, and not sixty.
    setFocusPolicy(Qt::TabFocus);
    setObjectName("palette.brushes");
    m_keep->setEnabled(false);
    connect(&session, &GridSession::toolboxChanged, this, &BrushPalette::followToolbox);
    connect(&session, &GridSession::selectionChanged, this,
            [this] { m_keep->setEnabled(!m_session.selection().isEmpty()); });
    connect(
        &preferences, &Preferences::changed, this,
        [this](const QString& key) {
            if (key == m_stampsKey)
                rebuild();
        },
        Qt::QueuedConnection);
}

void BrushPalette::setGroups(std::vector<BrushGroup> groups) {
    m_groups = std::move(groups);
    rebuild();
}

void BrushPalette::rebuild() {
    m_buttons.clear();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    for (const BrushGroup& group : m_groups)
        addGroup(column, group);
    addStamps(column);
    column->addStretch();
    setWidget(page);
    page->setAutoFillBackground(false);
    setMinimumWidth(page->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width());
    followToolbox();
}

QToolButton* BrushPalette::makeSwatch(const Cells& cells, int side) {
    const QSizeF shape = m_session.subject().tileShape();
    const QSizeF size =
        QSizeF(shape.width() * cells.width(), shape.height() * cells.height()).scaled(side, side, Qt::KeepAspectRatio);
    QPixmap picture(QSize(side, side) * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.translate(qRound((side - size.width()) / 2), qRound((side - size.height()) / 2));
    m_session.subject().paintLoose(painter, cells, {size.width() / cells.width(), size.height() / cells.height()});
    painter.end();

    auto* button = new QToolButton;
    button->setIcon(picture);
    button->setIconSize({side, side});
    button->setAutoRaise(true);
    // The keys of the tools belong to the canvas, so choosing a brush hands the focus back to it.
    connect(button, &QToolButton::clicked, &m_canvas, qOverload<>(&QWidget::setFocus));
    return button;
}

void BrushPalette::addGroup(QVBoxLayout* column, const BrushGroup& group) {
    QGridLayout* grid = addSection(column, group.title);
    for (const Brush& brush : group.brushes) {
        QToolButton* button = makeSwatch(Cells({1, 1}, brush.code), group.iconSize);
        describe(button, QString("brush.%1").arg(brush.code), brush.name,
                 brush.help.isEmpty() ? brush.name : brush.name + '\n' + brush.help);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        if (group.columns > kRoomyColumns)
            button->setFixedSize(button->iconSize() + QSize(4, 4));
        if (group.columns == 1) {
            button->setText(withoutMnemonics(brush.name));
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            if (!brush.summary.isEmpty())
                showSummary(*button, brush);
        }
        connect(button, &QToolButton::clicked, this, [this, code = brush.code] { m_session.setBrush(code); });
        grid->addWidget(button, grid->count() / group.columns, grid->count() % group.columns);
        m_buttons.emplace_back(brush.code, button);
    }
}

void BrushPalette::addStamps(QVBoxLayout* column) {
    const QStringList texts = m_preferences.value(m_stampsKey).toStringList();
    if (texts.isEmpty())
        return;
    QGridLayout* grid = addSection(column, tr("Stamps"));
    for (const QString& text : texts) {
        const std::optional<Cells> cells = m_session.subject().rules().fromText(text);
        if (!cells)
            continue;
        QToolButton* button = makeSwatch(*cells, kStampSide);
        const QString name = tr("Stamp of %1 × %2 cells").arg(cells->width()).arg(cells->height());
        describe(button, "stamp", name, name + '\n' + tr("The right button offers to remove it."));
        connect(button, &QToolButton::clicked, this, [this, cells] { m_session.setStamp(Stamp::of(*cells)); });
        button->setContextMenuPolicy(Qt::ActionsContextMenu);
        makeAction(button, {"stamp.remove", tr("Remove Stamp"), "delete", QKeySequence::Delete}, [this, texts, text] {
            QStringList kept = texts;
            kept.removeAll(text);
            m_preferences.setValue(m_stampsKey, kept);
        });
        grid->addWidget(button, grid->count() / kStampColumns, grid->count() % kStampColumns, Qt::AlignLeft);
    }
    grid->setColumnStretch(kStampColumns, 1);
}

std::optional<CellCode> BrushPalette::brushAt(QPoint point) const {
    const auto found = std::ranges::find(m_buttons, viewport()->childAt(point),
                                         [](const auto& entry) -> QWidget* { return entry.second; });
    return found == m_buttons.end() ? std::nullopt : std::optional(found->first);
}

void BrushPalette::followToolbox() {
    const Ink& ink = m_session.toolbox().ink;
    for (const auto& [code, button] : m_buttons) {
        button->setChecked(!ink.stamp && code == ink.brush);
        if (code == ink.brush)
            setAccessibleName(tr("Palette: %1").arg(button->accessibleName()));
    }
}

void BrushPalette::step(QPoint direction) {
    const auto held =
        std::ranges::find(m_buttons, m_session.toolbox().ink.brush, &std::pair<CellCode, QToolButton*>::first);
    const QPoint from = (held == m_buttons.end() ? m_buttons.back() : *held).second->pos();
    const auto remoteness = [&](const std::pair<CellCode, QToolButton*>& entry) {
        const QPoint way = entry.second->pos() - from;
        const int ahead = QPoint::dotProduct(way, direction);
        const int aside = (way - direction * ahead).manhattanLength();
        return std::tuple(direction.x() != 0 && aside > 0, ahead <= 0, ahead, aside);
    };
    const auto [code, button] = std::ranges::min(m_buttons, {}, remoteness);
    m_session.setBrush(code);
    ensureWidgetVisible(button, 0, 0);
}

void BrushPalette::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: step({-1, 0}); break;
    case Qt::Key_Right: step({1, 0}); break;
    case Qt::Key_Up: step({0, -1}); break;
    case Qt::Key_Down: step({0, 1}); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: m_canvas.setFocus(); break;
    default: QScrollArea::keyPressEvent(event);
    }
}

void BrushPalette::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 4));
        painter.drawRect(viewport()->rect());
    }
}

void BrushPalette::keepStamp() {
    const GridSubject& subject = m_session.subject();
    const Stamp stamp = Stamp::lifted(subject.cells(), m_session.selection(), subject.rules().empty());
    QStringList texts = m_preferences.value(m_stampsKey).toStringList() << subject.rules().toText(stamp.cells);
    texts.removeDuplicates();
    m_preferences.setValue(m_stampsKey, texts);
}

} // namespace triptych
