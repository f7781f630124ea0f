#include "core/bowling/level_set/scene_list.h"

#include "core/bowling/syntax/false_spaces.h"
#include "core/text/limits.h"
#include "core/text/lines.h"
#include "core/text/tr.h"

#include <QHash>

namespace triptych::bowling {
namespace {

constexpr std::array<QByteArrayView, 2> kListKeywords{"numscenes", "scene"};

QByteArray spellSceneName(const QString& name) {
    return name.toUtf8().simplified().replace(' ', '_');
}

Edit addSceneCount(const SceneList& list, qsizetype count) {
    return {Span::at(0), "numscenes " + QByteArray::number(count) + list.text.lineEndNear(0)};
}

} // namespace

SceneList SceneList::parse(const Text& text) {
    SceneList list{text};
    const QByteArray bytes = text.bytes();
    Scanner scanner(bytes, kListKeywords);
    for (int faults = 0; !scanner.atEnd() && faults < limits::kProblemsOfAKind;) {
        const Span word = scanner.word();
        if (word.in(bytes) == "numscenes" && !list.count && list.lines.empty()) {
            list.count = scanner.number();
        } else if (word.in(bytes) != "scene") {
            const Span rest = scanner.skipJunk();
            list.problems.push_back(unexpectedWords({word.begin, rest.isEmpty() ? word.end : rest.end}, bytes));
            ++faults;
        } else if (const ScannedValue name = scanner.fileName(); name.isValid()) {
            list.lines.push_back({QString::fromUtf8(name.span.in(bytes)), name.span, {word.begin, name.span.end}});
        } else {
            list.problems.push_back(problemWith(name, "scene", bytes));
            ++faults;
        }
    }
    if (list.count) {
        append(list.problems, checkCount(*list.count, "numscenes", bytes, std::ssize(list.lines)));
    } else {
        list.problems.push_back(
            error("missing-keyword", Tr::tr("A scene list starts with numscenes. Add it."), {}, {},
                  {Fix::of(Tr::tr("Add numscenes"), {addSceneCount(list, std::ssize(list.lines))})}));
    }
    list.problems = withFalseSpacesNamed(std::move(list.problems), text);
    return list;
}

QStringList SceneList::names() const {
    QStringList all;
    for (const Line& line : lines)
        all << line.name;
    return all;
}

Edits changeSceneList(const SceneList& list, const QStringList& names) {
    if (!list.count && list.lines.empty())
        return {{Span::at(0), writeSceneList(names)}};
    const QByteArray bytes = list.text.bytes();
    const auto blanksBeforeLine = [&](const SceneList::Line& line) {
        return Span{trimmedRight(bytes, {0, line.span.begin}).end, line.span.begin};
    };
    // A name that only moves keeps its bytes, be they a space or not UTF-8.
    QHash<QString, Span> listed;
    for (const SceneList::Line& line : list.lines)
        listed.insert(line.name, line.nameSpan);
    const auto spelling = [&](const QString& name) {
        return listed.contains(name) ? list.text.slice(listed[name]) : spellSceneName(name);
    };
    Edits edits;
    if (!list.count)
        edits.push_back(addSceneCount(list, names.size()));
    else if (names.size() != std::ssize(list.lines))
        edits.push_back({list.count->span, (list.count->span.isEmpty() ? " " : "") + QByteArray::number(names.size())});

    for (qsizetype index = 0; index < std::ssize(list.lines); ++index) {
        const SceneList::Line& line = list.lines[index];
        if (index >= names.size())
            edits.push_back({{blanksBeforeLine(line).begin, line.span.end}, {}});
        else if (names[index] != line.name)
            edits.push_back({line.nameSpan, spelling(names[index])});
    }
    QByteArray gap = list.lines.empty() ? QByteArray() : list.text.slice(blanksBeforeLine(list.lines.back()));
    if (gap.isEmpty())
        gap = list.text.lineEndNear(0);
    const qsizetype end = list.lines.empty() ? list.count->span.end : list.lines.back().span.end;
    for (qsizetype index = std::ssize(list.lines); index < names.size(); ++index)
        edits.push_back({Span::at(end), gap + "scene " + spelling(names[index])});
    return edits;
}

QByteArray writeSceneList(const QStringList& names) {
    QByteArray bytes = "numscenes " + QByteArray::number(names.size()) + '\n';
    for (const QString& name : names)
        bytes += "scene " + spellSceneName(name) + '\n';
    return bytes;
}

} // namespace triptych::bowling
