#pragma once

#include "core/project/references.h"
#include "core/text/problem.h"

#include <memory>
#include <stop_token>

namespace triptych {

/// What a game's judge makes of one level, in short.
struct LevelVerdict {
    enum class Grade { None, Good, Undecided, Doubtful, Bad };

    Grade grade = Grade::None; ///< None for a file that has no judge, such as a mesh.
    QString words;             ///< A few words, such as "Can be won".
    bool isFinal = false;      ///< More effort would not change it.

    bool operator==(const LevelVerdict&) const = default;
};

/// How hard a judge tries. A quick one is run unasked on every level of a folder, and a thorough one by Check All.
enum class Effort { Quick, Thorough };

/// One file as the project panel needs it. A game derives from this for each of its formats. It is a snapshot, and
/// safe on any thread. Its constructor runs for every file of a folder, so all that is slow is left to the members.
class ProjectFile {
public:
    virtual ~ProjectFile() = default;

    /// Returns the titles of the levels that the file holds. A file that is one level, or none, has no titles.
    virtual QStringList titles() const { return {}; }
    /// Returns the places where it names other files.
    virtual References references() const { return {}; }
    /// Returns its problems. If it has titles, the item of a problem's place is the index of its level.
    virtual Problems check(const std::stop_token& stop) const = 0;
    /// Returns the files that it does not name, but that bear on its problems or verdicts. Ask after `check`.
    virtual QStringList otherInputs() const { return {}; }
    /// Returns bytes that differ whenever the verdict on this level might, by which that is remembered between runs. If
    /// they are empty, it is not remembered.
    virtual QByteArray verdictKey(int /*level*/) const { return {}; }
    /// Judges the level with this index among the titles, or for -1 the file itself, if it has no titles. The work is
    /// limited by a count, so that the answer repeats.
    virtual LevelVerdict judge(int /*level*/, Effort /*effort*/, const std::stop_token& /*stop*/) const { return {}; }
};

using ProjectFileReader = std::shared_ptr<const ProjectFile> (*)(const LevelFile& file);

/// Is the reader of a class whose constructor takes the file.
template <typename FileClass>
std::shared_ptr<const ProjectFile> readProjectFile(const LevelFile& file) {
    return std::make_shared<const FileClass>(file);
}

} // namespace triptych
