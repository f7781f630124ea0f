#include "editor/colorban/render/skin_shelf.h"

#include "core/text/tr.h"
#include "core/text/user_folders.h"
#include "editor/render/image_file.h"

#include <QDir>
#include <QSettings>

namespace triptych::colorban {
namespace {

QDir shelfFolder() {
    return userDataFolder() + "/skins";
}

} // namespace

QStringList shelvedSkins() {
    return shelfFolder().entryList(QDir::Files | QDir::Hidden, QDir::Name | QDir::IgnoreCase);
}

QString shelvedSkinPath(const QString& name) {
    return shelfFolder().filePath(name);
}

Result<std::shared_ptr<const SokobanSkin>> skinNamed(const QString& name, bool isDark) {
    return name.isEmpty() ? SokobanSkin::standard(isDark) : SokobanSkin::read(shelvedSkinPath(name));
}

ImageSource imageSourceWithChosenSkin(const CollectionSnapshot& snapshot) {
    ImageSource source = ImageSource::of(snapshot);
    if (source.sokobanSkin)
        source.sokobanSkin =
            skinNamed(QSettings().value(kSokobanSkinKey).toString(), false).value_or(source.sokobanSkin);
    return source;
}

Result<QString> shelveSkin(const QString& path) {
    if (const auto skin = SokobanSkin::read(path); !skin)
        return failure(skin.error());
    const QFileInfo file(path);
    QString name = file.fileName();
    for (int number = 2; QFileInfo::exists(shelvedSkinPath(name)); ++number) {
        if (readImage(shelvedSkinPath(name)) == readImage(path))
            return name;
        name = file.completeBaseName() + ' ' + QString::number(number) + '.' + file.suffix();
    }
    if (!shelfFolder().mkpath(".") || !QFile::copy(path, shelvedSkinPath(name)))
        return failure(Tr::tr("The skin cannot be copied to %1.").arg(QDir::toNativeSeparators(shelfFolder().path())));
    return name;
}

} // namespace triptych::colorban
