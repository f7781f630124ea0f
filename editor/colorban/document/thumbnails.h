#pragma once

#include "core/work/job.h"
#include "editor/colorban/document/collection_document.h"

#include <QCache>
#include <QPixmap>

namespace triptych::colorban {

/// Small pictures of a collection's maps. Each is made off the window's thread, when it is first asked for.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    struct Thumbnail {
        QImage image;
    };

    Thumbnails(CollectionDocument& document, QObject* parent);

    /// Returns the thumbnail that is at hand. If it is missing or out of date, `ready` follows when a new one is made.
    Thumbnail of(int index, QSize pixels);

signals:
    void ready();

private:
    struct Entry {
        std::shared_ptr<const Map> map; ///< keeps the key's address from being used again
        Thumbnail thumbnail;
        int version = 0;
    };

    int versionOf(const Map& map) const { return map.borrowsBoard() ? m_edits : m_epoch; }
    void outdate(bool all);
    void makeNext();
    void take(const Entry& entry);

    CollectionDocument& m_document;
    QCache<const Map*, Entry> m_entries{600};
    QHash<int, const Map*> m_lastAt; ///< to show a map's old picture until its new one is there
    std::shared_ptr<const jwon::Envelope> m_envelope;
    int m_edits = 0;
    int m_epoch = 0; ///< the last of the edits that could change all pictures
    QSize m_pixels;
    QList<int> m_wanted;
    bool m_busy = false;
    Job m_job{Priority::Display, m_document.jobs()};
};

} // namespace triptych::colorban
