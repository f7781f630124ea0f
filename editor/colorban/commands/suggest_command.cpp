#include "core/colorban/suggestions/suggest.h"
#include "core/colorban/suggestions/suggestion_words.h"
#include "core/colorban/suggestions/suggestions_text.h"
#include "core/text/file_io.h"
#include "core/text/paths.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"
#include "editor/colorban/commands/search_options.h"

#include <QJsonArray>

namespace triptych::colorban {
namespace {

/// A run with neither limit ends after this time. A small level has had all its variants rated long before.
constexpr std::chrono::seconds kUsualSuggestTime(30);

/// Returns the names in the order of `Want`.
QStringList wantNames() {
    return {"winnable", "harder", "easier", "start"};
}

/// Returns a request with the options, and no map yet.
Result<SuggestRequest> suggestOptionsOf(const cli::Request& request) {
    SuggestRequest wanted;
    if (request.has("want")) {
        const qsizetype want = wantNames().indexOf(request.value("want"));
        if (want < 0)
            return failure(
                Tr::tr("--want takes “winnable”, “harder”, “easier” or “start”, not “%1”.").arg(request.value("want")));
        wanted.want = static_cast<Want>(want);
    }
    const Result<> read =
        readWholeOption(request, "count", 1, SuggestRequest::kMostSuggestions, wanted.count).and_then([&] {
            return readSeededSearchOptions(request, wanted);
        });
    if (!wanted.timeLimit && !wanted.workLimit)
        wanted.timeLimit = kUsualSuggestTime;
    return read.map([&] { return wanted; });
}

/// These faults should not wait for the end of a long search.
Result<> checkSuggestFiles(const cli::Request& request, const OpenCollection& open) {
    if (open.maps.empty())
        return failure(Tr::tr("%1 holds no map.").arg(request.path));
    if (const Result<> place = checkPlaceOfOutput(request); !place)
        return failure(place.error());
    if (fileIdentity(request.output) == fileIdentity(request.path))
        return failure(Tr::tr("The suggestions would replace %1. Name another file for them.").arg(request.path));
    return {};
}

QJsonObject suggestionJson(const SuggestedMap& variant, const Suggestions& found) {
    const Suggestion& suggestion = variant.suggestion;
    QJsonArray cells;
    for (const QPoint cell : suggestion.cells)
        cells.append(QJsonArray{cell.x(), cell.y()});
    return {{"map", variant.map + 1},
            {"want", wantNames().at(static_cast<int>(found.want))},
            {"cells", cells},
            {"change", changeInWords(suggestion)},
            {"difficulty", suggestion.rating.difficulty.value_or(0)},
            {"estimate", suggestion.rating.isEstimate},
            {"was", found.original.difficulty ? QJsonValue(*found.original.difficulty) : QJsonValue()}};
}

/// Gives the map its share of the limits. The time that one map leaves over goes to those after it.
SuggestRequest requestForMap(const SuggestRequest& options, const OpenCollection& open, std::size_t nth,
                             JobClock::duration elapsed) {
    SuggestRequest request = suggestRequestFor(open.snapshot, open.maps[nth]);
    request.want = options.want;
    request.count = options.count;
    request.seed = options.seed;
    request.threads = options.threads;
    if (options.timeLimit)
        request.timeLimit = (*options.timeLimit - elapsed) / double(open.maps.size() - nth);
    if (options.workLimit)
        request.workLimit = *options.workLimit / open.maps.size();
    return request;
}

Result<cli::Answer> runSuggest(const cli::Request& request) {
    const JobClock::time_point began = JobClock::now();
    const Result<SuggestRequest> options = suggestOptionsOf(request);
    if (!options)
        return failure(options.error());
    const Result<OpenCollection> open = openCollection(request);
    if (const Result<> files = open.and_then([&](const auto& opened) { return checkSuggestFiles(request, opened); });
        !files)
        return failure(files.error());

    cli::Answer answer;
    QJsonArray list;
    std::vector<SuggestedMap> variants;
    QSet<QByteArray> levels;
    for (std::size_t nth = 0; nth < open->maps.size(); ++nth) {
        const int map = open->maps[nth];
        const auto say = [&](const QString& words) {
            answer.text += Tr::tr("map %1: %2").arg(map + 1).arg(words) + '\n';
        };
        const QString fault = open->snapshot.level(map).fault();
        Suggestions found =
            fault.isEmpty() ? suggest(requestForMap(*options, *open, nth, JobClock::now() - began)) : Suggestions();
        std::erase_if(found.best, [&](const Suggestion& suggestion) { return levels.contains(suggestion.key); });
        for (const Suggestion& suggestion : found.best) {
            levels.insert(suggestion.key);
            list.append(suggestionJson(variants.emplace_back(SuggestedMap{map, suggestion}), found));
            say(difficultyInWords(suggestion, found.original) + ": " + changeInWords(suggestion));
        }
        if (found.best.empty())
            say(fault.isEmpty() ? whyNoSuggestions(found) : fault);
        answer.yes = answer.yes && std::ssize(found.best) == options->count;
    }
    answer.json = {{"suggestions", list}};
    if (variants.empty()) {
        answer.note = Tr::tr("There are no suggestions, so %1 was not written.").arg(request.output);
        return answer;
    }
    if (!answer.yes)
        answer.note = Tr::tr("Fewer suggestions were found than were asked for.");
    return suggestionsText(open->snapshot, variants)
        .and_then([&](const Text& text) { return writeSource(request.output, {text}); })
        .map([&] { return answer; });
}

} // namespace

cli::Command suggestCommand() {
    const cli::Options options{
        {"want", "winnable|harder|easier|start",
         Tr::tr("What a change should do. The default is winnable for a map that cannot be won, else harder.")},
        {"count", "N", Tr::tr("How many suggestions for each map. The default is 10.")},
    };
    return {"suggest", Tr::tr("Write variants of a map that are winnable, harder or easier by one change."),
            collectionOptions() + options + seededSearchOptions(), runSuggest, cli::Operands::FileToOutput};
}

} // namespace triptych::colorban
