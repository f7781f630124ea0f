#pragma once

#include "core/colorban/levels/collection_snapshot.h"

namespace triptych::colorban {

/// The envelope of a published collection. The player keeps the first definition of a key that it reads, so games and
/// albums take other keys where another file would have come first.
class StrictEnvelope {
public:
    /// `settled` has been through `settleEnvelope`. `others` holds what the player may have read before this file, and
    /// `suffix` sets this file's keys apart from those.
    StrictEnvelope(const CollectionSnapshot& settled, const Catalogue& others, const QString& suffix);

    /// Returns the key by which the published file knows an album of the source.
    QString albumKey(const QString& key) const { return m_albumKeys.value(key, key); }
    /// Returns the envelope as plain JSON, with `comment` on its first line.
    QByteArray text(const QByteArray& comment) const;

private:
    jwon::Value m_top;
    QHash<QString, QString> m_albumKeys;
};

} // namespace triptych::colorban
