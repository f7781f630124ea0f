#include "core/project/file_findings.h"

namespace triptych {
namespace {

void countVerdict(FindingCounts& counts, const std::optional<LevelVerdict>& verdict, int by) {
    using enum LevelVerdict::Grade;
    const LevelVerdict::Grade grade = verdict ? verdict->grade : None;
    counts.unjudged += verdict ? 0 : by;
    counts.levels += verdict && grade == None ? 0 : by;
    counts.good += grade == Good ? by : 0;
    counts.undecided += grade == Undecided ? by : 0;
    counts.doubtful += grade == Doubtful ? by : 0;
    counts.bad += grade == Bad ? by : 0;
}

} // namespace

void FindingCounts::add(const FindingCounts& other) {
    for (int FindingCounts::* count :
         {&FindingCounts::files, &FindingCounts::unchecked, &FindingCounts::levels, &FindingCounts::unjudged,
          &FindingCounts::good, &FindingCounts::undecided, &FindingCounts::doubtful, &FindingCounts::bad,
          &FindingCounts::errors, &FindingCounts::warnings})
        this->*count += other.*count;
}

FileFindings::FileFindings(const ListedFile& file, int generation)
    : m_generation(generation), m_hasTitles(!file.titles.isEmpty()), m_isChecked(file.format < 0),
      m_verdicts(file.verdictCount()), m_counts{.files = 1} {
    countVerdict(m_counts, std::nullopt, file.verdictCount());
}

const LevelVerdict* FileFindings::verdict(int level) const {
    const int index = m_hasTitles ? level : 0;
    if (index < 0 || index >= std::ssize(m_verdicts))
        return nullptr;
    const std::optional<LevelVerdict>& known = m_verdicts[index];
    return known ? &*known : nullptr;
}

FindingCounts FileFindings::counts(int level) const {
    FindingCounts counts = level < 0 ? m_counts : m_problemsOfLevel.value(level);
    if (level >= 0 && level < std::ssize(m_verdicts))
        countVerdict(counts, m_verdicts[level], 1);
    counts.unchecked = m_isChecked ? 0 : 1;
    return counts;
}

QList<int> FileFindings::levelsToJudge(Effort effort, int first, int end) const {
    constexpr int kLevelsInATurn = 40;
    QList<int> levels;
    if (effort == Effort::Quick && m_counts.unjudged == 0)
        return levels;
    for (int index = std::max(first, 0);
         index < std::min<qsizetype>(end, std::ssize(m_verdicts)) && levels.size() < kLevelsInATurn; ++index) {
        if (const std::optional<LevelVerdict>& known = m_verdicts[index];
            !known || (effort == Effort::Thorough && !known->isFinal))
            levels << (m_hasTitles ? index : -1);
    }
    return levels;
}

void FileFindings::takeCheck(FileCheck check) {
    m_isChecked = true;
    m_problems = std::move(check.problems);
    m_otherInputs = std::move(check.otherInputs);
    m_problemsOfLevel.clear();
    m_counts.errors = m_counts.warnings = 0;
    for (const auto& [problem, line] : m_problems) {
        int FindingCounts::* count =
            problem.severity == Severity::Error ? &FindingCounts::errors : &FindingCounts::warnings;
        ++(m_counts.*count);
        if (m_hasTitles)
            ++(m_problemsOfLevel[problem.place.item].*count);
    }
}

void FileFindings::takeVerdict(int level, const LevelVerdict& verdict) {
    std::optional<LevelVerdict>& known = m_verdicts.at(std::max(level, 0));
    countVerdict(m_counts, known, -1);
    known = verdict;
    countVerdict(m_counts, known, 1);
}

} // namespace triptych
