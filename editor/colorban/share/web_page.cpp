#include "editor/colorban/share/web_page.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/colorban/share/page_data.h"
#include "editor/render/shared_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace triptych::colorban {
namespace {

/// Returns a file of resources/player, without its indents and its comments.
QString playerFile(const QString& name) {
    static const QRegularExpression comments(R"(^ *(/\*(?s:.*?)\*/|//.*)\n)", QRegularExpression::MultilineOption);
    static const QRegularExpression indents(R"(^\s+)", QRegularExpression::MultilineOption);
    // A browser drops each CR before it takes the hash that the policy names.
    return QString::fromUtf8(readBytes(":/player/" + name).value()).remove('\r').remove(comments).remove(indents);
}

/// Joins the modules into one, since a page that is a single file can import nothing.
QString playerScript() {
    static const QRegularExpression moduleWords(R"(^import .*\n|^export )", QRegularExpression::MultilineOption);
    QStringList names = QDir(":/player").entryList({"*.js"}, QDir::Files, QDir::Name);
    names.move(names.indexOf("main.js"), names.size() - 1);
    QString script;
    for (const QString& name : std::as_const(names))
        script += playerFile(name).remove(moduleWords);
    return script;
}

/// Allows this very script and style, and images that are in the page. All else is forbidden.
QByteArray securityPolicy(const QByteArray& script, const QByteArray& style) {
    const auto hash = [](const QByteArray& text) {
        return QByteArray("'sha256-" + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toBase64() + '\'');
    };
    return "default-src 'none'; script-src " + hash(script) + "; style-src " + hash(style) +
           "; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";
}

QByteArray pageOf(const QJsonObject& collection) {
    const QByteArray script = playerScript().toUtf8();
    const QByteArray style = playerFile("page.css").toUtf8();
    const QHash<QString, QByteArray> parts{
        {"policy", securityPolicy(script, style)},
        {"title", collection["title"].toString().toHtmlEscaped().toUtf8()},
        {"style", style},
        // With no `<` in it, nothing that an author writes can end the element or start a comment.
        {"collection", QJsonDocument(collection).toJson(QJsonDocument::Compact).replace('<', "\\u003c")},
        {"script", script}};
    // The template is cut at its marks once, so a mark in an author's text stays text.
    const QStringList pieces = playerFile("page.html").split(QRegularExpression(R"(\{\{|\}\})"));
    QByteArray page;
    for (qsizetype index = 0; index < pieces.size(); ++index)
        page += index % 2 == 0 ? pieces[index].toUtf8() : parts.value(pieces[index]);
    return page;
}

} // namespace

OutputFormat webPageFormat() {
    return {"html", Tr::tr("Web page"), {"html", "htm"}};
}

Result<PreparedExport> prepareWebPage(const MapsToShare& shared, bool withSolutions, const QString& path,
                                      const std::stop_token& stop) {
    return pageDataOf(shared, withSolutions, stop).map([&](const PageData& data) {
        PreparedExport prepared = prepareSharedFile(pageOf(data.json), data.contents, path);
        prepared.note = data.warnings.join(' ');
        return prepared;
    });
}

} // namespace triptych::colorban
