#include "editor/colorban/maps/carried_text.h"

#include "core/colorban/publish/carried_images.h"
#include "editor/shell/look/dialogs.h"

namespace triptych::colorban {

QString withImagesCarried(Editor& editor, CollectionDocument& document, const QString& text,
                          const QString& sourcePath) {
    // An untitled document needs a folder before it can have images.
    if (sourcePath.isEmpty() || !text.contains("image=") || !editor.host().ensureHasFolder(document))
        return text;
    const Text maps(text.toUtf8());
    const CarriedImages images = carryImages(CollectionSnapshot(Collection(maps), sourcePath), document.path());
    const bool areCopied = succeeded(&editor, images.copies.write());
    editor.host().tell(images.report());
    return areCopied ? QString::fromUtf8(maps.edited(images.edits).bytes()) : text;
}

} // namespace triptych::colorban
