#include "editor/colorban/maps/map_delegate.h"

#include "editor/colorban/maps/map_model.h"
#include "editor/shell/look/icons.h"

#include <QPainter>

namespace triptych::colorban {
namespace {

// Sizes in pixels. The picture is as high as the two lines of text beside it, and a badge as high as one.
constexpr QSize kRowPicture(60, 44);
constexpr int kRowMargin = 4;
constexpr int kBadgeSide = 14;

} // namespace

QSize MapDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {2 * kRowPicture.width(), std::max(kRowPicture.height(), 2 * option.fontMetrics.height()) + kRowMargin};
}

void MapDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int number = index.data(MapModel::Number).toInt();
    if (number == 0)
        return;
    painter->save();
    if (option.state & QStyle::State_Selected) {
        QColor tint = themeColor(Tone::Accent);
        painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), tint);
        tint.setAlpha(option.state & QStyle::State_HasFocus ? 85 : 45);
        painter->fillRect(option.rect, tint);
    }
    const Thumbnails::Thumbnail thumbnail =
        m_thumbnails.of(number - 1, kRowPicture * painter->device()->devicePixelRatio());
    const QRect picture(option.rect.topLeft() + QPoint(2 * kRowMargin, kRowMargin / 2), kRowPicture);
    painter->fillRect(picture, themeColor(Tone::Backdrop));
    painter->drawImage(picture, thumbnail.image);

    QRect line =
        option.rect.adjusted(picture.right() - option.rect.left() + 2 * kRowMargin, kRowMargin, -kRowMargin, 0);
    line.setHeight(option.rect.height() / 2 - kRowMargin);
    const auto write = [&](const QString& text, const QColor& colour) {
        painter->setPen(colour);
        painter->drawText(line, Qt::AlignVCenter, option.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
    };
    write(index.data().toString(), option.palette.text().color());

    line.translate(0, line.height());
    const auto badge = [&](const QString& iconName, Tone tone, const QString& text) {
        if (!iconName.isEmpty()) {
            icon(iconName, tone).paint(painter, QRect(line.topLeft(), QSize(kBadgeSide, line.height())));
            line.setLeft(line.left() + kBadgeSide + 2);
        }
        write(text, themeColor(tone));
        line.setLeft(line.left() + option.fontMetrics.horizontalAdvance(text) + 2 * kRowMargin);
    };
    // Many collections have the number as the title, and once is enough.
    if (index.data().toString() != QString::number(number))
        badge({}, Tone::Quiet, QString::number(number));
    if (const int errors = index.data(MapModel::Errors).toInt(); errors > 0)
        badge("error", Tone::Error, QString::number(errors));
    if (const int warnings = index.data(MapModel::Warnings).toInt(); warnings > 0)
        badge("warning", Tone::Warning, QString::number(warnings));
    if (index.data(MapModel::Borrows).toBool())
        badge("link", Tone::Quiet, {});
    if (const QString value = index.data(MapModel::SortValue).toString(); !value.isEmpty())
        badge({}, Tone::Accent, value);
    if (const QString figures = index.data(MapModel::Figures).toString(); !figures.isEmpty())
        badge("check", Tone::Good, figures);
    painter->restore();
}

} // namespace triptych::colorban
