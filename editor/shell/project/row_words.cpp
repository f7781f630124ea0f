#include "editor/shell/project/row_words.h"

#include "core/text/tr.h"

#include <QFileInfo>
#include <QLocale>

namespace triptych {
namespace {

FindingCounts countsOf(const Project& project, const TreeRow& row) {
    return row.isFolder() ? project.countsIn(row.path) : project.findings(row.file).counts(row.level);
}

/// Returns null for a row that has no verdict of its own, or none yet.
const LevelVerdict* verdictOf(const Project& project, const TreeRow& row) {
    const LevelVerdict* verdict = row.isFolder() ? nullptr : project.findings(row.file).verdict(row.level);
    return verdict && verdict->grade != LevelVerdict::Grade::None ? verdict : nullptr;
}

RowBadge badgeOf(LevelVerdict::Grade grade, const QString& text) {
    switch (grade) {
    case LevelVerdict::Grade::Good: return {"check", Tone::Good, text};
    case LevelVerdict::Grade::Doubtful: return {"balance", Tone::Warning, text};
    case LevelVerdict::Grade::Bad: return {"close", Tone::Error, text};
    default: return {"more", Tone::Quiet, text};
    }
}

bool holdsSeveral(const Project& project, const TreeRow& row) {
    return row.isFolder() || (row.level < 0 && !project.listing()->files[row.file].titles.isEmpty());
}

/// Says what the row is, or holds.
QString kindOfRow(const Project& project, const TreeRow& row, const FindingCounts& counts) {
    if (row.isFolder())
        return Tr::tr("%Ln file(s)", nullptr, counts.files);
    const ListedFile& file = project.listing()->files[row.file];
    if (row.level >= 0)
        return QLocale().toString(row.level + 1);
    if (!file.titles.isEmpty())
        return Tr::tr("%Ln level(s)", nullptr, static_cast<int>(file.titles.size()));
    return file.format < 0 ? Tr::tr("Used by a level") : project.formats()[file.format].format.name;
}

} // namespace

QString nameOfRow(const Project& project, const TreeRow& row) {
    return row.level < 0 ? QFileInfo(row.path).fileName() : nameOfLevel(project.listing()->files[row.file], row.level);
}

std::vector<RowBadge> badgesOfRow(const Project& project, const TreeRow& row) {
    using enum LevelVerdict::Grade;
    const FindingCounts counts = countsOf(project, row);
    const LevelVerdict* verdict = verdictOf(project, row);
    std::vector<RowBadge> badges;
    const auto addCount = [&](RowBadge badge, int count) {
        badge.text = QLocale().toString(count);
        if (count > 0)
            badges.push_back(std::move(badge));
    };
    const bool several = holdsSeveral(project, row);
    if (several || row.level >= 0)
        badges.push_back({{}, Tone::Quiet, kindOfRow(project, row, counts)});
    // What is wrong comes first, since a narrow panel cuts the line short.
    addCount({"error", Tone::Error}, counts.errors);
    addCount({"warning", Tone::Warning}, counts.warnings);
    if (several) {
        addCount(badgeOf(Bad, {}), counts.bad);
        addCount(badgeOf(Doubtful, {}), counts.doubtful);
        addCount(badgeOf(Good, {}), counts.good);
        addCount(badgeOf(Undecided, {}), counts.undecided);
    } else if (verdict) {
        badges.push_back(badgeOf(verdict->grade, verdict->words));
    }
    if (counts.unchecked + counts.unjudged > 0)
        badges.push_back({"wait", Tone::Quiet, {}});
    if (!several && row.level < 0 && !verdict)
        badges.push_back({{}, Tone::Quiet, kindOfRow(project, row, counts)});
    return badges;
}

QString describeRow(const Project& project, const TreeRow& row) {
    FindingCounts counts = countsOf(project, row);
    QStringList parts{row.level < 0 ? kindOfRow(project, row, counts) : Tr::tr("Level %1").arg(row.level + 1)};
    if (const LevelVerdict* verdict = verdictOf(project, row)) {
        parts << verdict->words;
        counts.good = counts.undecided = counts.doubtful = counts.bad = 0;
    }
    parts << describeCounts(counts);
    parts.removeAll({});
    return parts.join(" · ");
}

QString describeCounts(const FindingCounts& counts) {
    QStringList parts;
    const auto add = [&](int count, const QString& words) {
        if (count > 0)
            parts << words;
    };
    add(counts.errors, Tr::tr("%Ln error(s)", nullptr, counts.errors));
    add(counts.warnings, Tr::tr("%Ln warning(s)", nullptr, counts.warnings));
    add(counts.bad, Tr::tr("%L1 failed").arg(counts.bad));
    add(counts.doubtful, Tr::tr("%L1 doubtful").arg(counts.doubtful));
    add(counts.good, Tr::tr("%L1 passed").arg(counts.good));
    add(counts.undecided, Tr::tr("%L1 not decided").arg(counts.undecided));
    add(counts.unchecked + counts.unjudged, Tr::tr("still being checked"));
    return parts.join(", ");
}

} // namespace triptych
