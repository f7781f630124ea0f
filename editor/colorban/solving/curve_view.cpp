#include "editor/colorban/solving/curve_view.h"

#include "core/colorban/difficulty/wording.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace triptych::colorban {
namespace {

constexpr double kHardest = 100;
constexpr double kCurveMargin = 6;
constexpr double kCurveDot = 2.5;
/// The dots are left out when the maps are closer together than this many pixels.
constexpr double kRoomForDots = 6;

} // namespace

CurveView::CurveView() : m_top(kHardest) {
    describe(this, "solveAll.curve", tr("Difficulty curve"), {});
    setFocusPolicy(Qt::StrongFocus);
}

void CurveView::setCurve(DifficultyCurve curve) {
    m_curve = std::move(curve);
    m_jumps = jumpsOf(m_curve);
    m_top = !m_curve.empty() && std::ranges::max(m_curve) <= kHardest / 2 ? kHardest / 2 : kHardest;
    update();
}

void CurveView::setCurrent(int map) {
    m_current = map;
    update();
}

QSize CurveView::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * 24, fontMetrics().height() * 3};
}

QRectF CurveView::plot() const {
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("100") + 2 * kCurveMargin,
                                   fontMetrics().height() / 2.0 + 2, -kCurveMargin, -fontMetrics().height() / 2.0 - 2);
}

QPointF CurveView::pointOf(int map, double difficulty) const {
    const QRectF area = plot();
    return {area.left() + area.width() * (map + 0.5) / double(std::max<std::size_t>(m_curve.size(), 1)),
            area.bottom() - area.height() * difficulty / m_top};
}

int CurveView::mapAt(double x) const {
    const int count = int(m_curve.size());
    return std::min(std::max(0, int((x - plot().left()) / plot().width() * count)), count - 1);
}

void CurveView::paintScale(QPainter& painter) const {
    const QRectF area = plot();
    for (const double difficulty : {0.0, m_top / 2, m_top}) {
        const double y = pointOf(0, difficulty).y();
        QColor faint = themeColor(Tone::Quiet);
        painter.setPen(faint);
        painter.drawText(QRectF(0, y - height(), area.left() - kCurveMargin, 2.0 * height()),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(difficulty));
        faint.setAlphaF(0.3F);
        painter.setPen(faint);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
    }
}

// A jump is a thick rise with the number of its map, wherever the last number has left room.
void CurveView::paintJumps(QPainter& painter) const {
    painter.setPen(QPen(themeColor(Tone::Error), 2.5, Qt::SolidLine, Qt::RoundCap));
    double labelledUpTo = 0;
    for (const int map : m_jumps) {
        int before = map - 1;
        while (!m_curve[before])
            --before;
        const QPointF top = pointOf(map, m_curve[map].value_or(0));
        painter.drawLine(pointOf(before, m_curve[before].value_or(0)), top);
        const QString number = QString::number(map + 1);
        const double left = top.x() - fontMetrics().horizontalAdvance(number) - kCurveMargin;
        if (left > labelledUpTo) {
            painter.drawText(QPointF(left, std::max<double>(top.y(), fontMetrics().ascent())), number);
            labelledUpTo = top.x();
        }
    }
}

void CurveView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_current >= 0 && m_current < std::ssize(m_curve)) {
        QColor band = themeColor(Tone::Accent);
        band.setAlphaF(hasFocus() ? 0.4F : 0.2F);
        const double width = std::max(3.0, plot().width() / double(m_curve.size()));
        painter.fillRect(QRectF(pointOf(m_current, 0).x() - width / 2, 0, width, height()), band);
    }
    paintScale(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF line;
    for (int map = 0; map < std::ssize(m_curve); ++map) {
        if (const std::optional<double> difficulty = m_curve[map])
            line << pointOf(map, *difficulty);
    }
    // Qt is slow to join thousands of wide segments.
    const bool hasDots = plot().width() >= kRoomForDots * double(m_curve.size());
    painter.setPen(QPen(themeColor(Tone::Accent), hasDots ? 1.5 : 1));
    painter.drawPolyline(line);
    painter.setBrush(themeColor(Tone::Accent));
    for (const QPointF point : hasDots ? line : QPolygonF())
        painter.drawEllipse(point, kCurveDot, kCurveDot);
    paintJumps(painter);
}

bool CurveView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || m_curve.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int map = mapAt(help->x());
    const std::optional<double> difficulty = m_curve[map];
    QString text =
        tr("Level %1: %2").arg(map + 1).arg(difficulty ? difficultyText({.difficulty = difficulty}) : tr("not rated"));
    if (std::ranges::binary_search(m_jumps, map))
        text += '\n' + tr("It is much harder than those before it.");
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void CurveView::mousePressEvent(QMouseEvent* event) {
    if (!m_curve.empty())
        emit picked(mapAt(event->position().x()));
}

void CurveView::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (step == 0 || m_curve.empty())
        QWidget::keyPressEvent(event);
    else
        emit picked(std::clamp(m_current + step, 0, int(m_curve.size()) - 1));
}

} // namespace triptych::colorban
