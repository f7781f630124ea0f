#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/colorban/publish/player_server.h"
#include "editor/shell/window/editor.h"

namespace triptych::colorban {

/// Adds Publish and Play in the Real Game to the File menu, and carries them out.
class PublishActions : public QObject {
    Q_OBJECT

public:
    PublishActions(Editor& editor, CollectionDocument& document);

private:
    void publish();
    void playInRealGame();
    /// Opens the publication in the browser, and tells of what it lacks.
    void openInBrowser(const Publication& publication);
    /// Gives nothing if the user cancels, or has been told of a failure.
    std::optional<Publication> plan(PublishOptions options);
    /// The folder of the user's copy of the player. It asks only if none is known, and is empty if the user cancels.
    QString playerFolder();
    QString askPlayerFolder();

    Editor& m_editor;
    CollectionDocument& m_document;
    QString m_album;
    PlayerServer m_server;
};

} // namespace triptych::colorban
