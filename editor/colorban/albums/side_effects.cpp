#include "editor/colorban/albums/side_effects.h"

#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/borrowed_rules.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/publish/carried_images.h"
#include "editor/colorban/parts/panel.h"
#include "editor/shell/look/dialogs.h"
#include <QFileInfo>

namespace triptych::colorban {
namespace {

constexpr int kMostReferencesNamed = 5;

/// Whether only its album told the original player the game of a gamion that keeps that game in its new place.
bool lostOnlyItsListing(const CollectionSnapshot& before, const CollectionSnapshot& now) {
    const Collection& maps = now.collection();
    return maps.size() > 0 && !maps.map(0).isPlain() && !namesItsAlbum(maps) && !lostItsGame(before, now) &&
           !listingAlbums(before).isEmpty() && listingAlbums(now).isEmpty();
}

} // namespace

SideEffects::SideEffects(CollectionDocument& document, Host& host) : m_document(document), m_host(host) {
    setObjectName("sideEffects");
    document.onChange(Change::Text, this, [this](const Change& change) {
        hide();
        if (const auto& detail = CollectionDocument::ChangeDetail::of(change); detail.rearrangement)
            findBrokenReferences(detail.before, *detail.rearrangement);
    });
    // What follows from a new path waits until the save is done.
    document.onChange(Change::Path, this, [this](const Change& change) {
        QMetaObject::invokeMethod(
            this, [this, before = CollectionDocument::ChangeDetail::of(change).before] { followMove(before); },
            Qt::QueuedConnection);
    });
}

void SideEffects::findBrokenReferences(const CollectionSnapshot& before, const Rearrangement& change) {
    m_search.start([before, newIndexes = change.newIndexes](
                       const std::stop_token& stop) { return referencesLeftBehind(before, newIndexes, stop); },
                   [this](const QStringList& where) {
                       if (!where.isEmpty())
                           present(tr("%n map(s) in other files borrowed a board that has moved or gone: %1", nullptr,
                                      static_cast<int>(where.size()))
                                       .arg(where.mid(0, kMostReferencesNamed).join("; ")),
                                   {{tr("Close"), [this] { hide(); }}});
                   });
}

void SideEffects::followMove(const CollectionSnapshot& before) {
    QString report;
    if (QFileInfo(before.path()).path() != QFileInfo(m_document.path()).path() && !before.path().isEmpty()) {
        const CarriedImages images = carryImages(before.with(m_document.collection()), m_document.path());
        EditSequence sequence(m_document.snapshot());
        if (succeeded(this, images.copies.write()))
            sequence.apply(images.edits);
        if (lostOnlyItsListing(before, m_document.snapshot()))
            setCollectionAlbum(sequence, m_document.snapshot().albumKey());
        if (const Edits edits = sequence.edits().value_or(Edits()); !edits.empty()) {
            m_document.apply(tr("Follow the Move"), edits);
            m_host.saveTo(m_document, m_document.path());
        }
        m_document.reread();
        report = images.report();
    }
    if (!lostItsGame(before, m_document.snapshot())) {
        if (!report.isEmpty())
            present(report, {{tr("Close"), [this] { hide(); }}});
        return;
    }
    const auto keep = [this, before] {
        applyOrTell(this, m_document, tr("Set Game"), keepGameOf(before, m_document.snapshot()));
    };
    present(QString(tr("In its new folder, this collection is no longer played as “%1”.").arg(before.albumKey()) + ' ' +
                    report)
                .trimmed(),
            {{tr("Keep Its Rules"), keep}, {tr("Close"), [this] { hide(); }}});
}

} // namespace triptych::colorban
