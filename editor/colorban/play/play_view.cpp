#include "editor/colorban/play/play_view.h"

#include "editor/colorban/render/analysis_marks.h"
#include "editor/grid/grid_overlays.h"
#include "editor/shell/look/plain_text.h"

#include <QKeyEvent>
#include <QPainter>

namespace triptych::colorban {
namespace {

constexpr int kStepMilliseconds = 90;
constexpr int kPageMargin = 6;
constexpr double kLargestPlayTile = 80;
/// A board that would need smaller tiles is shown in part, round the hero.
constexpr double kSmallestPlayTile = 7;
constexpr double kScrolledPlayTile = 16;
constexpr QColor kAttention(0xff, 0xb0, 0x2e);

} // namespace

PlayView::PlayView(PlayDriver& driver) : m_driver(driver), m_test(driver.test()), m_painter(driver.document().look()) {
    describe(this, "play.view", tr("Play-test"), {});
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setDuration(kStepMilliseconds);
    const auto outdate = [this] {
        m_terrain = {};
        m_animation.stop();
        m_dragged = Engine::kNobody;
        update();
    };
    driver.document().onChange(Change::Shown, this, outdate);
    driver.document().onChange(Change::Look, this, [this, outdate] {
        m_painter = BoardPainter(m_driver.document().look());
        outdate();
    });
    connect(&m_animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&driver, &PlayDriver::changed, this, qOverload<>(&QWidget::update));
    connect(&driver, &PlayDriver::stepped, this, [this](const std::vector<Step>& steps, bool forward) {
        m_steps = steps;
        for (Step& step : m_steps) {
            if (!forward)
                std::swap(step.from, step.to);
        }
        m_animation.stop();
        m_animation.start();
    });
}

QSizeF PlayView::tile() const {
    const QSize cells = withMargin(m_driver.document().shownBoard().cells.size());
    const QSizeF room = size().shrunkBy({kPageMargin, kPageMargin, kPageMargin, kPageMargin});
    const QSize shape = m_painter.look().tile();
    const QSizeF fitted = fittedTile(cells, shape, room.boundedTo(QSizeF(cells) * kLargestPlayTile));
    const bool legible = std::max(fitted.width(), fitted.height()) >= kSmallestPlayTile;
    return legible ? fitted : fittedTile({1, 1}, shape, {kScrolledPlayTile, kScrolledPlayTile});
}

QPoint PlayView::corner() const {
    const QSize cells = m_driver.document().shownBoard().cells.size();
    const Engine& engine = m_test.engine();
    const QPoint hero = m_test.hero() == Engine::kNobody ? QPoint() : engine.pointOf(engine.positions()[m_test.hero()]);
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
    return m_driver.document().shownBoard().cells.contains(cell) ? std::optional(cell) : std::nullopt;
}

QPointF PlayView::placeOf(int mover) const {
    const Engine& engine = m_test.engine();
    const int cell = engine.positions()[mover];
    const auto step = std::ranges::find(m_steps, mover, &Step::mover);
    if (m_animation.state() != QAbstractAnimation::Running || step == m_steps.end() || step->to != cell)
        return engine.pointOf(cell);
    const double done = m_animation.currentValue().toDouble();
    return QPointF(engine.pointOf(step->from)) * (1 - done) + QPointF(engine.pointOf(cell)) * done;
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
    const Grid<Cell>& cells = m_driver.document().shownBoard().cells;
    m_painter.paintView(painter, rect().translated(-corner()), cells.size(), tile());
    m_painter.paintBoard(painter, cells, m_driver.document().shownInPlay(), cellsInSight(), tile(),
                         BoardPainter::Showing::Terrain);
}

void PlayView::paintEvent(QPaintEvent* /*event*/) {
    if (m_terrain.size() != size() * devicePixelRatio() || m_terrainCorner != corner())
        paintTerrain();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_terrain);
    painter.translate(corner());
    const QSizeF size = tile();
    if (m_driver.isGiven())
        paintTrails(painter, m_test.trails(), size);
    const QRect sight = cellsInSight().adjusted(-1, -1, 1, 1);
    for (int mover = 0; mover < m_test.engine().moverCount(); ++mover) {
        if (const QPointF place = placeOf(mover); sight.contains(place.toPoint()))
            m_painter.paintMover(painter, m_test.movers()[mover], place, size);
    }
    if (m_dragged != Engine::kNobody) {
        painter.setOpacity(0.6);
        m_painter.paintMover(painter, m_test.movers()[m_dragged], m_dragCell, size);
        painter.setOpacity(1);
    }
    if (const std::optional<LossReason>& reason = m_driver.notice().lossReason)
        paintLossReason(painter, *reason, size);
    painter.resetTransform();
    paintMarks(painter);
    if (m_test.play().isWon())
        paintWin(painter);
    if (hasFocus()) {
        painter.setPen(QPen(themeColor(Tone::Accent), 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

void PlayView::paintMarks(QPainter& painter) const {
    const Notice& notice = m_driver.notice();
    if (m_test.engine().heroes().size() > 1)
        paintOutline(painter, rectOf(placeOf(m_test.hero())), Qt::white, 2);
    if (notice.cell)
        paintOutline(painter, rectOf(*notice.cell), kAttention, 2);
    if (!notice.hint)
        return;
    const QPointF ahead = stepOf(notice.hint->direction);
    const QPointF aside(ahead.y(), -ahead.x());
    const auto at = [&](double forward, double sideways) {
        return rectOf(placeOf(notice.hint->hero) + ahead * forward + aside * sideways).center();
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
    const QString text = tr("Won in %n move(s)", nullptr, m_test.place());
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
    switch (event->key()) {
    case Qt::Key_Left: m_driver.press(Direction::Left); break;
    case Qt::Key_Right: m_driver.press(Direction::Right); break;
    case Qt::Key_Up: m_driver.press(Direction::Up); break;
    case Qt::Key_Down: m_driver.press(Direction::Down); break;
    case Qt::Key_Backspace: m_driver.seek(m_test.place() - 1); break;
    default: QWidget::keyPressEvent(event);
    }
}

bool PlayView::focusNextPrevChild(bool next) {
    if (m_test.engine().heroes().size() < 2)
        return QWidget::focusNextPrevChild(next);
    m_driver.selectNextHero(next ? 1 : -1);
    return true;
}

void PlayView::mousePressEvent(QMouseEvent* event) {
    const std::optional<QPoint> cell = cellAt(event->position());
    if (cancelDrag() || !cell || event->button() != Qt::LeftButton)
        return;
    const int mover = m_test.engine().moverAt(m_test.engine().cellAt(*cell));
    if (mover == Engine::kNobody) {
        m_driver.walkTo(*cell);
    } else if (m_test.engine().breedOf(mover).race == Race::Hero) {
        m_driver.selectHero(mover);
    } else {
        m_driver.pause();
        m_dragged = mover;
        m_dragCell = *cell;
    }
}

void PlayView::mouseMoveEvent(QMouseEvent* event) {
    m_dragCell = cellAt(event->position()).value_or(m_dragCell);
    if (m_dragged != Engine::kNobody)
        update();
}

void PlayView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const int box = m_dragged;
    if (!cancelDrag())
        return;
    if (m_test.engine().cellAt(m_dragCell) == m_test.engine().positions()[box])
        m_driver.walkTo(m_dragCell);
    else
        m_driver.pushTo(box, m_dragCell);
}

bool PlayView::cancelDrag() {
    update();
    return std::exchange(m_dragged, Engine::kNobody) != Engine::kNobody;
}

} // namespace triptych::colorban
