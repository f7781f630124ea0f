#include "core/share/zip.h"

#include "core/share/limits.h"
#include "core/text/tr.h"
#include "core/work/in_job.h"

#include <QDir>
#include <QRegularExpression>
#include <memory>
#include <zip.h>

namespace triptych {
namespace {

/// The zip's comment is this, the version of the form, a colon and a space, and the main file's path.
constexpr const char* kCommentStart = "Shared by Triptych, form ";
constexpr int kForm = 1;
/// Noon of 1 January 2000. A fixed time makes the bytes repeat.
constexpr time_t kFileTime = 946'728'000;
/// The upper half of an entry's attributes is a Unix file mode.
constexpr quint32 kTypeBits = 0170000U << 16U;
constexpr quint32 kLinkType = 0120000U << 16U;
constexpr quint32 kOrdinaryFile = 0100644U << 16U;
constexpr qsizetype kReadAtOnce = 1 << 20;

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct ZipEntry {
    zip_uint64_t index = 0;
    QString path;
    qint64 size = 0;
};

ZipSource sourceOf(const QByteArray& bytes) {
    return {zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr), zip_source_free};
}

Zip openZip(const ZipSource& source, int flags) {
    Zip zip(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    // An open zip owns its source, and so does the caller.
    if (zip)
        zip_source_keep(source.get());
    return zip;
}

Result<> checkSize(qint64 files, quint64 bytes) {
    if (files <= limits::kZipFiles && bytes <= limits::kZipBytes)
        return {};
    return failure(Tr::tr("A zip may hold at most %L1 files, with %L2 MB in all.")
                       .arg(limits::kZipFiles)
                       .arg(limits::kZipBytes >> 20));
}

Result<> checkPath(const QString& path) {
    // On Windows a colon names a drive, and dots and spaces at the end of a name are dropped.
    static const QRegularExpression leadsOutside(R"(^/|^[A-Za-z]:|(^|/)\.\.[. ]*(/|$)|^\.?$|[\x00-\x1f])");
    if (path.contains(leadsOutside))
        return failure(Tr::tr("The entry “%1” would land outside the folder.").arg(path.simplified()));
    return {};
}

bool isLink(zip_t* zip, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes & kTypeBits) == kLinkType;
}

Result<std::vector<ZipEntry>> listEntries(zip_t* zip) {
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    std::vector<ZipEntry> entries;
    quint64 total = 0;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(zip, index, 0, &stat) != 0)
            return failure(QString::fromUtf8(zip_strerror(zip)));
        const QString path = QString::fromUtf8(stat.name).replace('\\', '/');
        total += std::min<quint64>(stat.size, limits::kZipBytes + 1);
        if (const Result<> usable = checkSize(count, total).and_then([&] { return checkPath(path); }); !usable)
            return failure(usable.error());
        if (isLink(zip, index))
            return failure(Tr::tr("The entry “%1” is a link, which could lead outside the folder.").arg(path));
        if (path.endsWith('/') || path.startsWith("__MACOSX/"))
            continue;
        entries.push_back({stat.index, QDir::cleanPath(path), static_cast<qint64>(stat.size)});
        // Taking "./" away may bring a drive's letter to the front.
        if (const Result<> inside = checkPath(entries.back().path); !inside)
            return failure(inside.error());
    }
    return entries;
}

Result<QByteArray> readEntry(zip_t* zip, const ZipEntry& entry) {
    const auto unreadable = [&](const QString& why) {
        return failure(Tr::tr("The entry “%1” cannot be read: %2").arg(entry.path, why));
    };
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip, entry.index, 0), zip_fclose);
    if (!file)
        return unreadable(QString::fromUtf8(zip_strerror(zip)));
    // The size is only a claim, so memory is taken as the bytes come. The read after the last one tests the checksum.
    QByteArray bytes;
    QByteArray part(std::min<qsizetype>(entry.size + 1, kReadAtOnce), Qt::Uninitialized);
    for (zip_int64_t count = 1; count > 0 && bytes.size() <= entry.size;) {
        count = zip_fread(file.get(), part.data(), part.size());
        if (count < 0)
            return unreadable(QString::fromUtf8(zip_file_strerror(file.get())));
        bytes.append(part.constData(), count);
    }
    if (bytes.size() != entry.size)
        return unreadable(Tr::tr("It has another size than the zip says."));
    return bytes;
}

