#include "editor/play/level_picker.h"

#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace triptych {
namespace {

constexpr QSize kPickerPicture(184, 124);
constexpr int kCardGap = 6;
constexpr int kCardPadding = 7;
constexpr int kTickSide = 24;

class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return static_cast<const QListView*>(option.widget)->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString best = index.data(PickerModel::kBestRole).toString();
        const QRect card = option.rect.adjusted(kCardGap, kCardGap, -kCardGap, -kCardGap);
        const QRect inside = card.adjusted(kCardPadding, kCardPadding, -kCardPadding, -kCardPadding);
        const bool isCurrent = option.state & QStyle::State_Selected;
        const bool isLit = isCurrent || option.state & QStyle::State_MouseOver;
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(QPen(isLit ? themeColor(Tone::Accent) : option.palette.mid().color(), isCurrent ? 3 : 1));
        painter->setBrush(option.palette.base());
        painter->drawRoundedRect(card, 7, 7);

        const QRect room(inside.topLeft(), QSize(inside.width(), kPickerPicture.height()));
        if (const auto picture = index.data(Qt::DecorationRole).value<QImage>(); !picture.isNull()) {
            QRect place({}, (picture.size() / option.widget->devicePixelRatio()).boundedTo(room.size()));
            place.moveCenter(room.center());
            painter->drawImage(place, picture);
        }
        const QFontMetrics& metrics = option.fontMetrics;
        const auto write = [&](int line, const QString& text, const QColor& colour) {
            painter->setPen(colour);
            painter->drawText(inside.left(), room.bottom() + 4 + line * metrics.lineSpacing(), inside.width(),
                              metrics.lineSpacing(), Qt::AlignCenter | Qt::TextSingleLine,
                              metrics.elidedText(text, Qt::ElideRight, inside.width()));
        };
        const QString number = QString::number(index.row() + 1);
        const QString title = index.data().toString();
        write(0, title == number ? title : number + " · " + title, option.palette.text().color());
        if (!best.isEmpty()) {
            write(1, best, themeColor(Tone::Good));
            paintTick(*painter, QRectF(card.right() - kTickSide - 4, card.top() + 5, kTickSide, kTickSide));
        } else if (index.data(PickerModel::kBegunRole).toBool()) {
            write(1, LevelPicker::tr("In progress"), themeColor(Tone::Warning));
        }
        painter->restore();
    }

private:
    static void paintTick(QPainter& painter, const QRectF& disc) {
        painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(QColor(0x1b, 0x7f, 0x3f));
        painter.drawEllipse(disc);
        painter.drawPolyline(QPolygonF{{-5.5, 0.5}, {-1.5, 4.5}, {5.5, -4}}.translated(disc.center()));
    }
};

} // namespace

LevelPicker::LevelPicker() {
    describe(this, "playMode.picker", tr("Levels"), {});
    setModel(&m_model);
    setItemDelegate(new CardDelegate(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setSelectionRectVisible(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setBackgroundRole(QPalette::Window);
    verticalScrollBar()->setSingleStep(kPickerPicture.height() / 3);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    // The choice empties the model, which must not happen in the middle of the view's own click.
    connect(
        this, &QListView::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); },
        Qt::QueuedConnection);
    connect(&m_model, &PickerModel::counted, this, &LevelPicker::counted);
}

void LevelPicker::present(const LevelSet& set) {
    m_model.setLevels(&set, kPickerPicture * devicePixelRatio());
    setCurrentIndex(m_model.index(set.current()));
    scrollTo(currentIndex(), PositionAtCenter);
}

QString LevelPicker::summary() const {
    return tr("%1 of %2 won").arg(m_model.wonCount()).arg(m_model.rowCount());
}

void LevelPicker::resizeEvent(QResizeEvent* event) {
    // The cards share out the width, so that no empty column is left at the right.
    constexpr int kFrame = 2 * (kCardGap + kCardPadding);
    const int width = viewport()->width() - 2;
    const int columns = std::max(1, width / (kPickerPicture.width() + kFrame));
    setGridSize({width / columns, kPickerPicture.height() + kFrame + 2 * fontMetrics().lineSpacing() + 2});
    QListView::resizeEvent(event);
}

void LevelPicker::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit chosen(currentIndex().row());
    else
        QListView::keyPressEvent(event);
}

} // namespace triptych
