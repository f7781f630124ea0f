#include "core/colorban/references/references.h"

#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/dress_edits.h"
#include "core/colorban/authoring/image_lines.h"
#include "core/colorban/jwon/member_edits.h"
#include "core/text/tr.h"

#include <QDir>

namespace triptych::colorban {
namespace {

/// A collection with its place, and the folder that holds `def`, if there is one.
struct Referrer {
    Collection collection;
    QString path;
    QString root;

    /// Returns the same file at its place after the move.
    Referrer after(const FileMove& move) const {
        const QString moved = move.applied(path);
        const QString movedRoot = root.isEmpty() ? root : move.applied(root);
        return {collection, moved, !root.isEmpty() && isWithin(moved, movedRoot) ? movedRoot : findRoot(moved)};
    }

    Result<Edits> set(const QStringList& member, const jwon::Value& value) const {
        return jwon::setMember(collection.text(), *collection.envelope(), member, value);
    }
};

/// Returns how a dress names an image. One under the root is named from there, unless it was named from the file.
QString nameOfImage(const Referrer& file, const QString& image, bool wasBeside) {
    if (wasBeside || file.root.isEmpty() || !isWithin(image, file.root))
        return "//" + QFileInfo(file.path).dir().relativeFilePath(image);
    // A name with no slash would be looked for in the skin.
    const QString name = QDir(file.root).relativeFilePath(image);
    return name.contains('/') ? name : "./" + name;
}

void addImage(References& references, const Referrer& file, const QString& written, const QString& skin,
              const std::function<Result<Edits>(const QString&)>& rename) {
    const QString name = written.isEmpty() || written.contains('/') ? written : "def/skins/" + skin + '/' + written;
    const QString image = pictureFile(name, file.root, file.path);
    if (image.isEmpty())
        return;
    references.push_back({written, image, [=](const FileMove& move) -> Result<Edits> {
                              const Referrer moved = file.after(move);
                              const QString target = move.applied(image);
                              if (pictureFile(name, moved.root, moved.path) == target)
                                  return Edits();
                              return rename(nameOfImage(moved, target, name.startsWith("//")));
                          }});
}

void addImagesOfMap(References& references, const Referrer& file, int index) {
    const Map& map = file.collection.map(index);
    for (const ImageLine& line : imageLinesOf(map)) {
        QString skin;
        for (const MapDress& dress : map.dresses) {
            if (!dress.span.contains(line.span.begin))
                continue;
            skin = dress.key.isEmpty() ? "default" : dress.key;
            for (const KeyValue& field : dress.keyValues) {
                if (field.key == "skin" && field.line.span.begin < line.span.begin)
                    skin = field.value;
            }
        }
        addImage(references, file, line.file, skin, [file, index, line](const QString& name) -> Result<Edits> {
            return file.collection.placed(index, Edits{line.naming(name)});
        });
    }
}

/// `dress` is the path to a dress in the envelope, and `field` the path from there to the value that is looked at.
void addImagesOfDress(References& references, const Referrer& file, const QStringList& dress,
                      const QStringList& field = {}) {
    const jwon::Value& top = file.collection.envelope()->top;
    const jwon::Value& value = top.at(dress + field);
    for (const jwon::Value& member : value.members())
        addImagesOfDress(references, file, dress, field + QStringList{member.key});
    if (value.isString() && isImageField(field.join('.')))
        addImage(
            references, file, value.text(), top.at(dress)[dress_field::kSkin].text("default"),
            [file, member = dress + field](const QString& name) { return file.set(member, jwon::Value::of(name)); });
}

/// Makes an album's entry name the collection at `listed`, which counts from the root and can be listed.
Result<Edits> relist(const Referrer& file, const QStringList& entry, const QString& before, const QString& listed) {
    Collection edited = file.collection;
    for (const auto& [key, step] : {std::pair("akey", 2), std::pair("ckey", 4), std::pair("fkey", 5)}) {
        const QString name = listed.section('/', step, step);
        if (name == before.section('/', step, step))
            continue;
        const Result<Edits> edits =
            Referrer{edited}.set(entry + QStringList{"ref", "folder", key}, jwon::Value::of(name));
        if (!edits)
            return edits;
        edited = edited.edited(*edits);
    }
    return difference(file.collection.text().bytes(), edited.text().bytes());
}

void addListings(References& references, const Referrer& file, const QString& albumKey) {
    Catalogue own;
    own.add(file.collection.envelope(), file.path);
    const std::vector<Listing> listings = own.album(albumKey).value_or(Album()).collections;
    for (int index = 0; index < std::ssize(listings); ++index) {
        const QString name = listings[index].path;
        if (name.isEmpty() || file.root.isEmpty())
            continue;
        const QString path = QDir(file.root).filePath(name);
        const QStringList entry{"albums", albumKey, "collections", QString::number(index)};
        references.push_back({name, path, [=](const FileMove& move) -> Result<Edits> {
                                  const QString root = file.after(move).root;
                                  const QString listed = QDir(root).relativeFilePath(move.applied(path));
                                  if (!root.isEmpty() && listed == name)
                                      return Edits();
                                  if (root.isEmpty() || !canBeListed(listed))
                                      return failure(
                                          Tr::tr("An album can list only files at a place such as %1 in the game's "
                                                 "folder.")
                                              .arg(name));
                                  return relist(file, entry, name, listed);
                              }});
    }
}

void addSolutionFile(References& references, const Referrer& file) {
    const auto besideOf = [](const QString& path) {
        return QString(path.left(path.size() - 3) + (path.endsWith("SOK") ? "SOL" : "sol"));
    };
    const QString beside = besideOf(file.path);
    if (file.collection.size() != 1 || !file.path.endsWith(".sok", Qt::CaseInsensitive) || !QFileInfo::exists(beside))
        return;
    references.push_back({QFileInfo(beside).fileName(), beside, [=](const FileMove& move) -> Result<Edits> {
                              if (besideOf(move.applied(file.path)) == move.applied(beside))
                                  return Edits();
                              return failure(Tr::tr("A solution file must lie beside its level, under the same name."));
                          }});
}

} // namespace

References referencesIn(const Collection& collection, const QString& path) {
    References references;
    if (path.isEmpty())
        return references;
    const Referrer file{collection, QDir::cleanPath(QFileInfo(path).absoluteFilePath()), findRoot(path)};
    const jwon::Value& top = collection.envelope()->top;
    for (const char* table : {"games", "albums"}) {
        for (const jwon::Value& definition : top[table].members()) {
            for (const jwon::Value& dress : definition["dresses"].members())
                addImagesOfDress(references, file, {table, definition.key, "dresses", dress.key});
        }
    }
    for (const jwon::Value& album : top["albums"].members())
        addListings(references, file, album.key);
    for (int index = 0; index < collection.size(); ++index)
        addImagesOfMap(references, file, index);
    addSolutionFile(references, file);
    return references;
}

} // namespace triptych::colorban
