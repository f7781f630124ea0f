#include "editor/colorban/maps/map_model.h"

#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QApplication>
#include <QPainter>

namespace triptych::colorban {
namespace {

constexpr QSize kRowPicture(60, 44);
constexpr int kRowMargin = 4;
constexpr int kBadgeSide = 14;

} // namespace

QString nameOfMap(const Collection& collection, int index) {
    const QString title = collection.map(index).title.simplified();
    return title.isEmpty() ? collection.keyOf(index) : title;
}

MapModel::MapModel(CollectionDocument& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {
    connect(&document, &Document::problemsChanged, this, &MapModel::countProblems);
    list();
}

void MapModel::search(const QString& words) {
    m_words = words.simplified().split(' ', Qt::SkipEmptyParts);
    list();
}

void MapModel::list() {
    const Collection& collection = m_document.collection();
    std::vector<int> maps;
    for (int index = 0; index < collection.size(); ++index) {
        const auto matches = [&](const QString& word) {
            const Map& map = collection.map(index);
            return word.toInt() == index + 1 ||
                   QStringList{map.title, map.key, map.credit("author")}.join(' ').contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(m_words, matches))
            maps.push_back(index);
    }
    if (maps == m_maps) {
        touchAll();
        return;
    }
    beginResetModel();
    m_maps = std::move(maps);
    endResetModel();
}

void MapModel::countProblems() {
    m_problems.clear();
    for (const Problem& problem : m_document.problems())
        ++m_problems[problem.place.item][static_cast<size_t>(problem.severity)];
    touchAll();
}

void MapModel::touchAll() {
    if (!m_maps.empty())
        emit dataChanged(index(0), index(rowCount({}) - 1));
}

QModelIndex MapModel::indexOfMap(int map) const {
    const auto found = std::ranges::lower_bound(m_maps, map);
    return found != m_maps.end() && *found == map ? index(static_cast<int>(found - m_maps.begin())) : QModelIndex();
}

int MapModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_maps.size());
}

QVariant MapModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const int map = mapAt(index.row());
    const Collection& collection = m_document.collection();
    if (map >= collection.size())
        return {};
    const auto count = [&](Severity severity) { return m_problems.value(map)[static_cast<size_t>(severity)]; };
    switch (role) {
    case Qt::DisplayRole: return nameOfMap(collection, map);
    case Qt::ToolTipRole:
        return plainToolTip(nameOfMap(collection, map) + '\n' + tr("%n error(s)", nullptr, count(Severity::Error)) +
                            '\n' + tr("%n warning(s)", nullptr, count(Severity::Warning)));
    case Number: return map + 1;
    case Errors: return count(Severity::Error);
    case Warnings: return count(Severity::Warning);
    case Borrows: return collection.map(map).borrowsBoard();
    default: return {};
    }
}

Qt::ItemFlags MapModel::flags(const QModelIndex& index) const {
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled;
}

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
    badge({}, Tone::Quiet, QString::number(number));
    if (const int errors = index.data(MapModel::Errors).toInt(); errors > 0)
        badge("error", Tone::Error, QString::number(errors));
    if (const int warnings = index.data(MapModel::Warnings).toInt(); warnings > 0)
        badge("warning", Tone::Warning, QString::number(warnings));
    if (index.data(MapModel::Borrows).toBool())
        badge("link", Tone::Quiet, {});
    if (thumbnail.hasSolution)
        badge("check", Tone::Good, tr("solved"));
    painter->restore();
}

} // namespace triptych::colorban
