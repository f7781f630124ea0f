#include "core/text/paths.h"

#include <QDir>
#include <filesystem>

namespace triptych {
namespace {

/// Linux gives up on a chain of links at this length.
constexpr int kLongestLinkChain = 40;

} // namespace

QString safeToClean(const QString& path) {
    const QStringList names = QDir::fromNativeSeparators(path).split('/');
    const qsizetype last = names.lastIndexOf("..");
    if (last < 0)
        return path;
    const QString upToLast = names.first(last + 1).join('/');
    const QString real = fileIdentity(upToLast);
    if (real == fileIdentity(QDir::cleanPath(upToLast)))
        return path;
    return QDir(real).filePath(names.sliced(last + 1).join('/'));
}

QString fileIdentity(const QString& path) {
    namespace fs = std::filesystem;
    if (path.isEmpty() || path.startsWith(':'))
        return path;
    std::error_code fault;
    fs::path target = fs::absolute(QFileInfo(path).filesystemFilePath(), fault);
    // weakly_canonical() does not follow a link whose file is yet to be made.
    for (int link = 0; link < kLongestLinkChain && fs::is_symlink(target, fault); ++link)
        target = target.parent_path() / fs::read_symlink(target, fault);
    const fs::path resolved = fs::weakly_canonical(target, fault);
    return QFileInfo(fault ? target : resolved).filePath();
}

QString pathFromFolder(const QString& folder, const QString& path) {
    QString asWritten = QDir(folder).relativeFilePath(path);
    if (fileIdentity(QDir(folder).filePath(asWritten)) == fileIdentity(path))
        return asWritten;
    const QFileInfo file(path);
    return QDir(fileIdentity(folder)).relativeFilePath(QDir(fileIdentity(file.path())).filePath(file.fileName()));
}

} // namespace triptych
