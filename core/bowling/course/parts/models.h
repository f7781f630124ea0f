#pragma once

#include "core/bowling/course/model/course.h"
#include "core/bowling/course/parts/face_sink.h"
#include "core/bowling/mesh/mesh_cache.h"

#include <map>
#include <stop_token>

namespace triptych::bowling {

/// The faces of a file that a part names, or why there are none.
struct LoadedModel {
    std::shared_ptr<const Faces> faces; ///< Null if the file could not be read.
    QString error;
    QStringList paths; ///< These are of an imported file, and then of those that it names.
    QString stamp;     ///< This is of all those files.
    MeshPtr mesh;      ///< Only a .trx file has one.
};

/// The files that a course's parts name. It is a snapshot, cheap to copy and safe on any thread.
class Models {
public:
    /// Reads the files from `folder`, which is empty for an untitled course. Those of `before` that have not changed
    /// are not read again.
    static Models load(const Course& course, const QString& folder, const Files& files, MeshCache& cache,
                       const Models& before, const std::stop_token& stop = {});

    /// Returns what was read for the part, or null if it was not asked for.
    const LoadedModel* of(const Part& part) const;
    /// Returns the part's faces, or null if it has no file or that could not be read.
    std::shared_ptr<const Faces> facesOf(const Part& part) const;
    /// Returns whether each file of the course has been looked for.
    bool cover(const Course& course) const;

private:
    std::map<std::pair<QString, Part::Up>, LoadedModel> m_models;
};

/// Returns whether the part draws on a file.
bool namesAFile(const Part& part);
/// Returns the path of the part's file, or of where it would be. Without a folder, only an absolute name has one.
QString pathOfFile(const Part& part, const QString& folder, const Files& files);
/// Adds a model's faces at the part's scale.
void addModel(const Part& part, const Faces& faces, FaceSink& sink);

} // namespace triptych::bowling
