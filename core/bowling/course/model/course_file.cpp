#include "core/bowling/course/model/course_file.h"

#include "core/bowling/course/model/option_text.h"
#include "core/bowling/course/model/options.h"
#include "core/bowling/course/model/terrain_text.h"
#include "core/bowling/syntax/scanner.h"
#include "core/text/tr.h"

#include <cmath>

namespace triptych::bowling {
namespace {

Likeness likeCourse(const QString& name, const Text& text) {
    const QByteArray start = text.slice({0, std::min<qsizetype>(text.size(), 1024)}).trimmed();
    const bool nameFits = name.endsWith(".course", Qt::CaseInsensitive);
    if (start.startsWith('{') && (nameFits || start.contains('"' + QByteArray(kCourseFormatName) + '"')))
        return Likeness::Certain;
    return nameFits ? Likeness::ByName : Likeness::No;
}

Span openingOf(const JsonNode& node) {
    return {node.span.begin, node.span.begin + 1};
}

class CourseReader {
public:
    explicit CourseReader(const QByteArray& bytes) : m_bytes(bytes) {}

    Problems& problems() { return m_problems; }

    template <typename Owner>
    void readOptions(const Options<Owner>& options, const JsonNode& object, Owner& owner) {
        for (const Option<Owner>& option : options) {
            const JsonNode* member = object.member(option.key);
            if (!member && option.type == OptionSpec::Type::Place)
                add("missing-key", Tr::tr("This needs “%1”. Add it.").arg(option.key), openingOf(object));
            if (!member)
                continue;
            if (const Result<OptionValue> value = readOption(option, *member))
                option.set(owner, *value);
            else
                add("bad-value", value.error(), member->span);
        }
    }

    PathPoint point(const JsonNode& node, PartKind kind) {
        PathPoint point{.spelling = {node.span.in(m_bytes).toByteArray()}};
        readOptions(pointOptionsOf(kind), node, point);
        return point;
    }

    Part part(const JsonNode& node, int number) {
        m_part = number;
        Part part = Part::standard(kindOf(node));
        part.spelling.json = node.span.in(m_bytes).toByteArray();
        readOptions(optionsOf(part.kind), node, part);
        if (part.hasPoints())
            readPoints(node, part);
        if (part.terrain) {
            Problems found;
            part.terrain = readTerrain(node, found);
            for (Problem& problem : found) {
                problem.place.item = number;
                report(m_problems, std::move(problem));
            }
        }
        return part;
    }

private:
    void add(const char* code, const QString& message, Span span) {
        report(m_problems, error(code, message, span, {m_part}));
    }

    PartKind kindOf(const JsonNode& node) {
        const JsonNode* word = node.member("kind");
        QStringList words;
        for (int kind = 0; kind < static_cast<int>(PartKind::Unknown); ++kind)
            words << wordOf(static_cast<PartKind>(kind));
        if (word && words.contains(word->string))
            return static_cast<PartKind>(words.indexOf(word->string));
        add("unknown-kind", Tr::tr("A part needs a “kind”, which is one of: %1.").arg(words.join(", ")),
            word ? word->span : openingOf(node));
        return PartKind::Unknown;
    }

    void readPoints(const JsonNode& node, Part& part) {
        const JsonNode* points = node.member("points");
        if (points && points->type == JsonNode::Type::Array) {
            for (const JsonNode& item : points->children)
                part.points.push_back(point(item, part.kind));
        }
        const int least = part.kind == PartKind::Track ? 2 : 3;
        if (std::ssize(part.points) < least)
            add("too-few-points", Tr::tr("This part needs a list of “points” with at least %1 in it.").arg(least),
                points ? points->span : openingOf(node));
    }

    const QByteArray& m_bytes;
    Problems m_problems;
    int m_part = -1;
};

/// Returns what rules out reading the course at all.
std::optional<Problem> faultOfWhole(const JsonNode& root) {
    const JsonNode* format = root.member("format");
    const JsonNode* version = root.member("version");
    const JsonNode* parts = root.member("parts");
    if (!format || format->string != kCourseFormatName)
        return error("not-a-course", Tr::tr("A course starts with {\"format\": \"%1\".").arg(kCourseFormatName),
                     format ? format->span : openingOf(root));
    if (!version || version->type != JsonNode::Type::Number || version->number < 1 ||
        version->number != std::round(version->number))
        return error("bad-value", Tr::tr("A course needs a “version”, such as 1."),
                     version ? version->span : openingOf(root));
    if (version->number > kCourseVersion)
        return error("newer-version", Tr::tr("This course was made by a newer Triptych. Update Triptych to use it."),
                     version->span);
    if (!parts || parts->type != JsonNode::Type::Array)
        return error("bad-value", Tr::tr("A course needs a list of “parts”, in square brackets."),
                     parts ? parts->span : openingOf(root));
    if (std::ssize(parts->children) > kMostParts)
        return pastLimit(error("too-many-parts", Tr::tr("A course may have %L1 parts at most.").arg(kMostParts),
                               openingOf(parts->children[kMostParts])));
    for (const JsonNode& part : parts->children) {
        if (const JsonNode* points = part.member("points"); points && std::ssize(points->children) > kMostPoints)
            return pastLimit(error("too-many-points", Tr::tr("A part may have %L1 points at most.").arg(kMostPoints),
                                   points->children[kMostPoints].span));
    }
    return std::nullopt;
}

} // namespace

Format courseFormat() {
    return {"course", Tr::tr("almostBowling course"), {"*.course"}, likeCourse, kMostCourseBytes, true};
}

CourseFile CourseFile::parse(const Text& text) {
    CourseFile file{text};
    if (text.size() > kMostCourseBytes) {
        file.problems = {pastLimit(
            error("too-large", Tr::tr("A course may be %1 MiB long at most.").arg(kMostCourseBytes >> 20), {}))};
        return file;
    }
    const QByteArray bytes = text.bytes();
    const tl::expected<JsonNode, Problem> root = JsonNode::parse(bytes);
    if (const std::optional<Problem> fault = root ? faultOfWhole(*root) : root.error()) {
        file.problems = {*fault};
        return file;
    }
    CourseReader reader(bytes);
    reader.readOptions(courseOptions(), *root, file.course);
    for (const JsonNode& node : root->member("parts")->children) {
        const Part& part = file.course.parts.emplace_back(reader.part(node, file.course.partCount()));
        PartSpans& spans = file.spans.emplace_back(PartSpans{node.span});
        for (size_t point = 0; point < part.points.size(); ++point)
            spans.points.push_back(node.member("points")->children[point].span);
    }
    file.problems = std::move(reader.problems());
    file.isReadable = true;
    return file;
}

Span CourseFile::spanOf(int part, int point) const {
    if (part < 0 || part >= std::ssize(spans))
        return {};
    return point >= 0 && point < std::ssize(spans[part].points) ? spans[part].points[point] : spans[part].whole;
}

std::optional<int> CourseFile::partAt(qsizetype offset) const {
    const auto found = std::ranges::find_if(spans, [&](const PartSpans& part) { return part.whole.contains(offset); });
    return found == spans.end() ? std::nullopt : std::optional(static_cast<int>(found - spans.begin()));
}

Part partFrom(const QByteArray& json) {
    return CourseReader(json).part(JsonNode::ofValid(json), -1);
}

PathPoint pointFrom(const QByteArray& json, PartKind kind) {
    return CourseReader(json).point(JsonNode::ofValid(json), kind);
}

} // namespace triptych::bowling
