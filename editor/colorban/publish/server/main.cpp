// Serves folders, laid over one another, to a browser on this computer. The arguments are the folders, the top one
// first. It prints its port, and ends when its standard input closes, so it never outlives the editor.

#include <QCoreApplication>
#include <QDir>
#include <QMimeDatabase>
#include <QTextStream>
#include <httplib.h>
#include <iostream>
#include <thread>

namespace {

constexpr int kFound = 200;
constexpr int kForbidden = 403;
constexpr int kNotFound = 404;

/// Puts the requested file into the response, and returns the status.
int answer(const QStringList& folders, const httplib::Request& request, httplib::Response& response) {
    // A page of another site can reach this port under a host name of its own.
    if (!request.get_header_value("Host").starts_with("127.0.0.1:"))
        return kForbidden;
    const QString path = QDir::cleanPath('/' + QString::fromStdString(request.path));
    // This refuses the way out of the folders, and hidden files such as .git.
    if (path.contains("/.") || path.contains('\\') || path.contains(QChar::Null))
        return kNotFound;
    for (const QString& folder : folders) {
        QFile file(folder + path);
        if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
            continue;
        const QString type = QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name();
        response.set_content(file.readAll().toStdString(), type.toStdString());
        // The same address has other maps after each edit.
        response.set_header("Cache-Control", "no-store");
        return kFound;
    }
    return kNotFound;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList folders = QCoreApplication::arguments().mid(1);
    httplib::Server server;
    server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
        // The library gives a file its status, which is another one if only a part of it was asked for.
        if (const int status = answer(folders, request, response); status != kFound)
            response.status = status;
        return httplib::Server::HandlerResponse::Handled;
    });
    const int port = server.bind_to_any_port("127.0.0.1");
    if (port <= 0 || folders.isEmpty())
        return 1;
    std::thread([&] { server.listen_after_bind(); }).detach();
    QTextStream(stdout) << port << Qt::endl;
    std::cin.ignore(std::numeric_limits<std::streamsize>::max());
    // Nothing is left to be written, and a browser's open connections need not be waited for.
    std::_Exit(0);
}
