// Serves folders, laid over one another, to a browser on this computer. The arguments are the folders, the top one
// first. It prints its port, and ends when its standard input closes, so it never outlives the editor.

#include <QCoreApplication>
#include <QDir>
#include <QHttpServer>
#include <QMimeDatabase>
#include <QSocketNotifier>
#include <QTextStream>

namespace {

QHttpServerResponse fileResponse(const QStringList& folders, const QString& requested) {
    const QString path = QDir::cleanPath('/' + requested);
    // This refuses the way out of the folders, and hidden files such as .git.
    if (path.contains("/.") || path.contains('\\'))
        return {QHttpServerResponse::StatusCode::NotFound};
    for (const QString& folder : folders) {
        QFile file(folder + path);
        if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
            continue;
        const QString type = QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name();
        QHttpServerResponse response(type.toLatin1(), file.readAll());
        // The same address has other maps after each edit.
        response.addHeader("Cache-Control", "no-store");
        return response;
    }
    return {QHttpServerResponse::StatusCode::NotFound};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList folders = QCoreApplication::arguments().mid(1);
    QHttpServer server;
    server.setMissingHandler([&](const QHttpServerRequest& request, QHttpServerResponder&& responder) {
        // A page of another site can reach this port under a host name of its own.
        const bool isLocal = request.value("Host").startsWith("127.0.0.1:");
        const QHttpServerResponse response = isLocal ? fileResponse(folders, request.url().path())
                                                     : QHttpServerResponse(QHttpServerResponse::StatusCode::Forbidden);
        response.write(std::move(responder));
    });
    const quint16 port = server.listen(QHostAddress::LocalHost);
    if (port == 0 || folders.isEmpty())
        return 1;
    QTextStream(stdout) << port << Qt::endl;
    const QSocketNotifier input(0, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, &application, &QCoreApplication::quit);
    return QCoreApplication::exec();
}
