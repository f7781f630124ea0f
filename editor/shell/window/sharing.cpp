#include "editor/shell/window/sharing.h"

#include "core/share/unpack.h"
#include "core/text/tr.h"
#include "editor/render/zip_export.h"
#include "editor/share/share_dialog.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/progress.h"
#include "editor/shell/project/project_kind.h"
#include "editor/shell/window/exporting.h"
#include "editor/shell/window/loading.h"

#include <QDir>

namespace triptych {
namespace {

/// Keeps what `offerToShare` was given, as a child of the editor.
struct OfferSource : QObject {
    using QObject::QObject;
    std::function<ShareOffers()> offers;
};

const QString kOfferSourceName = "share.offers";

QList<QObject*> offerSourcesOf(const Editor& editor) {
    return editor.findChildren<QObject*>(kOfferSourceName, Qt::FindDirectChildrenOnly);
}

/// Offers the zip of the kind's exporter, or else one of the file and of what the project panel knows it to name.
ShareOffer zipOffer(const Document& document, const DocumentKind& kind) {
    const LevelFile file = sharedFileOf(document);
    const auto picture = [file, draw = kind.thumbnail](QSize size) {
        return draw ? draw(file.path, file.source.text, size) : QImage();
    };
    const auto prepare = [file, kind, picture](const ShareChoices&, const QString& path) {
        for (const Exporter<LevelFile>& exporter : kind.exporters) {
            if (exporter.format.id == zipFormat().id)
                return exporter.prepare(file, path);
        }
        const References references = kind.project ? kind.project().read(file)->references() : References();
        return prepareZip(packWithReferences(file, references), picture(kZipPicture), path);
    };
    return {.format = zipFormat(), .prepare = prepare, .picture = picture};
}

void runShareDialog(Editor& editor, const DocumentKind& kind, const QString& formatId) {
    const Document& document = editor.document();
    ShareOffers offers;
    for (QObject* source : offerSourcesOf(editor))
        std::ranges::move(static_cast<OfferSource*>(source)->offers(), std::back_inserter(offers));
    const auto lacks = [&](const QString& id) {
        return std::ranges::none_of(offers, [&](const ShareOffer& offer) { return offer.format.id == id; });
    };
    if (!formatId.isEmpty() && lacks(formatId)) {
        showError(&editor, Tr::tr("There is no level that can be played."));
        return;
    }
    if (lacks(zipFormat().id))
        offers.push_back(zipOffer(document, kind));
    std::ranges::stable_partition(offers, [](const ShareOffer& offer) { return !offer.format.isPicture(); });

    const QString name = QFileInfo(document.name()).completeBaseName();
    ShareDialog dialog(std::move(offers), document.folder().isEmpty() ? name : QDir(document.folder()).filePath(name),
                       &editor);
    dialog.showFormat(formatId);
    QObject::connect(&dialog, &ShareDialog::saved, &editor, [&editor](const QString& path) {
        editor.host().tell(Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(path)));
    });
    dialog.exec();
}

} // namespace

void offerToShare(Editor& editor, std::function<ShareOffers()> offers) {
    auto* source = new OfferSource(&editor);
    source->setObjectName(kOfferSourceName);
    source->offers = std::move(offers);
}

LevelFile sharedFileOf(const Document& document) {
    LevelFile file = levelFileOf(document);
    if (file.path.isEmpty())
        file.path = ":/untitled/" + document.name();
    return file;
}

void addShareActions(Editor& editor, const DocumentKind& kind) {
    const auto add = [&](const ActionSpec& spec, const QString& formatId) {
        editor.addToMenu(Editor::Shared::File, {makeAction(&editor, spec, [&editor, &kind, formatId] {
                             runShareDialog(editor, kind, formatId);
                         })});
    };
    add({"file.share", Tr::tr("S&hare…"), "share", {}, Tr::tr("Make one file to give to someone.")}, {});
    if (!offerSourcesOf(editor).isEmpty())
        add({"file.animation",
             Tr::tr("Save an Animation…"),
             "animation",
             {},
             Tr::tr("Make a GIF of what was just played, or of the solution.")},
            gifFormat().id);
}

QString askAndUnpack(QWidget* parent, const Games& games, const QString& zipPath) {
    std::vector<Format> formats;
    std::ranges::transform(kindsOf(games), std::back_inserter(formats), &DocumentKind::format);
    const QFileInfo zip(zipPath);
    const QString label = Tr::tr("Opening %1…").arg(zip.fileName());
    const auto archive = withProgress(parent, label, [zipPath, formats] { return readSharedZip(zipPath, formats); });
    if (!archive || !succeeded(parent, *archive))
        return {};
    const QString folder = askFolder(parent, Tr::tr("Choose Where to Unpack %1").arg(zip.fileName()), zip.path());
    if (folder.isEmpty())
        return {};
    const auto write = [files = **archive, folder, name = zip.completeBaseName()] {
        return unpack(files, folder, name);
    };
    const Result<QString> level = *withProgress(parent, label, write, false);
    return succeeded(parent, level) ? *level : QString();
}

} // namespace triptych
