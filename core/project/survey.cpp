#include "core/project/survey.h"

#include "core/progress/progress_store.h"
#include "core/project/verdict_record.h"
#include "core/text/tr.h"
#include "core/work/in_job.h"

#include <QCryptographicHash>

namespace triptych {
namespace {

const QString kVerdictRecord = "project-verdict-1";

/// The words are stored as they are shown, so a translated phrase in the key gives each language its own verdicts.
QByteArray storeKey(const QByteArray& verdictKey) {
    return verdictKey.isEmpty()
               ? QByteArray()
               : QCryptographicHash::hash(Tr::tr("Not decided").toUtf8() + verdictKey, QCryptographicHash::Sha256);
}

} // namespace

std::shared_ptr<const ProjectFile> contentsOfFile(const QString& path, const ProjectFormat& format,
                                                  const Files& files) {
    return format.read ? readLevelFile(path, format.format, files).map(format.read).value_or(nullptr) : nullptr;
}

FileCheck checkListedFile(const QString& path, const ProjectFormat& format, const Files& files,
                          const std::stop_token& stop) {
    const Result<LevelFile> file = readLevelFile(path, format.format, files);
    if (!file)
        return {{{error("unreadable", file.error(), {})}}};
    FileCheck check{.contents = format.read ? format.read(*file) : nullptr};
    Problems problems = check.contents ? check.contents->check(stop) : Problems();
    append(problems, checkEncoding(file->source, format.format));
    sortByPlace(problems);
    const Text& text = file->source.text;
    for (Problem& problem : problems) {
        problem.fixes.clear();
        const qsizetype line = text.lineOf(std::min(problem.span.begin, text.size())) + 1;
        check.problems.push_back({std::move(problem), line});
    }
    check.otherInputs = check.contents ? check.contents->otherInputs() : QStringList();
    return check;
}

void judgeLevels(const ProjectFile& file, const QList<int>& levels, Effort effort, const std::stop_token& stop,
                 const std::function<void(int, const LevelVerdict&)>& report) {
    QList<QByteArray> keys;
    for (const int level : levels)
        keys << storeKey(file.verdictKey(level));
    const bool anyKey = !std::ranges::all_of(keys, &QByteArray::isEmpty);
    const Records stored = anyKey ? ProgressStore::instance().find(kVerdictRecord, keys) : Records();
    // They are stored together, since each write waits for the disk.
    Records reached;
    for (qsizetype nth = 0; nth < levels.size(); ++nth) {
        std::optional<LevelVerdict> verdict = verdictIn(stored.value(keys[nth]));
        if (!verdict || (effort == Effort::Thorough && !verdict->isFinal)) {
            checkpoint();
            verdict = file.judge(levels[nth], effort, stop);
            if (stop.stop_requested())
                break;
            verdict->isFinal = verdict->isFinal || effort == Effort::Thorough;
            if (!keys[nth].isEmpty())
                reached.insert(keys[nth], recordOf(*verdict));
        }
        report(levels[nth], *verdict);
    }
    for (auto each = reached.begin(); each != reached.end(); ++each)
        ProgressStore::instance().keep(kVerdictRecord, each.key(), *each);
}

} // namespace triptych
