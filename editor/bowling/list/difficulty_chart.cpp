#include "editor/bowling/list/difficulty_chart.h"

#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace triptych::bowling {
namespace {

constexpr double kWidestColumn = 90;

} // namespace

DifficultyChart::DifficultyChart() {
    describe(this, "difficultyChart", tr("Difficulty of each scene"),
             tr("Of a hundred pins, how many a good player's first throw leaves standing."));
    setMinimumSize(200, 90);
}

void DifficultyChart::setRatings(const std::vector<SceneRating>& ratings, int scenes) {
    m_ratings = ratings;
    m_scenes = scenes;
    update();
}

void DifficultyChart::setCurrent(int row) {
    m_current = row;
    update();
}

QRectF DifficultyChart::columnOf(int row) const {
    const double each = std::min(static_cast<double>(width()) / std::max(m_scenes, 1), kWidestColumn);
    return {row * each, 0, each, static_cast<double>(height())};
}

void DifficultyChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int line = fontMetrics().height();
    for (int row = 0; row < m_scenes; ++row) {
        const QRectF column = columnOf(row);
        const QRectF room = column.adjusted(column.width() / 8, line, -column.width() / 8, -line);
        const bool isRated = row < std::ssize(m_ratings) && m_ratings[row].difficulty;
        const double difficulty = isRated ? *m_ratings[row].difficulty : 0;
        QRectF bar = room;
        bar.setTop(room.bottom() - 1 - (room.height() - 1) * difficulty / 100);
        painter.fillRect(room, palette().alternateBase());
        QColor colour = palette().highlight().color();
        colour.setAlpha(row == m_current ? 255 : 140);
        painter.fillRect(bar, colour);
        if (column.width() < fontMetrics().horizontalAdvance("100 "))
            continue;
        painter.setPen(palette().text().color());
        painter.drawText(QRectF(column.left(), bar.top() - line, column.width(), line), Qt::AlignCenter,
                         isRated ? locale().toString(difficulty, 'f', 0)
                                 : QString(row < std::ssize(m_ratings) ? "–" : "…"));
        painter.setPen(row == m_current ? palette().text().color() : themeColor(Tone::Quiet));
        painter.drawText(column, Qt::AlignHCenter | Qt::AlignBottom, locale().toString(row + 1) + '.');
    }
}

void DifficultyChart::mousePressEvent(QMouseEvent* event) {
    if (const int row = rowAt(event->position().x()); row < m_scenes)
        emit chosen(row);
}

bool DifficultyChart::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const int row = rowAt(help->x()); row < std::ssize(m_ratings)) {
            QToolTip::showText(help->globalPos(), plainToolTip(m_ratings[row].sentence), this,
                               columnOf(row).toAlignedRect());
            return true;
        }
    }
    return QWidget::event(event);
}

} // namespace triptych::bowling
