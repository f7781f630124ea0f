#pragma once

#include <QUrl>
#include <vector>

namespace triptych {

struct ManualPage {
    QString title;
    QUrl url;
};

/// The README, and then the pages in the order of its table.
std::vector<ManualPage> manualPages();
/// The address of docs/NAME.md.
QUrl manualUrl(const QString& name);
/// The page's Markdown; empty if there is no such page.
QString manualText(const QUrl& url);
/// What a link calls this heading after its #: "Problems and Source" is "problems-and-source".
QString anchorOf(const QString& heading);

} // namespace triptych
