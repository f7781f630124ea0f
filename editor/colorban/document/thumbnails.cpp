#include "editor/colorban/document/thumbnails.h"

#include "editor/colorban/render/map_image.h"

namespace triptych::colorban {
namespace {

/// More than a screen holds. What was scrolled past long ago is forgotten.
constexpr qsizetype kMostWanted = 80;

} // namespace

Thumbnails::Thumbnails(CollectionDocument& document, QObject* parent)
    : QObject(parent), m_document(document), m_envelope(document.collection().envelope()) {
    document.onChange(Change::Text, this, [this] {
        const auto& envelope = m_document.collection().envelope();
        outdate(std::exchange(m_envelope, envelope) != envelope);
    });
    document.onChange(Change::Look, this, [this, seen = document.look().imageSource]() mutable {
        const ImageSource& now = m_document.look().imageSource;
        if (std::exchange(seen, now) != now) {
            outdate(true);
            emit ready();
        }
    });
}

void Thumbnails::outdate(bool all) {
    ++m_edits;
    m_epoch = all ? m_edits : m_epoch;
}

Thumbnails::Thumbnail Thumbnails::of(int index, QSize pixels) {
    if (std::exchange(m_pixels, pixels) != pixels)
        outdate(true);
    const Map& map = m_document.collection().map(index);
    const Entry* entry = m_entries.object(&map);
    if (entry)
        m_lastAt.insert(index, &map);
    if (!entry || entry->version != versionOf(map)) {
        if (!m_wanted.contains(index))
            m_wanted << index;
        if (m_wanted.size() > kMostWanted)
            m_wanted.removeFirst();
        makeNext();
    }
    entry = m_entries.object(m_lastAt.value(index));
    return entry ? entry->thumbnail : Thumbnail();
}

void Thumbnails::makeNext() {
    const Collection& collection = m_document.collection();
    m_wanted.removeIf([&](int index) {
        const Entry* entry = index < collection.size() ? m_entries.object(&collection.map(index)) : nullptr;
        return index >= collection.size() || (entry && entry->version == versionOf(*entry->map));
    });
    if (m_busy || m_wanted.isEmpty())
        return;
    m_busy = true;
    const int index = m_wanted.takeFirst();
    // A map that cannot be drawn gets no picture, and is not tried again until it changes.
    m_job.onFault([this, entry = Entry{collection.sharedMap(index), {}, versionOf(collection.map(index))}](
                      const Fault&) { take(entry); });
    m_job.start(
        [snapshot = m_document.snapshot(), imageSource = m_document.look().imageSource, index, pixels = m_pixels,
         version = versionOf(collection.map(index))](const std::stop_token&) {
            const Level level = snapshot.level(index);
            const Result<QImage> image = lookOfMap(snapshot, index, imageSource).and_then([&](const Look& look) {
                return renderBoard(level.board, look, pixels);
            });
            return Entry{snapshot.collection().sharedMap(index), {image.value_or(QImage())}, version};
        },
        [this](const Entry& entry) { take(entry); });
}

void Thumbnails::take(const Entry& entry) {
    m_entries.insert(entry.map.get(), new Entry(entry));
    m_busy = false;
    makeNext();
    emit ready();
}

} // namespace triptych::colorban
