#include "editor/ultrapool/render/skin.h"

#include "core/text/file_io.h"
#include "editor/render/image_file.h"
#include "editor/ultrapool/render/artwork.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>

namespace triptych::ultrapool {
namespace {

constexpr QRgb kMagenta = 0xffff00ff;
constexpr int kSpriteSide = 64;

/// The keywords of the other three kinds are not known.
const QMap<Kind, QString>& keywordsOfKinds() {
    static const QMap<Kind, QString> keywords{{Kind::Pocket, "pocket"},
                                              {Kind::Reflecter, "reflect"},
                                              {Kind::Bumper, "bumper"},
                                              {Kind::GravityWell, "gravity"}};
    return keywords;
}

template <typename Change>
QImage withEachPixel(QImage image, const Change& change) {
    image.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width());
        std::ranges::transform(row, row.begin(), change);
    }
    return image;
}

/// The game's sprites have no half transparency, so each pixel becomes either solid or magenta.
QImage withMagentaForClear(const QImage& image) {
    return withEachPixel(image, [](QRgb pixel) { return qAlpha(pixel) < 128 ? kMagenta : pixel | 0xff000000; })
        .convertedTo(QImage::Format_RGB888);
}

} // namespace

Result<QString> convertToSprite(const QString& path) {
    const QFileInfo source(path);
    QString name = source.completeBaseName() + ".bmp";
    // The game may run where letter case does not count, and a link that leads nowhere has its name too.
    const QStringList taken = source.dir().entryList(QDir::AllEntries | QDir::Hidden | QDir::System);
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = QString("%1-%2.bmp").arg(source.completeBaseName(), QString::number(number));
    return readImage(path).and_then([&](const QImage& image) {
        QBuffer bmp;
        withMagentaForClear(image).save(&bmp, "BMP");
        return writeBytes(source.dir().filePath(name), bmp.data()).map([&] { return name; });
    });
}

Result<QImage> readSprite(const QString& path) {
    return readImage(path).map([](const QImage& image) {
        return withEachPixel(image, [](QRgb pixel) { return pixel == kMagenta ? 0 : pixel; })
            .convertedTo(QImage::Format_ARGB32_Premultiplied);
    });
}

Skin::Skin(const Config& config, const Files& files, const QString& folder) {
    int players = 0;
    for (const Entry& entry : config.entries) {
        const QString& keyword = entry.keyword.text;
        const QString key = keyword == kPlayerKeyword ? keyword + QString::number(++players) : keyword;
        const std::vector<FileRole> wanted = fileRolesOf(keyword);
        for (int role = 0; role < std::ssize(wanted) && role < std::ssize(entry.files); ++role) {
            if (!wanted[role].isImage || m_images.contains({key, role}) ||
                (keyword == kPlayerKeyword && players > kMostPlayers))
                continue;
            const QString path = resolveName(files, folder, entry.files[role].text);
            m_paths << (path.isEmpty() ? QDir(folder).filePath(entry.files[role].text) : path);
            m_images.insert({key, role}, readSprite(path).value_or(QImage()));
        }
    }
}

QImage Skin::object(Kind kind, BlockState state) const {
    // A config gives the images in the order of BlockState.
    const QString keyword = keywordsOfKinds().value(kind);
    const QImage charged = m_images.value({keyword, static_cast<int>(state)});
    return charged.isNull() ? m_images.value({keyword, 0}) : charged;
}

QImage standardSprite(const QString& keyword, int nth, int role) {
    const std::vector<FileRole> wanted = fileRolesOf(keyword);
    if (role >= std::ssize(wanted) || !wanted[role].isImage)
        return {};
    QImage image(kSpriteSide, kSpriteSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    if (keyword == kPlayerKeyword)
        paintBall(painter, image.rect(), nth % kMostPlayers + 1);
    else if (keywordsOfKinds().values().contains(keyword))
        paintObject(painter, image.rect(), kSpriteSide, keywordsOfKinds().key(keyword), static_cast<BlockState>(role));
    else
        paintCue(painter, {2, 2}, QPointF(-1, -1) / std::sqrt(2), kSpriteSide / 4.0);
    painter.end();
    return withMagentaForClear(image);
}

} // namespace triptych::ultrapool
