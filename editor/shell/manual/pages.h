#pragma once

#include <QUrl>
#include <vector>

namespace triptych {

struct ManualPage {
    QString title;
    QUrl url;
};

/// Returns the README, and then the pages in the order of its table.
std::vector<ManualPage> manualPages();
/// Returns the address of docs/NAME.md.
QUrl manualUrl(const QString& name);
/// Returns the page's Markdown, or an empty string if there is no such page.
QString manualText(const QUrl& url);
/// Returns what a link calls this heading after its #, such as "problems-and-source" for "Problems and Source".
QString anchorOf(const QString& heading);

} // namespace triptych
