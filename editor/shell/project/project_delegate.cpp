#include "editor/shell/project/project_delegate.h"

#include "editor/shell/look/icons.h"
#include "editor/shell/project/project_model.h"
#include "editor/shell/project/project_thumbnails.h"
#include "editor/shell/project/row_words.h"

#include <QPainter>
#include <QWidget>

namespace triptych {
namespace {

constexpr QSize kRowPicture(44, 33);
constexpr int kRowGap = 6;
constexpr int kBadgeIconSide = 13;

void paintBadges(QPainter& painter, QRect line, const std::vector<RowBadge>& badges) {
    for (const RowBadge& badge : badges) {
        if (line.width() < kBadgeIconSide)
            return;
        if (!badge.icon.isEmpty()) {
            icon(badge.icon, badge.tone).paint(&painter, QRect(line.topLeft(), QSize(kBadgeIconSide, line.height())));
            line.setLeft(line.left() + kBadgeIconSide + 2);
        }
        const QString text = painter.fontMetrics().elidedText(badge.text, Qt::ElideRight, line.width());
        painter.setPen(themeColor(badge.tone));
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, text);
        line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(badge.text) + kRowGap);
    }
}

} // namespace

void ProjectDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const TreeRow& row = static_cast<const ProjectModel*>(index.model())->rowAt(index);
    painter->save();
    const QRect frame(option.rect.topLeft() + QPoint(2, (option.rect.height() - kRowPicture.height()) / 2),
                      kRowPicture);
    const qreal ratio = option.widget->devicePixelRatio();
    QImage picture;
    if (!row.isFolder()) {
        m_project.prefer(row.address());
        picture = m_thumbnails.picture(row.file, row.level, kRowPicture * ratio);
    }
    QRectF place(QPointF(), picture.isNull() ? QSizeF(22, 22) : QSizeF(picture.size()) / ratio);
    place.moveCenter(QRectF(frame).center());
    if (picture.isNull())
        icon(row.isFolder() ? "folder" : m_thumbnails.iconOf(row.file), Tone::Quiet).paint(painter, place.toRect());
    else
        painter->drawImage(QRectF(place.topLeft().toPoint(), place.size()), picture);

    QRect line(frame.right() + kRowGap, option.rect.center().y() - option.fontMetrics.height() + 1,
               option.rect.right() - frame.right() - kRowGap, option.fontMetrics.height());
    painter->setPen(option.palette.text().color());
    painter->setFont(option.font);
    painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(nameOfRow(m_project, row),
                                                    row.level < 0 ? Qt::ElideMiddle : Qt::ElideRight, line.width()));
    QFont smaller = option.font;
    smaller.setPointSizeF(smaller.pointSizeF() * 0.9);
    painter->setFont(smaller);
    line.translate(0, line.height());
    paintBadges(*painter, line, badgesOfRow(m_project, row));
    painter->restore();
}

QSize ProjectDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {kRowPicture.width() * 3, std::max(kRowPicture.height(), 2 * option.fontMetrics.height()) + 5};
}

} // namespace triptych
