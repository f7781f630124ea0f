#include "editor/ultrapool/commands/table_request.h"

#include "core/text/tr.h"
#include "core/ultrapool/config/config.h"
#include "core/ultrapool/table/format_checks.h"
#include "core/work/machine.h"

namespace triptych::ultrapool {

Result<SharedTable> tableWithinLimit(const cli::Request& request) {
    SharedTable table = parseTable(request.source.text);
    if (table->size().isEmpty() && !table->drawnSize.isEmpty())
        return failure(checkFormat(table).front().message);
    return table;
}

Result<Constants> constantsOf(const cli::Request& request) {
    return request.tunableValues(tuning().tunables()).map([](const physics::TunableValues& values) {
        return tuning().constants(values);
    });
}

cli::Options selfPlayOptions() {
    return {{"strength", "NAME", Tr::tr("How well the computer plays: beginner, good or expert.")},
            cli::seedOption(),
            cli::threadsOption(),
            cli::timeLimitOption(),
            cli::physicsOption()};
}

Result<SelfPlay> selfPlayOf(const cli::Request& request, double standardSeconds) {
    const Result<Constants> constants = constantsOf(request);
    const Result<int> seed = request.wholeNumber("seed", 1, 0, std::numeric_limits<int>::max());
    const Result<int> threads = request.wholeNumber("threads", coreCount(), 1, 256);
    const Result<double> seconds = request.number("time-limit", standardSeconds, 0, kLongestSeconds);
    if (const Result<> usable = allOf(constants, seed, threads, seconds); !usable)
        return failure(usable.error());
    const QString wanted = request.has("strength") ? request.value("strength") : keyOf(SelfPlay().strength);
    const auto* strength = std::ranges::find(kStrengths, wanted, [](Strength each) { return keyOf(each); });
    if (strength == kStrengths.end())
        return failure(Tr::tr("--strength must be beginner, good or expert."));
    const SharedConfig config = configBeside({}, request.path);
    return SelfPlay{.constants = *constants,
                    .playerLimit = config ? config->playerCount() : kMostPlayers,
                    .strength = *strength,
                    .seed = static_cast<quint32>(*seed),
                    .threads = *threads,
                    .deadline = QDeadlineTimer(qRound64(*seconds * 1000))};
}

} // namespace triptych::ultrapool
