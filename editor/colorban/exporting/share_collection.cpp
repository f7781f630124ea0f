#include "editor/colorban/exporting/share_collection.h"

#include "editor/colorban/play/play_driver.h"
#include "editor/colorban/share/share_offers.h"
#include "editor/shell/window/sharing.h"

namespace triptych::colorban {

void offerCollectionToShare(Editor& editor, const CollectionDocument& document) {
    // It is looked up now, since in play mode the pane is not inside the editor.
    offerToShare(editor, [&document, driver = editor.findChild<PlayDriver*>()] {
        const Look& look = document.look();
        MapsToShare shown{document.snapshot(), {}, look.imageSource};
        if (document.map())
            shown.maps = {document.current()};
        // Unless the user has picked another dress, each map wears the one that was chosen for it.
        if (look.dress.key != document.dressList().shown().key)
            shown.dress = look.dress.key;
        return shareOffers(shown, sharedFileOf(document), driver->test().play().moves());
    });
}

} // namespace triptych::colorban
