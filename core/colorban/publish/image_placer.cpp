#include "core/colorban/publish/image_placer.h"

#include "core/colorban/dress/dress.h"

#include <QFileInfo>

namespace triptych::colorban {

QString ImagePlacer::place(const QString& path, std::optional<Breed> breed) {
    const std::pair key(path, breed ? breed->index() : -1);
    if (!m_placed.contains(key))
        m_placed.insert(key, isUrl(path) ? path : placeAnew(path, breed));
    return m_placed[key];
}

QString ImagePlacer::placeAnew(const QString& path, std::optional<Breed> breed) {
    const QString inPlayer = pictureFile(path, m_files.folder(), {});
    const Result<QByteArray> bytes =
        readImageBytes(pictureFile(path, m_source.root(), m_source.path())).or_else([&](const QString&) {
            return readImageBytes(inPlayer);
        });
    if (!bytes) {
        if (!path.isEmpty() && !m_missing.contains(path))
            m_missing << path;
        // A dress that asks for no image means an invisible piece, and the player needs a transparent file for that.
        const std::optional<Breed> shown = path.isEmpty() ? std::nullopt : breed;
        return m_files.add(m_folder + '/' + (shown ? shown->name() : "transparent") + ".png", m_standIn(shown));
    }
    const QStringList steps = path.split('/');
    const bool portable = std::ranges::all_of(steps, [](const QString& step) { return portableName(step) == step; });
    if (portable && (path.startsWith("def/skins/") || QFileInfo::exists(inPlayer)) && m_files.isFreeFor(path, *bytes))
        return m_files.add(path, *bytes);
    return m_files.add(m_folder + '/' + portableName(steps.back()), *bytes);
}

} // namespace triptych::colorban
