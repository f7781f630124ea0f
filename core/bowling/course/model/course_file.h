#pragma once

#include "core/bowling/course/json/json_node.h"
#include "core/bowling/course/model/course.h"
#include "core/text/format.h"

namespace triptych::bowling {

/// Returns the kind of file, with the test that recognises it.
Format courseFormat();

/// A course with the places of its parts in its text. A problem's place is the number of a part.
struct CourseFile {
    struct PartSpans {
        Span whole;
        std::vector<Span> points;
    };

    Text text;
    Course course;
    std::vector<PartSpans> spans;
    Problems problems; ///< These are of the text alone.
    /// This is false if the text is no JSON, no course, of a newer version or past a limit. The course is then empty,
    /// and must not be written back.
    bool isReadable = false;

    /// Reads any text as a course. A value that is faulty gets its default, and a problem.
    static CourseFile parse(const Text& text);

    /// Returns the text of a part, or of one of its points if it has one of that number.
    Span spanOf(int part, int point = -1) const;
    /// Returns the part whose text is at `offset`.
    std::optional<int> partAt(qsizetype offset) const;
};

/// These read a part or a point from its own JSON, as parse() does, but with no problems.
Part partFrom(const QByteArray& json);
PathPoint pointFrom(const QByteArray& json, PartKind kind);

} // namespace triptych::bowling
