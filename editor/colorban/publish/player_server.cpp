#include "editor/colorban/publish/player_server.h"

#include "core/text/tr.h"
#include "editor/shell/look/progress.h"

#include <QApplication>
#include <QDir>
#include <QStandardPaths>

namespace triptych::colorban {
namespace {

/// The server starts within a tenth of a second, so this is reached only if it hangs.
constexpr int kServerWaitMilliseconds = 10000;

} // namespace

Result<QUrl> PlayerServer::serve(const Publication& publication) {
    const bool isServing = m_process.state() == QProcess::Running && m_playerFolder == publication.files.folder();
    const Result<> started = isServing ? Result<>() : start(publication.files.folder());
    return started
        .and_then([&] {
            const auto write = [files = publication.files, scratch = m_scratch->path()] {
                // A file of an earlier run would hide one that the player's folder has.
                QDir(scratch + "/def").removeRecursively();
                return files.write(scratch);
            };
            return withProgress(QApplication::activeWindow(), Tr::tr("Publishing…"), write, false).value_or(Result<>());
        })
        .map([&] {
            return QUrl("http://127.0.0.1:" + QString::number(m_port) + '/' + kPlayerPage + publication.query);
        });
}

Result<> PlayerServer::start(const QString& playerFolder) {
    stop();
    if (!m_scratch.emplace().isValid())
        return failure(Tr::tr("The game cannot be served: %1").arg(m_scratch->errorString()));
    const QString here = QCoreApplication::applicationDirPath();
    m_process.start(QStandardPaths::findExecutable("triptych-server", {here, here + "/" TRIPTYCH_SERVER_FOLDER}),
                    {m_scratch->path(), playerFolder});
    m_port = m_process.waitForReadyRead(kServerWaitMilliseconds) ? m_process.readLine().trimmed().toInt() : 0;
    if (m_port == 0)
        return failure(Tr::tr("The game cannot be served: %1").arg("triptych-server: " + m_process.errorString()));
    m_playerFolder = playerFolder;
    return {};
}

void PlayerServer::stop() {
    m_playerFolder.clear();
    m_process.kill();
    m_process.waitForFinished(kServerWaitMilliseconds);
}

} // namespace triptych::colorban
