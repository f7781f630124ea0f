#include "editor/colorban/play/play_view.h"

#include "editor/colorban/render/analysis_marks.h"
#include "editor/grid/grid_overlays.h"
#include "editor/shell/look/plain_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace triptych::colorban {
namespace {

constexpr int kPageMargin = 6;
constexpr double kLargestPlayTile = 112;
/// A board that would need smaller tiles is shown in part, round the hero.
constexpr double kSmallestPlayTile = 7;
constexpr double kScrolledPlayTile = 16;
constexpr QColor kReach(0x24, 0x70, 0xd6);
constexpr QColor kAttention(0xff, 0xb0, 0x2e);

} // namespace

PlayView::PlayView(BoardDriver& driver)
    : m_document(driver.document()), m_driver(&driver), m_painter(m_document.look()) {
    describe(this, "play.view", tr("Play-test"), {});
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    m_document.onChange(Change::Shown, this, &PlayView::outdate);
    m_document.onChange(Change::Look, this, [this] {
        m_painter = BoardPainter(m_document.look());
        outdate();
    });
    connect(&m_motion, &PieceMotion::advanced, this, qOverload<>(&QWidget::update));
    setDriver(driver);
}

void PlayView::setDriver(BoardDriver& driver) {
    std::exchange(m_driver, &driver)->disconnect(this);
    connect(m_driver, &BoardDriver::changed, this, qOverload<>(&QWidget::update));
    connect(m_driver, &BoardDriver::moved, this, [this] {
        m_motion.follow(*m_driver, !m_terrain.isNull());
        if (!m_isSteering && m_pointer.box() != Engine::kNobody)
            m_pointer.cancel();
    });
    outdate();
}

void PlayView::setInPlayMode(bool on) {
    m_inPlayMode = on;
    outdate();
}

void PlayView::outdate() {
    m_terrain = {};
    m_motion.follow(*m_driver, false);
    cancelDrag();
}

QSizeF PlayView::tile() const {
    // Only an author needs to see the margin that a dress paints round the board.
    const bool fills = m_inPlayMode || m_document.isSokoban();
    const QSize board = m_document.shownBoard().cells.size();
    const QSize cells = fills ? board.expandedTo({1, 1}) : withMargin(board);
    const int margin = kPageMargin + (fills ? std::min(width(), height()) / 40 : 0);
    const QSizeF room = size().shrunkBy({margin, margin, margin, margin});
    const QSize shape = m_painter.look().tile();
    const QSizeF fitted = fittedTile(cells, shape, room.boundedTo(QSizeF(cells) * kLargestPlayTile));
    const bool legible = std::max(fitted.width(), fitted.height()) >= kSmallestPlayTile;
    return legible ? fitted : fittedTile({1, 1}, shape, {kScrolledPlayTile, kScrolledPlayTile});
}

QPoint PlayView::corner() const {
    const QSize cells = m_document.shownBoard().cells.size();
    const Engine& engine = m_driver->engine();
    const QPoint hero =
        m_driver->hero() == Engine::kNobody ? QPoint() : engine.pointOf(engine.positions()[m_driver->hero()]);
    const auto along = [](double room, int count, double side, int cell) {
        // It moves by half a view at a time, so that most steps leave it still.
        const double middle = std::round((cell + 0.5) * side / (room / 2)) * room / 2;
        const double spare = room - count * side;
        return qRound(spare >= 0 ? spare / 2 : std::clamp(room / 2 - middle, spare, 0.0));
    };
    return {along(width(), cells.width(), tile().width(), hero.x()),
            along(height(), cells.height(), tile().height(), hero.y())};
}

QRectF PlayView::rectOf(QPointF cell) const {
    const QSizeF size = tile();
    return {corner() + QPointF(cell.x() * size.width(), cell.y() * size.height()), size};
}

std::optional<QPoint> PlayView::cellAt(QPointF pixel) const {
    pixel -= corner();
    const QPoint cell(qFloor(pixel.x() / tile().width()), qFloor(pixel.y() / tile().height()));
    return m_document.shownBoard().cells.contains(cell) ? std::optional(cell) : std::nullopt;
}

QRect PlayView::cellsInSight() const {
    const QSizeF side = tile();
    const QRectF sight = rect().translated(-corner());
    return QRectF(sight.x() / side.width(), sight.y() / side.height(), sight.width() / side.width(),
                  sight.height() / side.height())
        .toAlignedRect();
}

void PlayView::paintTerrain() {
    m_terrain = QPixmap(size() * devicePixelRatio());
    m_terrain.setDevicePixelRatio(devicePixelRatio());
    m_terrainCorner = corner();
    QPainter painter(&m_terrain);
    painter.translate(corner());
    const Grid<Cell>& cells = m_document.shownBoard().cells;
    m_painter.paintView(painter, rect().translated(-corner()), cells.size(), tile());
    m_painter.paintBoard(painter, cells, m_document.shownInPlay(), cellsInSight(), tile(),
                         BoardPainter::Showing::Terrain);
}

