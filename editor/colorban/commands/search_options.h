#pragma once

#include "editor/commands/option.h"
#include "editor/commands/request.h"

#include <limits>

/// What `generate` and `suggest` share: each runs a long seeded search, and then writes a new collection.
namespace triptych::colorban {

/// Returns --seed, --threads, --time-limit and --work-limit.
cli::Options seededSearchOptions();

/// Reads the whole number of an option into `value`, which stays as it is if the option is not given.
template <typename Number>
Result<> readWholeOption(const cli::Request& request, const QString& option, int least, int greatest, Number& value) {
    if (!request.has(option))
        return {};
    return request.wholeNumber(option, 0, least, greatest).map([&](int given) { value = static_cast<Number>(given); });
}

/// Does the same for any number from 0 up.
template <typename Number>
Result<> readNumberOption(const cli::Request& request, const QString& option, double greatest,
                          std::optional<Number>& value) {
    if (!request.has(option))
        return {};
    return request.number(option, 0, 0, greatest).map([&](double given) { value = static_cast<Number>(given); });
}

/// Reads those of seededSearchOptions() that are given into a GenerateRequest or a SuggestRequest.
template <typename Wanted>
Result<> readSeededSearchOptions(const cli::Request& request, Wanted& wanted) {
    return readWholeOption(request, "seed", 0, std::numeric_limits<int>::max(), wanted.seed)
        .and_then([&] { return readWholeOption(request, "threads", 0, 256, wanted.threads); })
        .and_then([&] { return readNumberOption(request, "time-limit", 1e7, wanted.timeLimit); })
        .and_then([&] { return readNumberOption(request, "work-limit", 1e15, wanted.workLimit); });
}

/// Fails if OUT is a folder, or its folder is missing. That fault should not wait for the end of the search.
Result<> checkPlaceOfOutput(const cli::Request& request);

} // namespace triptych::colorban
