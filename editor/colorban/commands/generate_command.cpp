#include "core/colorban/generator/bred_level.h"
#include "core/colorban/generator/generated_text.h"
#include "core/colorban/generator/generator.h"
#include "core/colorban/generator/selection.h"
#include "core/text/file_io.h"
#include "core/text/limits.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"
#include "editor/colorban/commands/search_options.h"

#include <QFileInfo>
#include <QJsonArray>

namespace triptych::colorban {
namespace {

/// Returns the file that knows the games: the one that --rules names, else an empty one at OUT's place.
Result<CollectionSnapshot> sourceOfGames(cli::Request request) {
    request.path = request.has("rules") ? request.pathValue("rules") : request.output;
    if (request.has("rules")) {
        const Result<Source> source = readSource(request.path);
        if (!source)
            return failure(source.error());
        request.source = *source;
    }
    return openCollection(request).map([](const OpenCollection& open) { return open.snapshot; });
}

Result<> readShape(const cli::Request& request, GenerateRequest& wanted) {
    const Result<std::optional<QSize>> size = request.size();
    if (!size || std::max(size->value_or(QSize()).width(), size->value_or(QSize()).height()) > limits::kGridSide)
        return failure(
            Tr::tr("--size takes a width and a height in cells, up to %1, such as 9x9.").arg(limits::kGridSide));
    wanted.size = size->value_or(wanted.size);

    const QStringList symmetries{"none", "mirror", "turn"};
    const qsizetype symmetry = request.has("symmetry") ? symmetries.indexOf(request.value("symmetry")) : 0;
    if (symmetry < 0)
        return failure(Tr::tr("--symmetry takes “none”, “mirror” or “turn”, not “%1”.").arg(request.value("symmetry")));
    wanted.symmetry = static_cast<Symmetry>(symmetry);
    return {};
}

Result<GenerateRequest> generateRequestOf(const cli::Request& request, const Game& game) {
    GenerateRequest wanted{game};
    const Result<> read =
        readShape(request, wanted)
            .and_then([&] { return readWholeOption(request, "boxes", 1, GenerateRequest::kMostBoxes, wanted.boxes); })
            .and_then([&] { return readWholeOption(request, "colours", 1, kColours, wanted.colours); })
            .and_then([&] { return readWholeOption(request, "count", 1, GenerateRequest::kMostLevels, wanted.count); })
            .and_then([&] { return readNumberOption(request, "difficulty", 100, wanted.difficulty); })
            .and_then([&] { return readSeededSearchOptions(request, wanted); });
    if (!request.has("boxes"))
        wanted.boxes = std::max(wanted.boxes, wanted.colours);
    return read.and_then([&] { return checkRequest(wanted); }).map([&] { return wanted; });
}

cli::Answer answerFor(const std::vector<GeneratedLevel>& levels, const GenerateRequest& wanted) {
    cli::Answer answer{.yes = std::ssize(levels) == wanted.count};
    QJsonArray maps;
    for (const GeneratedLevel& level : levels) {
        const QSize size = level.board.cells.size();
        maps.append(QJsonObject{{"map", maps.size() + 1},
                                {"size", QJsonArray{size.width(), size.height()}},
                                {"difficulty", level.difficulty},
                                {"moves", level.counts.moves},
                                {"interactions", level.counts.interactions},
                                {"changes", level.counts.changes}});
        answer.text += Tr::tr("map %1: %2 × %3, difficulty %4, %5")
                           .arg(maps.size())
                           .arg(size.width())
                           .arg(size.height())
                           .arg(qRound(level.difficulty))
                           .arg(Tr::tr("%n run(s)", nullptr, level.runs())) +
                       '\n';
    }
    answer.json = {{"maps", maps}};
    if (!answer.yes)
        answer.note = Tr::tr("Only %1 of %2 levels were found. Allow more time, or a larger size.")
                          .arg(levels.size())
                          .arg(wanted.count);
    else if (wanted.difficulty &&
             generator::distanceFrom(wanted.difficulty, levels.back()) > generator::kDifficultyTolerance)
        answer.note = Tr::tr("Not all levels have the difficulty that was asked for. These are the nearest.");
    return answer;
}

Result<cli::Answer> runGenerate(const cli::Request& request) {
    const Result<CollectionSnapshot> source = sourceOfGames(request);
    if (!source)
        return failure(source.error());
    const QString key = request.has("game")    ? request.value("game")
                        : request.has("rules") ? source->albumKey()
                                               : "sokoban";
    const std::optional<Album> album = source->catalogue().album(key);
    const Result<GenerateRequest> wanted =
        source->catalogue().game(album ? album->gameKey : key).and_then([&](const Game& game) {
            return generateRequestOf(request, game);
        });
    if (!wanted)
        return failure(wanted.error());
    // These faults should not wait for the end of a long search.
    if (const Result<> place = checkPlaceOfOutput(request); !place)
        return failure(place.error());
    if (QFileInfo(request.output).suffix().toLower() == "slc")
        return failure(Tr::tr("An SLC file cannot hold solutions. Generate a .sok file, and convert that."));
    if (request.has("rules") && fileIdentity(request.output) == fileIdentity(request.pathValue("rules")))
        return failure(Tr::tr("The new levels would replace %1. Name another file for them.").arg(request.output));

    const std::vector<GeneratedLevel> levels = generateLevels(*wanted);
    cli::Answer answer = answerFor(levels, *wanted);
    if (levels.empty())
        return answer;
    return generatedText(levels, *source, key)
        .and_then([&](const Text& text) { return writeSource(request.output, {text}); })
        .map([&] { return answer; });
}

} // namespace

cli::Command generateCommand() {
    const cli::Options options{
        {"game", "KEY", Tr::tr("Make levels for this album or game. The default is sokoban.")},
        {"rules", "FILE", Tr::tr("Take the game from this collection, which may define its own.")},
        {"root", "DIR", Tr::tr("Colorban's data folder: the one that holds “def”.")},
        {"size", "WxH", Tr::tr("The largest size, with the walls. The default is 9x9.")},
        {"boxes", "N", Tr::tr("How many boxes. The default is 4.")},
        {"colours", "N", Tr::tr("How many colours of box. The default is the fewest that show the game's rules.")},
        {"difficulty", "D", Tr::tr("Aim at this difficulty, from 0 to 100. Without it, the harder the better.")},
        {"symmetry", "none|mirror|turn", Tr::tr("Make the walls symmetric.")},
        {"count", "N", Tr::tr("How many levels. The default is 10.")},
    };
    return {"generate", Tr::tr("Make a collection of new levels."), options + seededSearchOptions(), runGenerate,
            cli::Operands::Output};
}

} // namespace triptych::colorban
