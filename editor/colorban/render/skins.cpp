#include "editor/colorban/render/skins.h"

#include "core/colorban/authoring/own_definitions.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/render/image_file.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>

namespace triptych::colorban {
namespace {

constexpr QSize kWrittenSize(128, 128);

struct ColourStyle {
    QRgb paint;
    const char* mark; ///< an SVG path within 10 units of the origin
};

constexpr std::array<ColourStyle, kColours> kColourStyles{{
    {0x454a55, ""},
    {0x3579e6, "M-8 0A8 8 0 0 1 8 0A8 8 0 0 1 -8 0z"},
    {0x1f9550, "M0-9L9.5 7.5H-9.5z"},
    {0xdf3b3b, "M-7.5-7.5h15v15h-15z"},
    {0xf2cf2a, "M0-10L2.9-3.5 10-2.8 4.7 2 6.2 9 0 5.4-6.2 9-4.7 2-10-2.8-2.9-3.5z"},
    {0x2cc5d6, "M0-10L8.5 0 0 10-8.5 0z"},
    {0xd246c8, "M0 9L-8 1A5 5 0 0 1 0-5.5A5 5 0 0 1 8 1z"},
    {0x9fdb2e, "M-3-9h6v6h6v6h-6v6h-6v-6h-6v-6h6z"},
    {0xf58524, "M4-9A9.3 9.3 0 1 0 8 5.5A8 8 0 0 1 4-9z"},
    {0x8d5a34, "M-9-7h18v5h-18zM-9 2h18v5h-18z"},
}};

QColor mixed(const QColor& colour, const QColor& with, float share) {
    const auto mix = [share](float own, float other) { return own + (other - own) * share; };
    return QColor::fromRgbF(mix(colour.redF(), with.redF()), mix(colour.greenF(), with.greenF()),
                            mix(colour.blueF(), with.blueF()));
}

/// A race's drawing serves all colours: it has four stand-ins for the paint's shades, and a place for the mark.
QByteArray drawingOf(const QString& skin, Breed breed) {
    const QByteArray mark = kColourStyles[breed.colour].mark;
    const QString stem = ":/skins/" + skin + '/';
    const QString own = stem + breed.name() + ".svg";
    QByteArray svg = readBytes(QFile::exists(own) ? own : stem + breed.name().chopped(2) + ".svg").value_or("");
    const QColor paint = paintOf(breed.colour);
    const QColor dark = mixed(paint, Qt::black, 0.55F);
    const QColor ink = qGray(paint.rgb()) > 150 ? mixed(paint, Qt::black, 0.75F) : QColor(Qt::white);
    return svg.replace("#ff00ff", paint.name().toLatin1())
        .replace("#800080", dark.name().toLatin1())
        .replace("#ff80ff", mixed(paint, Qt::white, 0.6F).name().toLatin1())
        .replace("#00ffff", ink.name().toLatin1())
        .replace(R"(<g id="mark"/>)", mark.isEmpty() ? mark : R"(<path d=")" + mark + R"("/>)");
}

} // namespace

QString Skin::label() const {
    if (!isBuiltIn())
        return name;
    return name == "neon" ? Tr::tr("Neon (built in)") : Tr::tr("Workshop (built in)");
}

QStringList builtInSkins() {
    return {"workshop", "neon"};
}

std::vector<Skin> skinsOf(const QString& root) {
    std::vector<Skin> skins;
    for (const QString& name : builtInSkins())
        skins.push_back({name});
    const QDir folder(root + "/def/skins");
    for (const QString& name : root.isEmpty() ? QStringList() : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        skins.push_back({name, folder.filePath(name)});
    return skins;
}

QColor paintOf(int colour) {
    return kColourStyles[colour].paint;
}

QImage builtInPicture(const QString& skin, Breed breed, QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(drawingOf(builtInSkins().contains(skin) ? skin : builtInSkins().front(), breed)).render(&painter);
    return image;
}

StandInImage standInImages(const QString& skin) {
    return [skin](std::optional<Breed> breed) {
        QImage nothing(1, 1, QImage::Format_ARGB32);
        nothing.fill(Qt::transparent);
        QBuffer buffer;
        (breed ? builtInPicture(skin, *breed, kWrittenSize) : nothing).save(&buffer, "PNG");
        return buffer.data();
    };
}

Result<> writeSkin(const Skin& from, const QString& filler, const QString& root, const QString& name) {
    if (Result<> valid = checkNewKey(name); !valid)
        return valid;
    const QString skins = root + "/def/skins/";
    const QString shown = QDir::toNativeSeparators(skins + name);
    if (QFileInfo::exists(skins + name))
        return failure(Tr::tr("%1 is there already. Choose another name.").arg(shown));
    // The folder gets its name only when it is whole.
    QDir().mkpath(skins);
    const QTemporaryDir work(skins + ".new-XXXXXX");
    if (!work.isValid())
        return failure(Tr::tr("Cannot make %1: %2").arg(shown, work.errorString()));
    QDir(work.path()).mkdir(name);
    const Skin made{name, work.filePath(name)};
    for (int index = 0; index < kBreeds; ++index) {
        const Breed breed = Breed::fromIndex(index);
        const Result<QByteArray> own = from.isBuiltIn() ? failure({}) : readBytes(from.fileOf(breed));
        Result<> written = own ? writeBytes(made.fileOf(breed), *own)
                               : writePng(made.fileOf(breed),
                                          builtInPicture(from.isBuiltIn() ? from.name : filler, breed, kWrittenSize));
        if (!written)
            return written;
    }
    // A dress may name the skin's other images too, such as its background.
    if (!from.isBuiltIn()) {
        for (const QFileInfo& file : QDir(from.folder).entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), made.folder + '/' + file.fileName());
    }
    if (!QDir().rename(made.folder, skins + name))
        return failure(Tr::tr("Cannot make %1.").arg(shown));
    return {};
}

} // namespace triptych::colorban
