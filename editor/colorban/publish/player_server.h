#pragma once

#include "core/colorban/publish/publication.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>

namespace triptych::colorban {

/// Serves the user's copy of the original player on the loopback address, with a scratch folder laid over it. The
/// player's own folder is never changed.
class PlayerServer {
public:
    PlayerServer() = default;
    ~PlayerServer() { stop(); }
    Q_DISABLE_COPY_MOVE(PlayerServer)

    /// Writes the publication into the scratch folder, starts serving if need be, and gives the address that opens it.
    Result<QUrl> serve(const Publication& publication);

private:
    Result<> start(const QString& playerFolder);
    void stop();

    std::optional<QTemporaryDir> m_scratch;
    QProcess m_process;
    QString m_playerFolder;
    int m_port = 0;
};

} // namespace triptych::colorban
