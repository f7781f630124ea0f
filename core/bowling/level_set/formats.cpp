#include "core/bowling/level_set/formats.h"

#include "core/bowling/level_set/scene_list.h"
#include "core/text/tr.h"

#include <QRegularExpression>

namespace triptych::bowling {
namespace {

Likeness likenessOf(const Text& text, const QByteArray& firstWord, const QByteArrayList& laterWords, bool nameFits) {
    const QByteArray start = text.slice({0, std::min<qsizetype>(text.size(), 1024)}).simplified();
    if (start.startsWith(firstWord + ' ') || start.startsWith(firstWord + '['))
        return Likeness::Certain;
    if (std::ranges::all_of(laterWords, [&](const QByteArray& word) { return start.contains(word); }))
        return Likeness::Resembles;
    return nameFits ? Likeness::ByName : Likeness::No;
}

Likeness likeScene(const QString& name, const Text& text) {
    return likenessOf(text, "bgcolor", {"worldMesh ", "location"}, name.endsWith(".scene", Qt::CaseInsensitive));
}

Likeness likeSceneList(const QString& name, const Text& text) {
    return likenessOf(text, "numscenes", {"scene ", ".scene"}, name.compare(kSceneListName, Qt::CaseInsensitive) == 0);
}

Likeness likeMesh(const QString& name, const Text& text) {
    return likenessOf(text, "numfaces", {"NORM [", "COORD ["}, name.endsWith(".trx", Qt::CaseInsensitive));
}

} // namespace

Format sceneFormat() {
    return {"scene", Tr::tr("almostBowling scene"), {"*.scene"}, likeScene};
}

Format sceneListFormat() {
    return {"scenelist", Tr::tr("almostBowling level set"), {kSceneListName, "*.txt"}, likeSceneList};
}

Format meshFormat() {
    return {"trx", Tr::tr("almostBowling mesh"), {"*.trx"}, likeMesh, limits::kMeshBytes};
}

QString faultOfFileName(const QString& name) {
    if (name.contains('/') || name.contains('\\'))
        return Tr::tr("The game reads files from its own folder only, so a name cannot have a slash.");
    if (std::ranges::any_of(name, [](QChar character) { return character.isSpace(); }))
        return Tr::tr("The game cannot read a file name that has a space.");
    if (usableFileName(name) != name)
        return Tr::tr("The game also runs on Windows, where a file name cannot have any of * ? : \" < > |.");
    return {};
}

QString usableFileName(const QString& name) {
    static const QRegularExpression folders(R"(^.*[/\\])");
    static const QRegularExpression forbidden(R"([\s*?:"<>|\x00-\x1f])",
                                              QRegularExpression::UseUnicodePropertiesOption);
    return QString(name).remove(folders).replace(forbidden, "_");
}

} // namespace triptych::bowling
