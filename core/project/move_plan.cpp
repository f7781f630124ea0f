#include "core/project/move_plan.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDir>
#include <QSet>

namespace triptych {
namespace {

QString native(const QString& path) {
    return QDir::toNativeSeparators(path);
}

/// Fails if the step would replace something. Where the disk ignores letter case, a file may take its own name.
Result<> checkStep(const FileMove::Step& step, const Files& files) {
    const QFileInfo from(step.from);
    const QFileInfo to(step.to);
    if (!from.exists() && !from.isSymLink())
        return failure(Tr::tr("%1 is no longer on the disk.").arg(native(step.from)));
    if (isWithin(step.to, step.from))
        return failure(Tr::tr("A folder cannot be moved into itself."));
    const bool onlyCaseDiffers =
        step.from.compare(step.to, Qt::CaseInsensitive) == 0 && !to.dir().entryList().contains(to.fileName());
    if (!onlyCaseDiffers && (to.exists() || to.isSymLink() || files.isOpen(step.to)))
        return failure(Tr::tr("%1 is there already.").arg(native(step.to)));
    return {};
}

/// Drops the steps that change nothing, and those of files whose folder moves anyway.
Result<FileMove> tidied(const FileMove& move, const Files& files) {
    FileMove tidy;
    QSet<QString> targets;
    for (const FileMove::Step& step : move.steps) {
        const auto holdsIt = [&](const FileMove::Step& other) {
            return other.from != step.from && isWithin(step.from, other.from);
        };
        if (step.from == step.to || std::ranges::any_of(move.steps, holdsIt))
            continue;
        if (const Result<> fine = checkStep(step, files); !fine)
            return failure(fine.error());
        if (targets.contains(step.to))
            return failure(Tr::tr("Two files would get the name %1.").arg(native(step.to)));
        targets << step.to;
        tidy.steps.push_back(step);
    }
    return tidy;
}

/// Returns the edits for one text of a file, and adds to `faults` why any reference cannot be mended.
Edits mendReferences(const LevelFile& file, const ProjectFormat& format, const FileMove& move, QStringList& faults) {
    Edits edits;
    for (const Reference& reference : format.read(file)->references()) {
        // A name that leads nowhere is left as its author wrote it.
        if (!file.files.exists(reference.path))
            continue;
        if (const Result<Edits> mended = reference.mend(move))
            append(edits, *mended);
        else
            faults << Tr::tr("It will no longer find %1. %2").arg(reference.name, mended.error());
    }
    edits = sorted(std::move(edits));
    edits.erase(std::ranges::unique(edits).begin(), edits.end());
    return edits;
}

std::vector<Mending::Line> changedLines(const Text& text, const Edits& edits) {
    std::vector<Mending::Line> lines;
    for (auto first = edits.begin(); first != edits.end();) {
        const qsizetype number = text.lineOf(first->span.begin);
        Span span = text.lineSpan(number);
        Edits here;
        for (; first != edits.end() && first->span.begin <= span.end; ++first) {
            span.end = std::max(span.end, text.lineSpan(text.lineOf(first->span.end)).end);
            here.push_back({first->span.shifted(-span.begin), first->text});
        }
        const Text before(text.slice(span));
        lines.push_back({number + 1, QString::fromUtf8(before.bytes()).simplified(),
                         QString::fromUtf8(before.edited(here).bytes()).simplified()});
    }
    return lines;
}

/// The file on the disk and its open document are mended each by itself, so that unsaved work stays unsaved.
void addMending(MovePlan& plan, const QString& path, const ProjectFormat& format, const Files& files) {
    Mending mending{path};
    QStringList faults;
    const Result<Source> onDisk = readBytes(path, format.format.sizeLimit).and_then([&](const QByteArray& bytes) {
        mending.bytes = bytes;
        return decode(bytes);
    });
    if (const Edits edits = onDisk ? mendReferences({path, *onDisk, files}, format, plan.move, faults) : Edits();
        !edits.empty()) {
        mending.written = {onDisk->text.edited(edits), onDisk->encoding};
        mending.lines = changedLines(onDisk->text, edits);
    }
    if (const Result<Text> open = files.isOpen(path) ? files.read(path) : failure({})) {
        mending.openText = *open;
        mending.openEdits = mendReferences({path, {*open, {}}, files}, format, plan.move, faults);
        if (!mending.openEdits.empty())
            mending.lines = changedLines(*open, mending.openEdits);
    }
    faults.removeDuplicates();
    for (const QString& fault : std::as_const(faults))
        plan.breakages.push_back({path, fault});
    if (!mending.lines.empty())
        plan.mendings.push_back(std::move(mending));
}

/// Adds what is wrong with a file's new name, or with where it leads if it is a link.
void addBreakagesOfName(MovePlan& plan, const ListedFile& file, const ProjectFormats& formats) {
    const QFileInfo before(file.path);
    if (before.isSymLink()) {
        const QString target = before.symLinkTarget();
        const QFileInfo after(plan.move.applied(file.path));
        if (after.dir().relativeFilePath(plan.move.applied(target)) != before.dir().relativeFilePath(target))
            plan.breakages.push_back({file.path, Tr::tr("It is a link, which may no longer lead to its file.")});
    }
    const auto step = std::ranges::find(plan.move.steps, file.path, &FileMove::Step::from);
    if (file.format < 0 || step == plan.move.steps.end())
        return;
    const Format& format = formats[file.format].format;
    const QString name = QFileInfo(step->to).fileName();
    if (format.patterns.contains(before.fileName()) && name != before.fileName())
        plan.breakages.push_back(
            {file.path, Tr::tr("The game finds this file only under the name “%1”.").arg(before.fileName())});
    else if (QDir::match(format.patterns, before.fileName()) && !QDir::match(format.patterns, name))
        plan.breakages.push_back(
            {file.path,
             Tr::tr("Its new name does not show what it is. The usual names are %1.").arg(format.patterns.join(' '))});
}

/// The steps that put the disk back as it was, in the order in which they were made necessary.
using Rollback = std::vector<std::function<Result<>()>>;

Result<> renamePath(const QString& from, const QString& to) {
    QFile file(from);
    if (!file.rename(to))
        return failure(Tr::tr("%1 cannot be moved to %2: %3").arg(native(from), native(to), file.errorString()));
    return {};
}

Result<> makeFolder(const QString& folder, Rollback& rollback) {
    if (QFileInfo(folder).isDir())
        return {};
    return makeFolder(QFileInfo(folder).path(), rollback).and_then([&]() -> Result<> {
        if (!QDir().mkdir(folder))
            return failure(Tr::tr("The folder %1 cannot be made.").arg(native(folder)));
        rollback.emplace_back([folder] {
            QDir().rmdir(folder);
            return Result<>();
        });
        return {};
    });
}

Result<> makeChanges(const MovePlan& plan, Rollback& rollback) {
    for (const Mending& mending : plan.mendings) {
        if (!mending.written)
            continue;
        if (readBytes(mending.path, mending.bytes.size()) != mending.bytes)
            return failure(Tr::tr("%1 has changed in the meantime.").arg(native(mending.path)));
        if (Result<> written = writeSource(mending.path, *mending.written); !written)
            return written;
        rollback.emplace_back([&mending] { return writeBytes(mending.path, mending.bytes); });
    }
    for (const FileMove::Step& step : plan.move.steps) {
        Result<> moved =
            makeFolder(QFileInfo(step.to).path(), rollback).and_then([&] { return renamePath(step.from, step.to); });
        if (!moved)
            return moved;
        rollback.emplace_back([&step] { return renamePath(step.to, step.from); });
    }
    return {};
}

} // namespace

Result<MovePlan> planMove(const FileMove& move, const FolderListing& listing, const ProjectFormats& formats,
                          const Files& files, const QStringList& openPaths) {
    const Result<FileMove> tidy = tidied(move, files);
    if (!tidy)
        return failure(tidy.error());
    MovePlan plan{*tidy};
    // A file that has two names, by a link, is mended once.
    QSet<QString> seen;
    const auto consider = [&](const QString& path, int format) {
        if (const QString identity = fileIdentity(path); format >= 0 && formats[format].read &&
                                                         !seen.contains(identity) &&
                                                         formats[format].format.sizeLimit <= limits::kTextBytes) {
            seen << identity;
            addMending(plan, path, formats[format], files);
        }
    };
    for (const QString& path : openPaths)
        consider(path, formatOf(path, files.read(path).value_or(Text()), formats));
    const auto moves = [&](const QString& path) { return plan.move.takes(path); };
    for (const ListedFile& file : listing.files) {
        addBreakagesOfName(plan, file, formats);
        if (!file.referred.isEmpty() && (moves(file.path) || std::ranges::any_of(file.referred, moves)))
            consider(file.path, file.format);
    }
    return plan;
}

Result<> carryOut(const MovePlan& plan) {
    Rollback rollback;
    const Result<> done = makeChanges(plan, rollback);
    if (done)
        return {};
    QStringList faults;
    for (; !rollback.empty(); rollback.pop_back()) {
        if (const Result<> undone = rollback.back()(); !undone)
            faults << undone.error();
    }
    return failure(done.error() + "\n\n" +
                   (faults.isEmpty() ? Tr::tr("Nothing was changed.")
                                     : Tr::tr("Not everything could be put back.") + '\n' + faults.join('\n')));
}

} // namespace triptych
