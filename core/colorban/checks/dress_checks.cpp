#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/checks/map_checks.h"
#include "core/colorban/checks/player_checks.h"
#include "core/text/tr.h"

#include <QFileInfo>

namespace triptych::colorban {
namespace {

void checkDressLines(const Map& map, const DressList& album, Problems& problems) {
    for (const MapDress& dress : map.dresses) {
        for (const KeyValue& field : dress.keyValues) {
            if (field.key == "image" && imageSubject(field.value.section('=', 0, 0).trimmed(), map).isEmpty())
                problems.push_back(warning(
                    "bad-image-line", Tr::tr("Write :::image=WHAT=FILE, where WHAT is a symbol, a breed or BREED_X_Y."),
                    field.line.span));
            if (field.key == "inherit_from" && album.indexOf(field.value) < 0)
                problems.push_back(warning(
                    "unknown-dress",
                    Tr::tr("The album has no dress “%1”, so this one starts from the base dress.").arg(field.value),
                    field.line.span));
        }
    }
}

} // namespace

Problems DressChecker::check(const Examined& examined) {
    const Album& album = examined.level.album;
    if (!m_albums.contains(album.key))
        m_albums.insert(album.key, albumDressList(examined.snapshot.catalogue(), album));
    Problems problems;
    checkDressLines(examined.map, m_albums[album.key], problems);
    if (!m_listed)
        m_listed = !listingAlbums(examined.snapshot).isEmpty();
    const DressList dresses = mapDressList(m_albums[album.key], examined.map);
    append(problems, checkMapForPlayer(examined, dresses, *m_listed));
    if (examined.snapshot.root().isEmpty() && examined.map.dresses.empty() && album.definition.builtIn)
        return problems;

    for (const Dress& dress : dresses.dresses) {
        if (dress.isSkipped())
            continue;
        QList<Picture> pictures = dress.picturesOf(examined.level.board).values();
        pictures << dress.background(dress_field::kBoardImage) << dress.background(dress_field::kPageImage);
        for (const Picture& picture : pictures) {
            if (std::optional<Problem> problem = checkPicture(examined, picture))
                problems.push_back(std::move(*problem));
        }
    }
    return problems;
}

std::optional<Problem> DressChecker::checkPicture(const Examined& examined, const Picture& picture) {
    // An album's image is reported once for the file; a map's own, on each line that names it.
    const bool own = picture.cause.origin == Origin::Map;
    const bool known = m_found.contains(picture.path);
    if (known && !own)
        return std::nullopt;
    if (!known) {
        const QString file = pictureFile(picture.path, examined.snapshot.root(), examined.snapshot.path());
        m_found.insert(picture.path, file.isEmpty() || examined.snapshot.files().exists(file));
    }
    const Span span = own ? picture.cause.line : examined.map.firstLine();
    if (isUrl(picture.path))
        return warning("web-image",
                       Tr::tr("The image %1 lies on the web, and Triptych fetches nothing.").arg(picture.path), span);
    if (m_found.value(picture.path))
        return std::nullopt;
    const QString skin = picture.path.section('/', 0, 2);
    if (!skin.startsWith("def/skins/") || QFileInfo(examined.snapshot.root() + '/' + skin).isDir())
        return warning("missing-image", Tr::tr("The image %1 is missing.").arg(picture.path), span);
    // A skin that is not there at all is one problem, and not sixty.
    if (m_found.contains(skin + '/'))
        return std::nullopt;
    m_found.insert(skin + '/', false);
    return warning("missing-image", Tr::tr("The skin %1 is missing.").arg(skin), span);
}

} // namespace triptych::colorban
