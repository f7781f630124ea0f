#include "editor/colorban/suggesting/suggestion_list.h"

#include "core/colorban/suggestions/suggestion_words.h"
#include "editor/colorban/suggesting/change_painting.h"
#include "editor/shell/look/plain_text.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace triptych::colorban {
namespace {

constexpr QSize kSuggestionPicture(88, 70);

/// The style would tint the picture of the selected row, and so hide its colours.
QIcon untintedIcon(const QPixmap& picture) {
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

SuggestionList::SuggestionList(CollectionDocument& document, const JobGroup& jobs)
    : m_document(document), m_drawing(Priority::Display, jobs) {
    describe(this, "suggestions.list", tr("Suggestions"), tr("Point at one to see it, and click to apply it."));
    setIconSize(kSuggestionPicture);
    setWordWrap(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(kSuggestionPicture.height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        if (m_isPointedByMouse && viewport()->underMouse())
            pointWithMouse(viewport()->mapFromGlobal(QCursor::pos()));
    });
    document.onChange(Change::Look, this, [this] {
        m_drawing.cancel();
        m_isDrawing = false;
        m_thumbnails.clear();
        showThumbnails();
    });
    m_drawing.onFault([this](const Fault&) { m_isDrawing = false; });
}

int SuggestionList::rowOf(const QByteArray& key) const {
    const auto found = std::ranges::find(m_shown, key, &Suggestion::key);
    return found == m_shown.end() ? -1 : int(found - m_shown.begin());
}

void SuggestionList::present(const Suggestions& found) {
    std::vector<Suggestion> next = found.best;
    if (const int row = rowOf(m_pointed); row >= 0 && !next.empty()) {
        const auto place = std::ranges::find(next, m_pointed, &Suggestion::key);
        const std::ptrdiff_t nextRow = m_isPointedByMouse ? row : place - next.begin();
        if (place != next.end())
            next.erase(place);
        next.insert(next.begin() + std::min(nextRow, std::ssize(next)), m_shown[row]);
    }
    m_shown = std::move(next);
    if (m_shown.empty()) {
        m_drawing.cancel();
        m_isDrawing = false;
    }
    m_thumbnails.removeIf([this](const QHash<QByteArray, QIcon>::iterator& entry) { return rowOf(entry.key()) < 0; });

    while (count() > std::ssize(m_shown))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(m_shown); ++row) {
        if (row == count()) {
            addItem(QString());
            item(row)->setSizeHint({0, kSuggestionPicture.height() + 4});
        }
        item(row)->setText(difficultyInWords(m_shown[row], found.original) + '\n' +
                           changeInWords(m_shown[row], m_document.words()));
    }
    pointAt(rowOf(m_pointed));
    showThumbnails();
}

void SuggestionList::showThumbnails() {
    QPixmap blank(kSuggestionPicture);
    blank.fill(Qt::transparent);
    std::vector<Suggestion> missing;
    for (int row = 0; row < count(); ++row) {
        const QByteArray& key = m_shown[row].key;
        item(row)->setIcon(m_thumbnails.value(key, QIcon(blank)));
        if (!m_thumbnails.contains(key))
            missing.push_back(m_shown[row]);
    }
    if (missing.empty() || std::exchange(m_isDrawing, true))
        return;
    using Pictures = std::vector<std::pair<QByteArray, QImage>>;
    m_drawing.start(
        [missing, look = m_document.look(),
         pixels = kSuggestionPicture * devicePixelRatio()](const std::stop_token& stop) {
            Pictures pictures;
            for (const Suggestion& suggestion : missing) {
                if (!stop.stop_requested())
                    pictures.emplace_back(suggestion.key, suggestionThumbnail(suggestion, look, pixels));
            }
            return pictures;
        },
        [this](const Pictures& pictures) {
            for (const auto& [key, image] : pictures)
                m_thumbnails.insert(key, untintedIcon(QPixmap::fromImage(image)));
            m_isDrawing = false;
            showThumbnails();
        });
}

void SuggestionList::pointAt(int row) {
    const Suggestion* suggestion = row < 0 ? nullptr : &m_shown[row];
    // Scrolling to a row that the mouse is on would bring another one under it.
    setAutoScroll(!m_isPointedByMouse);
    if (suggestion)
        setCurrentRow(row);
    else
        clearSelection();
    const QByteArray key = suggestion ? suggestion->key : QByteArray();
    if (std::exchange(m_pointed, key) != key)
        emit pointed(suggestion);
}

void SuggestionList::pointWithMouse(QPoint pixel) {
    m_isPointedByMouse = true;
    pointAt(indexAt(pixel).row());
}

void SuggestionList::choose(int row) {
    // Applying it empties the list.
    const Suggestion suggestion = m_shown.at(row);
    pointAtNone();
    emit chosen(suggestion);
}

bool SuggestionList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove)
        pointWithMouse(static_cast<QMouseEvent*>(event)->position().toPoint());
    else if (event->type() == QEvent::Leave && m_isPointedByMouse)
        pointAtNone();
    // The tooltip would cover the next suggestions.
    if (event->type() == QEvent::ToolTip && !m_pointed.isEmpty())
        return true;
    return QListWidget::viewportEvent(event);
}

void SuggestionList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool applies = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Home || key == Qt::Key_End;
    if (m_shown.empty() || (!applies && !moves)) {
        event->ignore();
        return;
    }
    m_isPointedByMouse = false;
    setAutoScroll(true);
    // The first press only shows the best: nothing may change that the user has not seen.
    if (m_pointed.isEmpty()) {
        pointAt(0);
    } else if (applies) {
        choose(rowOf(m_pointed));
    } else {
        QListWidget::keyPressEvent(event);
        pointAt(currentRow());
    }
}

void SuggestionList::focusOutEvent(QFocusEvent* event) {
    pointAtNone();
    QListWidget::focusOutEvent(event);
}

} // namespace triptych::colorban
