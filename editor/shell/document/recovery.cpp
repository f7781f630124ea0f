#include "editor/shell/document/recovery.h"

#include "core/text/file_io.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>
#include <atomic>

namespace triptych {
namespace {

constexpr int kRecoveryVersion = 1;
/// A crash loses no more work than this, and a run of edits is written once.
constexpr int kRecoveryDelayMilliseconds = 1500;

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

/// A recovery file is one line of JSON, and then the text as the document holds it.
QByteArray headerOf(const Document& document, const DiskLink& disk) {
    const QJsonObject header{{"triptych-recovery", kRecoveryVersion},
                             {"format", document.format().id},
                             {"path", document.path()},
                             {"name", document.name()},
                             {"base", disk.base()},
                             {"encoding", QString::fromLatin1(document.source().encoding.name)},
                             {"byte-order-mark", document.source().encoding.byteOrderMark}};
    return QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<Recovered> readRecoveryFile(const QString& path) {
    const QByteArray bytes = readBytes(path, 2 * limits::kMeshBytes).value_or(QByteArray());
    const qsizetype end = bytes.indexOf('\n');
    const QJsonObject header = QJsonDocument::fromJson(bytes.left(std::max<qsizetype>(end, 0))).object();
    if (header["triptych-recovery"].toInt() != kRecoveryVersion)
        return std::nullopt;
    const Encoding encoding{header["encoding"].toString().toLatin1(), header["byte-order-mark"].toBool()};
    return Recovered{header["format"].toString(),
                     header["path"].toString(),
                     header["name"].toString(),
                     {Text(bytes.sliced(end + 1)), encoding},
                     path,
                     header["base"].toString()};
}

/// Returns a lock that holds for as long as this process lives, or null if a running editor has the folder.
std::unique_ptr<QLockFile> lockFolder(const QString& folder) {
    auto lock = std::make_unique<QLockFile>(folder + "/lock");
    lock->setStaleLockTime(0);
    // Qt never takes a lock file for stale if a crash left it empty, or if it names another host. Removing it fails
    // while a living editor holds it open.
    const bool locked = lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock());
    return locked ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery(QString root) : m_root(std::move(root)), m_folder(m_root + '/' + uniqueName()) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(kRecoveryDelayMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::writeDue);
}

Recovery::~Recovery() {
    m_writer.finish();
    m_claims.push_back(std::move(m_lock));
    for (const std::unique_ptr<QLockFile>& lock : m_claims) {
        if (lock) {
            lock->unlock();
            // Goes only if it is empty, so work that was not decided on is offered again.
            QDir().rmdir(QFileInfo(lock->fileName()).path());
        }
    }
}

void Recovery::protect(Document& document, const DiskLink& disk) {
    m_disks.insert(&document, &disk);
    const QString file = m_folder + '/' + uniqueName() + ".recovery";
    m_files.insert(&document, file);
    const auto due = [this, &document] {
        m_due.insert(&document);
        // Not restarted, or someone who never pauses would never be protected.
        if (!m_timer.isActive())
            m_timer.start();
    };
    const auto remove = [this, file] { m_writer.add([file] { QFile::remove(file); }); };
    document.onChange(Change::Text | Change::Path, this, due);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this,
            [due, remove](bool clean) { clean ? remove() : due(); });
    connect(&document, &QObject::destroyed, this, [this, key = &document, remove] {
        m_due.remove(key);
        m_files.remove(key);
        m_disks.remove(key);
        remove();
    });
    if (document.isModified())
        due();
}

void Recovery::writeDue() {
    for (Document* document : std::exchange(m_due, {})) {
        if (!document->isModified())
            continue;
        QDir().mkpath(m_folder);
        if (!m_lock || !QFile::exists(m_lock->fileName())) {
            m_lock.reset();
            m_lock = lockFolder(m_folder);
        }
        m_writer.add([this, file = m_files.value(document), header = headerOf(*document, *m_disks.value(document)),
                      text = document->text()] {
            Result<> written;
            if (const auto fault = guarded([&] { written = writeBytes(file, QByteArray(header + text.bytes())); }))
                written = failure(fault->message());
            if (!written)
                emit failed(written.error());
        });
    }
}

bool Recovery::flush() {
    m_writer.finish();
    // A write that fails leaves an older copy in place, which lacks the latest work.
    const auto hasFailed = std::make_shared<std::atomic<bool>>(false);
    const QObject listener;
    connect(this, &Recovery::failed, &listener, [hasFailed] { *hasFailed = true; }, Qt::DirectConnection);
    // After a fault, the news of an edit may not have arrived.
    m_due = {m_files.keyBegin(), m_files.keyEnd()};
    writeDue();
    m_writer.finish();
    return !*hasFailed && std::ranges::all_of(m_files.keys(), [this](Document* document) {
        return !document->isModified() || QFile::exists(m_files.value(document));
    });
}

std::vector<Recovered> Recovery::claimAbandoned() {
    std::vector<Recovered> found;
    for (const QFileInfo& folder : QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const QFileInfoList files = QDir(folder.filePath()).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time);
        std::unique_ptr<QLockFile> lock = files.isEmpty() ? nullptr : lockFolder(folder.filePath());
        if (!lock)
            continue;
        m_claims.push_back(std::move(lock));
        for (const QFileInfo& file : files) {
            if (std::optional<Recovered> work = readRecoveryFile(file.filePath()))
                found.push_back(std::move(*work));
        }
    }
    return found;
}

void Recovery::discard(const Recovered& work) {
    QFile::remove(work.recoveryFile);
}

} // namespace triptych
