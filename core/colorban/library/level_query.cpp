#include "core/colorban/library/level_query.h"

#include <QCollator>
#include <numeric>

namespace triptych::colorban {
namespace {

std::optional<int> movesOf(const LevelFacts& facts) {
    return facts.fewestMoves ? std::optional(facts.fewestMoves->moves) : std::nullopt;
}

std::optional<int> pushesOf(const LevelFacts& facts) {
    return facts.fewestPushes ? std::optional(facts.fewestPushes->pushes) : std::nullopt;
}

bool hasWords(const Collection& collection, int index, const LevelQuery& query) {
    const Map& map = collection.map(index);
    const auto byAuthor = [&](const QString& text) {
        return text.isEmpty() || authorOf(collection, index).contains(text, Qt::CaseInsensitive);
    };
    const auto hasWord = [&](const QString& word) {
        return word.toInt() == index + 1 || map.title.contains(word, Qt::CaseInsensitive) ||
               map.key.contains(word, Qt::CaseInsensitive) || byAuthor(word);
    };
    return std::ranges::all_of(query.words, hasWord) && map.title.contains(query.filter.title, Qt::CaseInsensitive) &&
           byAuthor(query.filter.author);
}

bool hasFigures(const LevelFacts& facts, const LevelFilter& filter) {
    return (!filter.solved || *filter.solved == facts.fewestMoves.has_value()) &&
           filter.width.admit(facts.size.width()) && filter.height.admit(facts.size.height()) &&
           filter.boxes.admit(facts.boxes) && filter.moves.admit(movesOf(facts)) &&
           filter.pushes.admit(pushesOf(facts));
}

std::optional<int> figureOf(const LevelFacts& facts, SortKey key) {
    switch (key) {
    case SortKey::Size: return facts.size.width() * facts.size.height();
    case SortKey::Boxes: return facts.boxes;
    case SortKey::Solved: return facts.fewestMoves ? 0 : 1;
    case SortKey::Moves: return movesOf(facts);
    default: return pushesOf(facts);
    }
}

/// Sorts the maps by the optional that `valueOf` gives for each, which it asks for once.
template <typename ValueOf>
void sortByValue(std::vector<int>& maps, bool descending, const ValueOf& valueOf) {
    std::vector<std::pair<decltype(valueOf(0)), int>> entries;
    entries.reserve(maps.size());
    for (const int index : maps)
        entries.emplace_back(valueOf(index), index);
    std::ranges::stable_sort(entries, [&](const auto& one, const auto& other) {
        if (!one.first || !other.first)
            return one.first && !other.first;
        return descending ? *other.first < *one.first : *one.first < *other.first;
    });
    std::ranges::transform(entries, maps.begin(), [](const auto& entry) { return entry.second; });
}

void sortByText(std::vector<int>& maps, const Collection& collection, const LevelQuery& query) {
    // The C locale has no collation that knows numbers.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    sortByValue(maps, query.descending, [&](int index) {
        const QString text =
            query.sortKey == SortKey::Title ? collection.map(index).title : authorOf(collection, index);
        return text.isEmpty() ? std::nullopt : std::optional(collator.sortKey(text));
    });
}

} // namespace

bool Bounds::admit(std::optional<int> figure) const {
    return figure ? *figure >= least && (most == 0 || *figure <= most) : *this == Bounds();
}

QString authorOf(const Collection& collection, int index) {
    const QString own = collection.map(index).credit("author");
    return own.isEmpty() ? collection.credit("author") : own;
}

std::vector<int> listLevels(const Collection& collection, const Survey& survey, const LevelQuery& query) {
    const bool isFiltered = query.filter != LevelFilter();
    std::vector<int> maps;
    for (int index = 0; index < collection.size(); ++index) {
        const LevelFacts* facts = isFiltered ? survey.factsAt(collection, index) : nullptr;
        if (hasWords(collection, index, query) && (!facts || hasFigures(*facts, query.filter)))
            maps.push_back(index);
    }
    if (query.sortKey == SortKey::Title || query.sortKey == SortKey::Author) {
        sortByText(maps, collection, query);
    } else if (query.sortKey != SortKey::FileOrder) {
        sortByValue(maps, query.descending, [&](int index) {
            const LevelFacts* facts = survey.factsAt(collection, index);
            return facts ? figureOf(*facts, query.sortKey) : std::nullopt;
        });
    } else if (query.descending) {
        std::ranges::reverse(maps);
    }
    return maps;
}

std::vector<int> orderOfList(const std::vector<int>& listed, int count) {
    std::vector<int> places = listed;
    std::ranges::sort(places);
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (size_t row = 0; row < listed.size(); ++row)
        order[places[row]] = listed[row];
    return order;
}

} // namespace triptych::colorban
