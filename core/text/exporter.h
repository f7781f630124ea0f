#pragma once

#include "core/text/encoding.h"
#include "core/text/files.h"
#include "core/text/format.h"

#include <QJsonObject>

namespace triptych {

/// A kind of file that a level can be written as.
struct OutputFormat {
    /// `convert` writes files and folders, and `render` writes pictures. The window's Export offers all three.
    enum class Kind { File, Folder, Picture };

    QString id;          ///< The name that `--to` takes.
    QString name;        ///< The name that people see.
    QStringList endings; ///< In lower case, without the dot, and the usual one first.
    Kind kind = Kind::File;

    bool isPicture() const { return kind == Kind::Picture; }
    /// Returns whether this word, which must be in lower case, is the id or one of the endings.
    bool isCalled(const QString& word) const { return word == id || endings.contains(word); }
};

/// An export that has been worked out and not yet written, so that the user can first be asked about its losses.
struct PreparedExport {
    std::function<Result<>()> write;
    QStringList losses;   ///< Each kind of thing that the format cannot hold, in words for people.
    QStringList replaced; ///< For an export of several files, the names of those that exist already.
    QJsonObject facts;    ///< Members that the command line adds to its JSON.
    /// If this is not empty, it names the fault in the level that rules the export out, and `write` is not called.
    QString refusal;
    QString note; ///< Tells people of other files that are written too, or that should have been.
};

/// One way to write a `Subject`, which is a snapshot of a level together with the user's choices.
/// A game lists its exporters in one table for each kind of level, and both programs read that table.
template <typename Subject>
struct Exporter {
    OutputFormat format;
    /// Works out what to write to `path`, and writes nothing. It may be called on any thread.
    std::function<Result<PreparedExport>(const Subject& subject, const QString& path)> prepare;
};

template <typename Subject>
using Exporters = std::vector<Exporter<Subject>>;

/// Returns the formats of a table, in its order.
template <typename Subject>
std::vector<OutputFormat> formatsOf(const Exporters<Subject>& exporters) {
    std::vector<OutputFormat> formats;
    std::ranges::transform(exporters, std::back_inserter(formats), &Exporter<Subject>::format);
    return formats;
}

/// Returns the exporter with this id, which the table must hold.
template <typename Subject>
Exporter<Subject> exporterWithId(const Exporters<Subject>& exporters, const QString& id) {
    return *std::ranges::find(exporters, id, [](const Exporter<Subject>& exporter) { return exporter.format.id; });
}

/// The subject of an exporter that needs only a level's text and the files that it refers to.
struct LevelFile {
    QString path; ///< Empty for an untitled document.
    Source source;
    Files files;
};

/// Returns the format of PNG pictures.
OutputFormat pngFormat();

/// Returns an export that writes the text to `path` in the encoding that it came in.
PreparedExport prepareCopy(const Source& source, const QString& path);

/// Returns the exporter that writes a level unchanged, in its own format. `Subject` is a LevelFile or derives from it.
template <typename Subject>
Exporter<Subject> copyExporter(const Format& format) {
    return {{format.id, format.name},
            [](const LevelFile& file, const QString& path) { return prepareCopy(file.source, path); }};
}

} // namespace triptych
