#pragma once

#include "core/project/survey.h"

namespace triptych {

/// Counts of what has been found in a level, a file, a folder or a whole project.
struct FindingCounts {
    int files = 0;
    int unchecked = 0; ///< Files.
    int levels = 0;
    int unjudged = 0;
    int good = 0;
    int undecided = 0;
    int doubtful = 0;
    int bad = 0;
    int errors = 0;
    int warnings = 0;

    void add(const FindingCounts& other);
    /// Returns whether there is anything that an author should look at.
    bool hasTrouble() const { return errors + warnings + doubtful + bad > 0; }
};

/// What is known so far of one file's problems and verdicts.
class FileFindings {
public:
    /// Knows nothing yet of this file. `generation` tells these findings from those of the file's other states.
    FileFindings(const ListedFile& file, int generation);

    int generation() const { return m_generation; }
    bool isChecked() const { return m_isChecked; }
    const std::vector<ListedProblem>& problems() const { return m_problems; }
    const QStringList& otherInputs() const { return m_otherInputs; }
    /// Returns the verdict on a titled level or, for -1, on a file with no titles. It is null until there is one.
    const LevelVerdict* verdict(int level) const;
    /// Returns the counts of one titled level or, for -1, of the whole file.
    FindingCounts counts(int level = -1) const;
    /// Returns the levels from `first` and before `end` that have no verdict yet, or one that this effort may change.
    /// It returns no more than can be judged in one turn.
    QList<int> levelsToJudge(Effort effort, int first, int end) const;

    void takeCheck(FileCheck check);
    void takeVerdict(int level, const LevelVerdict& verdict);
    /// Makes it due for another check, and keeps what it knows until then.
    void doubtCheck() { m_isChecked = m_verdicts.empty(); }

private:
    int m_generation;
    bool m_hasTitles;
    bool m_isChecked;
    std::vector<ListedProblem> m_problems;
    QStringList m_otherInputs;
    std::vector<std::optional<LevelVerdict>> m_verdicts;
    QHash<int, FindingCounts> m_problemsOfLevel;
    /// The whole file's counts, which are kept up to date because a folder's row adds them up at each repaint.
    FindingCounts m_counts;
};

} // namespace triptych
