#include "editor/colorban/library/many_files.h"

#include "core/colorban/authoring/map_clipboard.h"
#include "core/colorban/library/split_and_merge.h"
#include "core/colorban/writer/map_edits.h"
#include "core/text/tr.h"
#include "editor/colorban/library/scope_dialog.h"
#include "editor/colorban/maps/carried_text.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/progress.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace triptych::colorban {
namespace {

std::vector<int> evenCuts(int count, int each) {
    std::vector<int> cuts;
    for (int index = each; index < count; index += each)
        cuts.push_back(index);
    return cuts;
}

/// Shows the first two parts and the last.
QString previewOfParts(const std::vector<CollectionPart>& parts) {
    const auto lineOf = [&](size_t nth) {
        const std::vector<int>& maps = parts[nth].maps;
        return QFileInfo(parts[nth].path).fileName() + QString(": %1–%2").arg(maps.front() + 1).arg(maps.back() + 1);
    };
    const QString gap = parts.size() > 3 ? "… " : "";
    return QStringList{lineOf(0), parts.size() > 1 ? lineOf(1) : QString(),
                       parts.size() > 2 ? gap + lineOf(parts.size() - 1) : QString()}
        .join('\n');
}

Result<QString> levelsOfFile(const QString& path, const Files& files) {
    return readCollection(path, files).and_then([&](const CollectionSnapshot& snapshot) -> Result<QString> {
        if (!checkEncoding(snapshot.collection().text()).empty())
            return failure(Tr::tr("%1 is not UTF-8. Open it in its own encoding first, and leave it open.")
                               .arg(QFileInfo(path).fileName()));
        return copiedMapsText(snapshot, allMapsOf(snapshot.collection()));
    });
}

} // namespace

void askAndSplit(Editor& editor, CollectionDocument& document, const std::vector<int>& selected) {
    if (!editor.host().ensureHasFolder(document))
        return;
    const CollectionSnapshot snapshot = document.snapshot();
    const int count = snapshot.collection().size();
    QDialog dialog(&editor);
    QFormLayout* form = layOutAsForm(dialog, Tr::tr("Split the Collection"),
                                     Tr::tr("The parts become new files beside this one, which stays as it is."));
    auto* where = new QComboBox;
    where->addItems({Tr::tr("Into equal parts"), Tr::tr("Before each that is selected")});
    auto* each = new QSpinBox;
    each->setRange((count + kMostParts - 1) / kMostParts, count);
    each->setValue((count + 1) / 2);
    QLabel* preview = quietLabel();
    preview->setWordWrap(false);
    addField(form, where, "split.where", Tr::tr("Where to cut"), Tr::tr("Shift and Ctrl select several in the list."));
    addField(form, each, "split.each", Tr::tr("In each part"), Tr::tr("The last part gets the rest."));
    addField(form, preview, "split.preview", Tr::tr("Result"), Tr::tr("The new files, and what goes into each."));
    const auto plan = [&] {
        return partsOf(snapshot, where->currentIndex() == 0 ? evenCuts(count, each->value()) : selected);
    };
    const auto refresh = [&] {
        each->setEnabled(where->currentIndex() == 0);
        preview->setText(previewOfParts(plan()));
    };
    QObject::connect(where, &QComboBox::currentIndexChanged, preview, refresh);
    QObject::connect(each, &QSpinBox::valueChanged, preview, refresh);
    refresh();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const std::vector<CollectionPart> parts = plan();
    const auto written =
        withProgress(&editor, Tr::tr("Splitting…"),
                     [snapshot, parts, encoding = document.source().encoding](const std::stop_token& stop) {
                         return writeParts(snapshot, encoding, parts, stop);
                     });
    if (written && succeeded(&editor, *written))
        editor.host().tell(Tr::tr("Wrote %n file(s) beside this one.", nullptr, static_cast<int>(parts.size())));
}

void askAndMerge(Editor& editor, CollectionDocument& document) {
    const Format format = gamionFormat();
    const QStringList paths = askFilesToOpen(&editor, Tr::tr("Merge Collections into This One"), document.folder(),
                                             {fileFilter(format.name, format.patterns)});
    QStringList texts;
    for (const QString& path : paths) {
        const auto text = withProgress(&editor, Tr::tr("Opening %1…").arg(QFileInfo(path).fileName()),
                                       [path, files = document.files()] { return levelsOfFile(path, files); });
        if (!text || !succeeded(&editor, *text))
            return;
        texts << withImagesCarried(editor, document, **text, path);
    }
    const auto merge = [&](const CollectionSnapshot& snapshot) { return appendMaps(snapshot, texts); };
    if (!texts.isEmpty())
        succeeded(&editor, document.rearrange(Tr::tr("Merge Collections"), merge));
}

} // namespace triptych::colorban
