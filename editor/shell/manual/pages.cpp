#include "editor/shell/manual/pages.h"

#include <QFile>
#include <QRegularExpression>

namespace triptych {

std::vector<ManualPage> manualPages() {
    static const QRegularExpression row(R"(^\| \[([^\]]+)\]\(docs/([\w-]+)\.md\) \|)",
                                        QRegularExpression::MultilineOption);
    std::vector<ManualPage> pages{{"Triptych", QUrl("qrc:/manual/README.md")}};
    for (const QRegularExpressionMatch& match : row.globalMatch(manualText(pages.front().url)))
        pages.push_back({match.captured(1), manualUrl(match.captured(2))});
    return pages;
}

QUrl manualUrl(const QString& name) {
    return {"qrc:/manual/docs/" + name + ".md"};
}

QString manualText(const QUrl& url) {
    QFile file(':' + url.path());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace triptych
