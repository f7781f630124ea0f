#include "editor/ultrapool/config/standard_files.h"

#include "core/text/file_io.h"
#include "core/ultrapool/config/config_edits.h"
#include "editor/ultrapool/render/skin.h"

#include <QBuffer>
#include <QDataStream>
#include <QDir>
#include <numbers>

namespace triptych::ultrapool {
namespace {

/// A short knock, as a WAV file of one channel and 16 bits.
QByteArray knock(int semitones) {
    constexpr qint32 kRate = 22050;
    constexpr qint32 kSamples = kRate / 6;
    QByteArray wav;
    QDataStream out(&wav, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + 2 * kSamples;
    out.writeRawData("WAVEfmt ", 8);
    out << qint32{16} << qint16{1} << qint16{1} << kRate << 2 * kRate << qint16{2} << qint16{16};
    out.writeRawData("data", 4);
    out << 2 * kSamples;
    const double hertz = 880 / std::exp2(semitones / 12.0);
    for (int sample = 0; sample < kSamples; ++sample) {
        const double seconds = static_cast<double>(sample) / kRate;
        out << static_cast<qint16>(20000 * std::exp(-40 * seconds) * std::sin(2 * std::numbers::pi * hertz * seconds));
    }
    return wav;
}

/// Returns no bytes if the editor has nothing for this role, or nothing in the format that the name asks for.
QByteArray standardFile(const Entry& entry, int nth, int role) {
    const std::vector<FileRole> wanted = fileRolesOf(entry.keyword.text);
    const QString& name = entry.files[role].text;
    if (role >= std::ssize(wanted) || !name.endsWith(wanted[role].isImage ? ".bmp" : ".wav", Qt::CaseInsensitive))
        return {};
    if (!wanted[role].isImage)
        return knock(4 * static_cast<int>(skinKeywords().indexOf(entry.keyword.text)) + role + nth);
    QBuffer bmp;
    standardSprite(entry.keyword.text, nth, role).save(&bmp, "BMP");
    return bmp.data();
}

} // namespace

Text starterConfigFor(int players) {
    Text text = starterConfig();
    for (int count = parseConfig(text)->playerCount(); count < players; ++count)
        text = text.edited(addEntry(*parseConfig(text), kPlayerKeyword));
    return text;
}

Result<int> writeMissingFiles(const ConfigDocument& document) {
    int written = 0;
    QHash<QString, int> seen;
    for (const Entry& entry : document.config().entries) {
        const int nth = seen[entry.keyword.text]++;
        for (int role = 0; role < std::ssize(entry.files); ++role) {
            const Word& file = entry.files[role];
            // Only plain names: a config must not be able to have a file written anywhere else.
            const QFileInfo target(QDir(document.folder()), file.text);
            if (file.text.contains('/') || file.text.contains('\\') || target.isSymLink() ||
                !document.pathOf(file).isEmpty())
                continue;
            const QByteArray bytes = standardFile(entry, nth, role);
            if (bytes.isEmpty())
                continue;
            if (const Result<> done = writeBytes(target.filePath(), bytes); !done)
                return failure(done.error());
            ++written;
        }
    }
    return written;
}

} // namespace triptych::ultrapool
