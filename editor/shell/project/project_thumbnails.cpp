#include "editor/shell/project/project_thumbnails.h"

#include <QImageReader>

namespace triptych {
namespace {

/// After a fast scroll, only the rows that were seen last are drawn.
constexpr qsizetype kMostWanted = 40;
constexpr qint64 kLargestPicturedFile = 16 << 20;
constexpr int kLargestPicturedImageSide = 2048;

QImage smallImage(const QString& path, QSize size) {
    QImageReader reader(path);
    const QSize own = reader.size();
    if (own.isEmpty() || std::max(own.width(), own.height()) > kLargestPicturedImageSide)
        return {};
    return reader.read().scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

ProjectThumbnails::ProjectThumbnails(const Project& project, std::vector<FormatLook> looks, QObject* parent)
    : QObject(parent), m_project(project), m_looks(std::move(looks)), m_job(Priority::Display, project.jobs()) {}

QString ProjectThumbnails::iconOf(int file) const {
    const int format = m_project.listing()->files[file].format;
    return format < 0 ? "file" : m_looks[format].icon;
}

QImage ProjectThumbnails::picture(int file, int level, QSize size) {
    if (std::exchange(m_size, size) != size)
        m_pictures.clear();
    const LevelAddress address{m_project.listing()->files[file].path, level};
    const Picture* known = m_pictures.object({address.path, level});
    if ((!known || known->generation != m_project.findings(file).generation()) && !m_wanted.contains(address)) {
        m_wanted << address;
        if (m_wanted.size() > kMostWanted)
            m_wanted.removeFirst();
        if (!std::exchange(m_isDrawing, true))
            QMetaObject::invokeMethod(this, &ProjectThumbnails::drawWanted, Qt::QueuedConnection);
    }
    return known ? known->image : QImage();
}

void ProjectThumbnails::redraw() {
    for (const Key& key : m_pictures.keys())
        m_pictures[key]->generation = -1;
    emit drawn();
}

void ProjectThumbnails::drawWanted() {
    m_wanted.removeIf([this](const LevelAddress& each) { return m_project.indexOf(each.path) < 0; });
    m_isDrawing = !m_wanted.isEmpty();
    if (!m_isDrawing)
        return;
    const LevelAddress wanted = m_wanted.front();
    const int index = m_project.indexOf(wanted.path);
    const ListedFile& file = m_project.listing()->files[index];
    const int generation = m_project.findings(index).generation();

    using Drawn = std::pair<QImage, std::shared_ptr<const ProjectFile>>;
    const auto take = [this, wanted, generation](const Drawn& result) {
        m_pictures.insert({wanted.path, wanted.level}, new Picture{result.first, generation});
        m_lastRead = {generation, result.second};
        m_wanted.removeOne(wanted);
        emit drawn();
        drawWanted();
    };
    m_job.onFault([take](const Fault&) { take({}); });
    m_job.start(
        [file, level = wanted.level, size = m_size, files = m_project.files(),
         look = file.format < 0 ? FormatLook() : m_looks[file.format],
         format = file.format < 0 ? ProjectFormat() : m_project.formats()[file.format],
         known = m_lastRead.first == generation ? m_lastRead.second : nullptr](const std::stop_token&) -> Drawn {
            if (file.format < 0)
                return {smallImage(file.path, size), nullptr};
            if (file.size > kLargestPicturedFile)
                return {};
            if (look.levelThumbnail && !file.titles.isEmpty()) {
                const auto contents = known ? known : contentsOfFile(file.path, format, files);
                return {contents ? look.levelThumbnail(*contents, std::max(level, 0), size) : QImage(), contents};
            }
            const Result<Text> text = look.thumbnail ? files.read(file.path) : failure({});
            return {text ? look.thumbnail(file.path, *text, size) : QImage(), nullptr};
        },
        take);
}

} // namespace triptych
