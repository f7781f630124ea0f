#pragma once

#include "core/bowling/mesh/mesh.h"
#include "core/text/files.h"
#include <mutex>

namespace triptych::bowling {

/// Reads each mesh once, and again only when it has changed. It may be used from any thread.
class MeshCache {
public:
    /// Returns the mesh of an open document or of a file. Fails if the file cannot be read.
    Result<MeshPtr> load(const Files& files, const QString& path);
    /// Takes an open document's mesh, so that those who ask for its path need not read it.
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
