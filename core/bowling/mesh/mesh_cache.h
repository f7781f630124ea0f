#pragma once

#include "core/bowling/mesh/mesh.h"
#include "core/text/files.h"
#include <mutex>

namespace triptych::bowling {

/// Reads each mesh once, and again only when it has changed. Safe on any thread.
class MeshCache {
public:
    Result<MeshPtr> load(const Files& files, const QString& path);
    /// An open document has its mesh already, and saves others the reading.
    void offer(const QString& path, const MeshPtr& mesh);

private:
    /// A mesh is kept only while someone uses it.
    struct Known {
        std::weak_ptr<const Mesh> mesh;
        QString stamp; ///< of the file on disk; empty for an open document's text
    };

    std::mutex m_loading; ///< a second thread that wants the same mesh waits for it
    std::mutex m_mutex;
    QHash<QString, Known> m_known;
};

} // namespace triptych::bowling
