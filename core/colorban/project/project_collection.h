#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/sokoban/slc.h"
#include "core/project/project_file.h"

namespace triptych::colorban {

/// A gamion, a Sokoban collection or an SLC file, for the project panel. A map's verdict is whether it can be won.
class ProjectCollection : public ProjectFile {
public:
    explicit ProjectCollection(LevelFile file);

    /// Returns the maps with their games. It is made when it is first asked for, since that may read all albums.
    const CollectionSnapshot& snapshot() const;

    QStringList titles() const override;
    References references() const override;
    Problems check(const std::stop_token& stop) const override;
    QStringList otherInputs() const override { return snapshot().dependencies(); }
    QByteArray verdictKey(int level) const override;
    LevelVerdict judge(int level, Effort effort, const std::stop_token& stop) const override;

private:
    LevelFile m_file;
    std::optional<Slc> m_slc;
    Collection m_collection;
    mutable std::once_flag m_made;
    mutable std::unique_ptr<CollectionSnapshot> m_snapshot;
};

} // namespace triptych::colorban