void PlayView::paintEvent(QPaintEvent* /*event*/) {
    if (m_terrain.size() != size() * devicePixelRatio() || m_terrainCorner != corner())
        paintTerrain();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_terrain);
    painter.translate(corner());
    const QSizeF size = tile();
    if (const std::span<const Trail> trails = m_driver->trails(); !trails.empty() && !m_inPlayMode)
        paintTrails(painter, {trails.begin(), trails.end()}, size);
    paintMovers(painter);
    if (const std::optional<LossReason>& reason = m_driver->notice().lossReason)
        paintLossReason(painter, *reason, size);
    painter.resetTransform();
    paintReach(painter);
    paintMarks(painter);
    if (m_driver->isOver() && !m_inPlayMode)
        paintWin(painter);
    if (hasFocus() && !m_inPlayMode) {
        painter.setPen(QPen(themeColor(Tone::Accent), 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

void PlayView::paintMovers(QPainter& painter) {
    const QSizeF size = tile();
    const QRect sight = cellsInSight().adjusted(-1, -1, 1, 1);
    const Engine& engine = m_driver->engine();
    const auto paint = [&](int mover, QPointF place) {
        const Mover& piece = m_driver->movers()[mover];
        const bool isHero = piece.breed.race == Race::Hero;
        const int cell = engine.cellAt(place.toPoint());
        m_painter.paintMover(painter, piece, place, size,
                             {.facing = isHero ? m_driver->facing(mover) : std::nullopt,
                              .isHome = engine.isHome(cell, isHero ? Breed{Race::Box} : piece.breed)});
    };
    for (int mover = 0; mover < engine.moverCount(); ++mover) {
        if (const QPointF place = m_motion.placeOf(mover); sight.contains(place.toPoint()))
            paint(mover, place);
    }
    if (const std::optional<QPoint> target = m_pointer.target()) {
        painter.setOpacity(0.6);
        paint(m_pointer.box(), *target);
        painter.setOpacity(1);
    }
}

void PlayView::paintReach(QPainter& painter) const {
    if (m_pointer.box() == Engine::kNobody)
        return;
    paintOutline(painter, rectOf(m_motion.placeOf(m_pointer.box())), kReach, 3);
    const double radius = std::max(2.0, tile().height() * 0.11);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, std::max(1.0, radius / 4)));
    painter.setBrush(kReach);
    for (const QPoint cell : m_pointer.reach())
        painter.drawEllipse(rectOf(cell).center(), radius, radius);
}

void PlayView::paintMarks(QPainter& painter) const {
    const Notice& notice = m_driver->notice();
    if (m_driver->engine().heroes().size() > 1)
        paintOutline(painter, rectOf(m_motion.placeOf(m_driver->hero())), Qt::white, 2);
    // A Sokoban player bumps into walls all the time, and knows what has stopped him.
    if (notice.cell && !(m_inPlayMode && m_document.isSokoban()))
        paintOutline(painter, rectOf(*notice.cell), kAttention, 2);
    if (!notice.hint)
        return;
    const QPointF ahead = stepOf(notice.hint->direction);
    const QPointF aside(ahead.y(), -ahead.x());
    const auto at = [&](double forward, double sideways) {
        return rectOf(m_motion.placeOf(notice.hint->hero) + ahead * forward + aside * sideways).center();
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 1.5));
    painter.setBrush(kAttention);
    painter.drawPolygon(QPolygonF{{at(0.4, 0.28), at(0.85, 0), at(0.4, -0.28)}});
}

void PlayView::paintWin(QPainter& painter) const {
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.25);
    const QString text = tr("Won in %n move(s)", nullptr, m_driver->place());
    QRect plate = QFontMetrics(large).boundingRect(text).adjusted(-14, -5, 14, 5);
    plate.moveCenter({rect().center().x(), kPageMargin + plate.height() / 2});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(0x1b, 0x7f, 0x3f, 235));
    painter.drawRoundedRect(plate, plate.height() / 2.0, plate.height() / 2.0);
    painter.setFont(large);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    const auto press = [&](Direction direction) {
        if (!m_inPlayMode || !m_driver->isOver())
            m_driver->press(direction, event->modifiers().testFlag(Qt::ShiftModifier));
    };
    switch (event->key()) {
    case Qt::Key_Left: press(Direction::Left); break;
    case Qt::Key_Right: press(Direction::Right); break;
    case Qt::Key_Up: press(Direction::Up); break;
    case Qt::Key_Down: press(Direction::Down); break;
    case Qt::Key_Backspace: m_driver->seek(m_driver->place() - 1); break;
    case Qt::Key_R:
    case Qt::Key_Home: m_driver->seek(0); break;
    case Qt::Key_End: m_driver->seek(m_driver->length()); break;
    default: QWidget::keyPressEvent(event);
    }
}

void PlayView::wheelEvent(QWheelEvent* event) {
    m_wheel += event->angleDelta().y();
    if (const int notches = m_wheel / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        m_wheel %= QWheelEvent::DefaultDeltasPerStep;
        m_driver->seek(m_driver->place() - notches);
    }
}

bool PlayView::focusNextPrevChild(bool next) {
    if (m_driver->engine().heroes().size() < 2)
        return QWidget::focusNextPrevChild(next);
    m_driver->selectNextHero(next ? 1 : -1);
    return true;
}

void PlayView::mousePressEvent(QMouseEvent* event) {
    const std::optional<QPoint> cell = cellAt(event->position());
    if (cell && event->button() == Qt::LeftButton && (!m_inPlayMode || !m_driver->isOver()))
        m_pointer.press(*m_driver, *cell);
    else if (!cancelDrag() && event->button() == Qt::RightButton)
        m_driver->seek(m_driver->place() - 1);
    update();
}

void PlayView::mouseMoveEvent(QMouseEvent* event) {
    const QScopedValueRollback steering(m_isSteering, true);
    if (const std::optional<QPoint> cell = cellAt(event->position()))
        m_pointer.move(*m_driver, *cell);
    if (m_pointer.box() != Engine::kNobody)
        update();
}

void PlayView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_pointer.release(*m_driver);
    update();
}

bool PlayView::cancelDrag() {
    update();
    return m_pointer.cancel();
}

} // namespace triptych::colorban
