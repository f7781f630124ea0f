#pragma once

#include "core/bowling/importing/import_model.h"
#include "core/bowling/importing/texture.h"
#include <QHash>
#include <functional>
#include <glm/mat4x4.hpp>
#include <span>

namespace triptych::bowling {

/// The time to cut a polygon into triangles grows faster than its corners.
inline constexpr int kMostPolygonCorners = 10'000;
/// All of a model's textures are held at once, and a few bytes can stand for a large image.
inline constexpr qint64 kMostTexturePixels = 500'000'000;

/// One corner of a polygon, as a model's file has it.
struct Corner {
    Vec3 point{};
    std::optional<Vec3> colour;       ///< Each channel runs from 0 to 1.
    std::optional<Vec2> texturePlace; ///< (0, 0) is the image's top left.
};

struct Material {
    Vec3 colour{1};
    std::optional<Texture> texture;
    /// In glTF the material's and the corners' colours are amounts of light, and multiply each other and the texture.
    /// In other formats they are screen colours, and the texture, else the corner's, else the material's is shown
    /// alone.
    bool multipliesLight = false;
};

/// Makes faces of the polygons that a reader finds. It holds what all formats share: the axes and the scale, mirrors,
/// triangulation, colours and textures, the limit on faces, progress and stopping.
class ModelBuilder {
public:
    /// `path` is the model's. The files that it names are looked for from its folder. Its textures may have
    /// `texturePixels` in all.
    ModelBuilder(QString path, const ModelFormat& format, const ExchangeOptions& options, std::stop_token stop,
                 qint64 texturePixels = kMostTexturePixels);

    const QString& path() const { return m_path; }
    const ExchangeOptions& options() const { return m_options; }

    /// Places the polygons that follow. A mirror keeps their outer side outward.
    void setTransform(const glm::dmat4& transform);
    /// Adds a polygon's triangles; a point or a line adds nothing. Fails if a corner is not finite, if it or the
    /// model would be over a limit, or if the import has been stopped.
    Result<> addPolygon(std::span<const Corner> corners, const Material& material);
    /// Fails if so many more faces would take the model over the limit, so that a reader can refuse before it reads
    /// them.
    Result<> checkRoomFor(double faces) const;
    /// Reports how much has been read. Fails if the import has been stopped.
    Result<> advance(qsizetype done, qsizetype total) const;

    /// Reads a file that the model names. Models often name files as they were on their author's computer, so
    /// backslashes and the wrong letter case will do, and so will a file of that name beside the model.
    Result<QByteArray> readNamedFile(const QString& name) const;
    /// Returns the texture of this name, which is read by `read` the first time. If that fails, it warns and returns
    /// none.
    std::optional<Texture> texture(const QString& name, const std::function<Result<QByteArray>()>& read);
    /// Adds a sentence for the user, unless it is there already.
    void warn(const QString& warning);

    /// Returns the faces and the warnings.
    ImportedModel finish() && { return {std::move(m_model.faces), m_model.warnings, m_namedFiles}; }

private:
    Vec3 placed(const Vec3& point) const;
    void addTriangle(std::array<const Corner*, 3> corners, const Material& material);

    QString m_path;
    ExchangeOptions m_options;
    UpAxis m_up;
    std::stop_token m_stop;
    qint64 m_texturePixelsLeft;
    std::optional<glm::dmat4> m_transform;
    bool m_mirrors = false;
    QHash<QString, std::optional<Texture>> m_textures;
    ImportedModel m_model;
    mutable QStringList m_namedFiles;
};

} // namespace triptych::bowling