Result<QString> mainFileOf(zip_t* zip) {
    const QString comment = QString::fromUtf8(zip_get_archive_comment(zip, nullptr, 0));
    if (!comment.startsWith(kCommentStart))
        return QString();
    if (comment.section(": ", 0, 0) != kCommentStart + QString::number(kForm))
        return failure(Tr::tr("A newer Triptych has made it. Unpack it with another program."));
    return comment.section(": ", 1);
}

bool addFile(zip_t* zip, const QString& path, const QByteArray& bytes) {
    ZipSource source = sourceOf(bytes);
    const zip_int64_t index = zip_file_add(zip, path.toUtf8().constData(), source.get(), ZIP_FL_ENC_UTF_8);
    if (index < 0)
        return false;
    std::ignore = source.release();
    // The library's own level is the slowest, which gains little.
    return zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, 5) == 0 &&
           zip_file_set_mtime(zip, index, kFileTime, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, kOrdinaryFile) == 0;
}

QByteArray contentOf(const ZipSource& source) {
    zip_stat_t stat;
    if (zip_source_stat(source.get(), &stat) != 0 || zip_source_open(source.get()) != 0)
        return {};
    QByteArray bytes(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
    const bool isWhole = zip_source_read(source.get(), bytes.data(), bytes.size()) == bytes.size();
    zip_source_close(source.get());
    return isWhole ? bytes : QByteArray();
}

} // namespace

Result<QByteArray> writeZip(const Archive& archive) {
    quint64 total = 0;
    for (const auto& [path, bytes] : archive.files.asKeyValueRange()) {
        total += bytes.size();
        if (const Result<> usable = checkPath(path); !usable)
            return failure(usable.error());
    }
    if (const Result<> fits = checkSize(archive.files.size(), total); !fits)
        return failure(fits.error());

    const ZipSource target(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    Zip zip = openZip(target, ZIP_TRUNCATE);
    const QByteArray comment = kCommentStart + QByteArray::number(kForm) + ": " + archive.mainFile.toUtf8();
    bool isGood = zip && zip_set_archive_comment(zip.get(), comment.constData(), comment.size()) == 0;
    for (const auto& [path, bytes] : archive.files.asKeyValueRange())
        isGood = isGood && addFile(zip.get(), path, bytes);
    if (isGood && zip_close(zip.get()) == 0) {
        std::ignore = zip.release();
        if (QByteArray bytes = contentOf(target); !bytes.isEmpty())
            return bytes;
    }
    return failure(Tr::tr("The zip cannot be made. %1").arg(zip ? zip_strerror(zip.get()) : ""));
}

Result<Archive> readZip(const QByteArray& bytes) {
    const ZipSource source = sourceOf(bytes);
    const Zip zip = openZip(source, ZIP_RDONLY);
    if (!zip)
        return failure(Tr::tr("It is no zip, or it is damaged."));
    const Result<std::vector<ZipEntry>> entries = listEntries(zip.get());
    const Result<QString> mainFile = mainFileOf(zip.get());
    if (!entries || !mainFile)
        return failure(entries ? mainFile.error() : entries.error());
    Archive archive;
    for (const ZipEntry& entry : *entries) {
        if (archive.files.contains(entry.path))
            return failure(Tr::tr("The entry “%1” is there twice.").arg(entry.path));
        const Result<QByteArray> content = readEntry(zip.get(), entry);
        if (!content)
            return failure(content.error());
        archive.files.insert(entry.path, *content);
        reportProgress(static_cast<double>(archive.files.size()), static_cast<double>(entries->size()));
    }
    if (archive.files.contains(*mainFile))
        archive.mainFile = *mainFile;
    return archive;
}

} // namespace triptych
