#include "core/bowling/importing/model_builder.h"

#include "core/bowling/exchange/srgb.h"
#include "core/bowling/importing/triangulation.h"
#include "core/text/file_io.h"
#include "core/text/files.h"
#include "core/text/tr.h"
#include "core/work/in_job.h"
#include <QFileInfo>
#include <glm/matrix.hpp>

namespace triptych::bowling {
namespace {

Colour shownColour(const Material& material, const std::optional<Vec3>& own, const std::optional<Vec3>& fromTexture) {
    Vec3 screen = fromTexture.value_or(own.value_or(material.colour));
    if (material.multipliesLight)
        screen = screenFromLinear(material.colour * own.value_or(Vec3(1)) *
                                  (fromTexture ? linearFromScreen(*fromTexture) : Vec3(1)));
    return glm::any(glm::isnan(screen)) ? Colour(255) : Colour(glm::round(glm::clamp(screen, 0.0, 1.0) * 255.0));
}

Result<> checkNotStopped(const std::stop_token& stop) {
    return stop.stop_requested() ? Result<>(failure(Tr::tr("It was cancelled."))) : Result<>();
}

} // namespace

ModelBuilder::ModelBuilder(QString path, const ModelFormat& format, const ExchangeOptions& options,
                           std::stop_token stop, qint64 texturePixels)
    : m_path(std::move(path)), m_options(options), m_up(options.up.value_or(format.usualUp)), m_stop(std::move(stop)),
      m_texturePixelsLeft(texturePixels) {}

void ModelBuilder::setTransform(const glm::dmat4& transform) {
    m_transform = transform == glm::dmat4(1) ? std::nullopt : std::optional(transform);
    m_mirrors = glm::determinant(glm::dmat3(transform)) < 0;
}

Vec3 ModelBuilder::placed(const Vec3& point) const {
    const Vec3 moved = m_transform ? Vec3(*m_transform * glm::dvec4(point, 1)) : point;
    // Adding zero turns -0.0 into 0.0.
    const Vec3 upright = (m_up == UpAxis::Y ? Vec3(moved.x, -moved.z, moved.y) : moved) + 0.0;
    return m_transform || m_options.scale != 1 ? rounded(upright * m_options.scale) : upright;
}

void ModelBuilder::addTriangle(std::array<const Corner*, 3> corners, const Material& material) {
    if (m_mirrors)
        std::swap(corners[1], corners[2]);
    std::array<std::optional<Vec3>, 3> fromTexture;
    if (material.texture &&
        std::ranges::all_of(corners, [](const Corner* corner) { return corner->texturePlace.has_value(); }))
        std::ranges::copy(material.texture->coloursAt(
                              {*corners[0]->texturePlace, *corners[1]->texturePlace, *corners[2]->texturePlace}),
                          fromTexture.begin());
    std::array<Vec3, 3> points{};
    std::array<Colour, 3> colours{};
    for (int index = 0; index < 3; ++index) {
        points[index] = placed(corners[index]->point);
        colours[index] = shownColour(material, corners[index]->colour, fromTexture[index]);
    }
    m_model.faces.push_back(Face::of(points, colours));
}

Result<> ModelBuilder::addPolygon(std::span<const Corner> corners, const Material& material) {
    if (corners.size() < 3)
        return {};
    if (corners.size() > kMostPolygonCorners)
        return failure(
            Tr::tr("A polygon may have %L1 corners at most. Export the model as triangles.").arg(kMostPolygonCorners));
    if (std::ranges::any_of(corners,
                            [this](const Corner& corner) { return !std::isfinite(glm::length(placed(corner.point))); }))
        return failure(Tr::tr("A vertex is not a finite number."));
    if (Result<> room = checkRoomFor(static_cast<double>(corners.size() - 2)); !room)
        return room;
    if (corners.size() == 3) {
        addTriangle({corners.data(), &corners[1], &corners[2]}, material);
    } else {
        std::vector<Vec3> points;
        std::ranges::transform(corners, std::back_inserter(points), &Corner::point);
        for (const std::array<int, 3>& triangle : triangulate(points, m_stop))
            addTriangle({&corners[triangle[0]], &corners[triangle[1]], &corners[triangle[2]]}, material);
    }
    return checkNotStopped(m_stop);
}

Result<> ModelBuilder::checkRoomFor(double faces) const {
    if (static_cast<double>(m_model.faces.size()) + m_options.facesBefore + faces > limits::kFaces)
        return failure(Tr::tr("A mesh may have %L1 faces at most.").arg(limits::kFaces));
    return {};
}

Result<> ModelBuilder::advance(qsizetype done, qsizetype total) const {
    reportProgress(static_cast<double>(done), static_cast<double>(total));
    return checkNotStopped(m_stop);
}

Result<QByteArray> ModelBuilder::readNamedFile(const QString& name) const {
    const QString path = QString(name).replace('\\', '/');
    for (const QString& candidate : {path, path.section('/', -1)}) {
        if (const QString found = findIgnoringCase({}, QFileInfo(m_path).absolutePath(), candidate); !found.isEmpty()) {
            m_namedFiles << found;
            return readBytes(found, limits::kMeshBytes);
        }
    }
    return failure(Tr::tr("There is no such file."));
}

std::optional<Texture> ModelBuilder::texture(const QString& name, const std::function<Result<QByteArray>()>& read) {
    if (!m_textures.contains(name)) {
        const Result<Texture> decoded =
            read().and_then([this](const QByteArray& bytes) { return Texture::decode(bytes, m_texturePixelsLeft); });
        if (decoded)
            m_texturePixelsLeft -= decoded->pixelCount();
        else
            warn(Tr::tr("The texture %1 is left out. %2").arg(name, decoded.error()));
        m_textures.insert(name, decoded ? std::optional(*decoded) : std::nullopt);
    }
    return m_textures.value(name);
}

void ModelBuilder::warn(const QString& warning) {
    if (m_model.warnings.size() < limits::kProblemsOfAKind && !m_model.warnings.contains(warning))
        m_model.warnings << warning;
}

} // namespace triptych::bowling
