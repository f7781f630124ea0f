#include "editor/bowling/playtest/throw_chart.h"

#include "core/bowling/play/aim_chooser.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace triptych::bowling {
namespace {

/// The legend is as wide as its word, in whatever language.
int legendWidth(const QFontMetrics& font, const QString& word) {
    return std::max(34, font.horizontalAdvance(word) + 2);
}

/// Lightness rises all the way, so the order shows without the hues.
QColor colourOfShare(double share) {
    constexpr std::array<Vec3, 4> kStops{{{44, 40, 84}, {48, 110, 150}, {70, 186, 130}, {250, 232, 70}}};
    const double along = share <= 0 ? 0 : 0.5 + 2.5 * share;
    const size_t stop = std::min<size_t>(static_cast<size_t>(along), 2);
    const glm::ivec3 colour(glm::mix(kStops[stop], kStops[stop + 1], along - static_cast<double>(stop)));
    return {colour.r, colour.g, colour.b};
}

/// Until a cell is tried, it shows a neighbour's result, paler. -1 if none is near.
int nearestTried(const ThrowMap& map, int cell) {
    constexpr int kReach = 4;
    const int column = cell % map.columns;
    const int row = cell / map.columns;
    std::pair nearest(INT_MAX, -1);
    for (int y = std::max(row - kReach, 0); y <= std::min(row + kReach, map.rows - 1); ++y) {
        for (int x = std::max(column - kReach, 0); x <= std::min(column + kReach, map.columns - 1); ++x) {
            if (map.cells[y * map.columns + x].pinsDown >= 0)
                nearest = std::min(nearest, {std::abs(x - column) + std::abs(y - row), y * map.columns + x});
        }
    }
    return nearest.second;
}

} // namespace

