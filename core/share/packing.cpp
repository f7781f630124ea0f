#include "core/share/packing.h"

#include "core/share/limits.h"
#include "core/text/file_io.h"

#include <QDir>

namespace triptych {
namespace {

QString absolute(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

/// Says whether the name is the file's whole path, which holds only on this machine.
bool isNamedInFull(const Reference& reference) {
    return QDir::cleanPath(reference.name).compare(reference.path, Qt::CaseInsensitive) == 0;
}

} // namespace

Packing::Packing(const QString& top, Files files) : m_top(absolute(top)), m_files(std::move(files)) {}

QString Packing::placeOf(const QString& path) const {
    return isWithin(absolute(path), m_top) ? QDir(m_top).relativeFilePath(absolute(path)) : QString();
}

bool Packing::has(const QString& path) const {
    return m_places.contains(absolute(path));
}

void Packing::noteMissing(const QString& name) {
    if (!m_missing.contains(name))
        m_missing << name;
}

QString Packing::addBytes(const QString& wanted, const QByteArray& bytes) {
    const QString ending = QFileInfo(wanted).suffix();
    const qsizetype stemEnd = wanted.size() - (ending.isEmpty() ? 0 : ending.size() + 1);
    QString place = wanted;
    for (int number = 2; m_taken.contains(place.toLower()); ++number)
        place = QString(wanted).insert(stemEnd, '_' + QString::number(number));
    m_taken.insert(place.toLower());
    m_archive.files.insert(place, bytes);
    m_bytes += bytes.size();
    if (m_archive.mainFile.isEmpty())
        m_archive.mainFile = place;
    return place;
}

QString Packing::take(const QString& path, const QString& wanted) {
    if (has(path))
        return m_places.value(absolute(path));
    // Past the limit the zip is refused, so there is no point in reading on.
    const Result<QByteArray> bytes = m_bytes > limits::kZipBytes ? QByteArray()
                                     : m_files.isOpen(path)      ? m_files.read(path).map(&Text::bytes)
                                                                 : readBytes(path, limits::kZipBytes);
    if (!bytes)
        m_fault = bytes.error();
    return *m_places.insert(absolute(path), addBytes(wanted, bytes.value_or(QByteArray())));
}

void Packing::addFile(const QString& path, const QString& nameIfMissing) {
    if (const QString place = placeOf(path); !place.isEmpty() && m_files.exists(path))
        take(path, place);
    else if (!has(path))
        noteMissing(nameIfMissing);
}

void Packing::addLevel(const LevelFile& level, const References& references) {
    const QFileInfo file(level.path);
    const QString inTop = placeOf(level.path);
    const QString place = addBytes(inTop.isEmpty() ? file.fileName() : inTop, {});
    m_places.insert(absolute(level.path), place);

    const QString beside = place.left(place.lastIndexOf('/') + 1);
    const QString home = inTop.isEmpty() ? absolute(file.path()) : m_top;
    const auto isAtHome = [&](const Reference& reference) {
        return !isNamedInFull(reference) && (isWithin(reference.path, home) || isWithin(reference.path, m_top));
    };
    // Those at home come first, so that they keep their names.
    References ordered = references;
    std::ranges::stable_partition(ordered, isAtHome);
    Edits edits;
    for (const Reference& reference : ordered) {
        if (!m_files.exists(reference.path)) {
            noteMissing(reference.name);
        } else if (isAtHome(reference)) {
            take(reference.path, QDir(isWithin(reference.path, m_top) ? m_top : home).relativeFilePath(reference.path));
        } else {
            if (!has(reference.path) && !isWithin(reference.path, home))
                m_fromOutside << QDir::toNativeSeparators(reference.path);
            const QString copy = take(reference.path, beside + QFileInfo(reference.path).fileName());
            // A whole path is mended only if its file moves, so then both are taken to go to a new folder.
            const QDir top(isNamedInFull(reference) ? home + "/unpacked" : home);
            const Result<Edits> mended = reference.mend(
                {.steps = {{reference.path, top.filePath(copy)}, {absolute(level.path), top.filePath(place)}}});
            if (mended)
                append(edits, *mended);
            else
                m_fault = mended.error();
        }
    }
    std::ranges::sort(edits, {}, [](const Edit& edit) { return edit.span.begin; });
    Source copy = level.source;
    copy.text = copy.text.edited(edits);
    const Result<QByteArray> bytes = encode(copy);
    if (!bytes)
        m_fault = bytes.error();
    m_archive.files[place] = bytes.value_or(QByteArray());
}

Result<Archive> Packing::archive() const {
    return m_fault.isEmpty() ? Result<Archive>(m_archive) : failure(m_fault);
}

Packing packWithReferences(const LevelFile& level, const References& references) {
    Packing packing(QFileInfo(level.path).path(), level.files);
    packing.addLevel(level, references);
    return packing;
}

} // namespace triptych