ThrowChart::ThrowChart() {
    describe(this, "throwChart", tr("Map of throws"), tr("Direction across, speed up. Click a throw to play it."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(200, 70);
}

void ThrowChart::setFindings(const Findings& findings) {
    m_findings = findings;
    if (m_current >= std::ssize(findings.map.cells))
        m_current = -1;
    update();
}

QRectF ThrowChart::plot() const {
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("200") + 6, 2,
                                   -legendWidth(fontMetrics(), tr("pins")) - 8, -fontMetrics().height() - 1);
}

QRectF ThrowChart::rectOf(int cell) const {
    const ThrowMap& map = m_findings.map;
    const QSizeF size(plot().width() / map.columns, plot().height() / map.rows);
    const int row = cell / map.columns;
    const int column = cell % map.columns;
    // Neighbours work out their shared edge in the same way, so that rounding leaves no seam between them.
    const auto corner = [&](int across, int up) {
        return QPointF((plot().bottomLeft() + QPointF(across * size.width(), -up * size.height())).toPoint());
    };
    return {corner(column, row + 1), corner(column + 1, row)};
}

std::optional<int> ThrowChart::cellAt(QPointF pixel) const {
    for (int cell = 0; cell < std::ssize(m_findings.map.cells); ++cell) {
        if (rectOf(cell).contains(pixel))
            return cell;
    }
    return std::nullopt;
}

QString ThrowChart::describeCell(int cell) const {
    const Throw& tried = m_findings.map.cells[cell];
    const QString what = tr("%L1° at a speed of %L2")
                             .arg(degreesOf(tried.velocity), 0, 'f', 1)
                             .arg(glm::length(tried.velocity), 0, 'f', 1);
    return tried.pinsDown < 0 ? tr("%1: not tried yet").arg(what)
                              : tr("%1: %2 of %3 down").arg(what).arg(tried.pinsDown).arg(m_findings.pins);
}

void ThrowChart::paintCells(QPainter& painter) const {
    const std::vector<Throw>& cells = m_findings.map.cells;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        const int tried = nearestTried(m_findings.map, cell);
        if (tried < 0)
            continue;
        QColor colour = colourOfShare(static_cast<double>(cells[tried].pinsDown) / std::max(m_findings.pins, 1));
        colour.setAlpha(tried == cell ? 255 : 190);
        painter.fillRect(rectOf(cell), colour);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    // The ring is twice the hand's usual error round the steady aim, so most of a good player's throws fall in it.
    if (const std::optional<SteadyThrow>& steady = m_findings.steady; steady && steady->pinsDown > 0) {
        const ThrowMap& map = m_findings.map;
        const double perDegree = plot().width() / (map.rightDegrees - map.leftDegrees);
        const double height = plot().height() * glm::length(steady->velocity) / map.topSpeed;
        const QPointF centre =
            plot().bottomLeft() + QPointF((degreesOf(steady->velocity) - map.leftDegrees) * perDegree, -height);
        for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(Qt::white, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(centre, std::max(2 * kHandErrorDegrees * perDegree, 3.0),
                                std::max(2 * kHandErrorOfSpeed * height, 3.0));
        }
    }
    painter.setPen(QPen(QColor(255, 120, 90), 2));
    if (m_current >= 0)
        painter.drawRect(rectOf(m_current));
}

void ThrowChart::paintScales(QPainter& painter) const {
    const ThrowMap& map = m_findings.map;
    const QRectF area = plot();
    painter.setPen(themeColor(Tone::Quiet));
    const QRectF below(area.left(), area.bottom(), area.width(), height() - area.bottom());
    painter.drawText(below, Qt::AlignLeft, tr("%L1°").arg(map.leftDegrees));
    painter.drawText(below, Qt::AlignRight, tr("%L1°").arg(map.rightDegrees));
    const QString caption = tr("direction →   speed ↑");
    if (fontMetrics().horizontalAdvance(caption + "-180° 180°") < below.width())
        painter.drawText(below, Qt::AlignHCenter, caption);
    const QRectF left(0, area.top(), area.left() - 4, area.height());
    painter.drawText(left, Qt::AlignRight | Qt::AlignTop, locale().toString(map.topSpeed, 'f', 0));
    painter.drawText(left, Qt::AlignRight | Qt::AlignBottom, locale().toString(0));

    const QRectF legend(area.right() + 8, area.top(), legendWidth(fontMetrics(), tr("pins")), area.height());
    QLinearGradient ramp(legend.bottomLeft(), legend.topLeft());
    for (int tenth = 0; tenth <= 10; ++tenth)
        ramp.setColorAt(tenth / 10.0, colourOfShare(tenth / 10.0));
    painter.fillRect(QRectF(legend.topLeft(), QSizeF(8, legend.height())), ramp);
    painter.drawText(legend.adjusted(11, 0, 20, 0), Qt::AlignTop, locale().toString(m_findings.pins));
    painter.drawText(legend.adjusted(11, 0, 0, 0), Qt::AlignBottom, locale().toString(0));
    painter.drawText(QRectF(legend.left(), below.top(), legend.width(), below.height()), Qt::AlignLeft, tr("pins"));
}

void ThrowChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_findings.map.cells.empty())
        return;
    QPainter painter(this);
    painter.fillRect(plot(), palette().alternateBase());
    paintScales(painter);
    paintCells(painter);
}

void ThrowChart::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> cell = cellAt(event->position()); cell && event->button() == Qt::LeftButton) {
        m_current = *cell;
        update();
        emit chosen(m_findings.map.cells[*cell].velocity);
    }
}

void ThrowChart::keyPressEvent(QKeyEvent* event) {
    const ThrowMap& map = m_findings.map;
    const QHash<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, map.columns}, {Qt::Key_Down, -map.columns}};
    if (steps.contains(event->key()) && !map.cells.empty()) {
        const int next = m_current < 0 ? m_findings.bestCell : m_current + steps[event->key()];
        m_current = std::clamp(next, 0, static_cast<int>(map.cells.size()) - 1);
        setAccessibleDescription(describeCell(m_current));
        update();
    } else if (m_current >= 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Space)) {
        emit chosen(map.cells[m_current].velocity);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool ThrowChart::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const std::optional<int> cell = cellAt(help->pos())) {
            QToolTip::showText(help->globalPos(), describeCell(*cell) + '\n' + tr("Click to play it."), this,
                               rectOf(*cell).toAlignedRect());
            return true;
        }
    }
    return QWidget::event(event);
}

} // namespace triptych::bowling
