#include "editor/colorban/dress/dress_rows.h"

#include "core/colorban/authoring/dress_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {

std::vector<DressSection> sectionsOf(const Dress& dress, const Board& board, bool ofMap) {
    using namespace dress_field;
    DressSection general{Tr::tr("Dress"),
                         true,
                         {{"credits.title", Tr::tr("Title")},
                          {kSkin, Tr::tr("Skin")},
                          {"chosen", Tr::tr("Chosen")},
                          {"skip", Tr::tr("Skipped")},
                          {"tile.width", Tr::tr("Tile width")},
                          {"tile.height", Tr::tr("Tile height")},
                          {kBoardImage, Tr::tr("Board image")},
                          {kBoardColour, Tr::tr("Board colour")},
                          {kPageImage, Tr::tr("Page image")},
                          {kPageColour, Tr::tr("Page colour")},
                          {"rules", Tr::tr("Rules")},
                          {"objective", Tr::tr("Objective")},
                          {"story", Tr::tr("Story")}}};
    if (ofMap)
        general.rows.insert(general.rows.begin() + 2, {kParentField, Tr::tr("Parent")});

    DressSection used{Tr::tr("Images on this map"), true};
    DressSection unused{Tr::tr("Other images")};
    DressSection names{Tr::tr("Names")};
    const QMap<QString, Picture> pictures = dress.picturesOf(board);
    for (int index = 0; index < kBreeds; ++index) {
        const Breed breed = Breed::fromIndex(index);
        (pictures.contains(breed.name()) ? used : unused)
            .rows.push_back({kImagePrefix + breed.name(), breedLabel(breed), breed});
        names.rows.push_back({"hname_table." + breed.name(), breedLabel(breed), breed});
    }
    std::ranges::stable_partition(
        names.rows, [&](const DressRow& row) { return pictures.contains(row.breed.value_or(kBlackWall).name()); });

    DressSection others{Tr::tr("Credits and other fields")};
    for (const QString& field : dress.fields.keys()) {
        const QString subject = field.section('.', 1);
        if (const std::optional<PlacedBreed> piece = isImageField(field) ? PlacedBreed::named(subject) : std::nullopt) {
            const QString label =
                Tr::tr("%1 at %2, %3").arg(breedLabel(piece->breed)).arg(piece->cell.x()).arg(piece->cell.y());
            (pictures.contains(subject) ? used : unused).rows.push_back({field, label, piece->breed, piece->cell});
        } else if (!Breed::named(subject) && std::ranges::count(general.rows, field, &DressRow::field) == 0) {
            others.rows.push_back({field, field});
        }
    }
    for (const char* credit : {"credits.author", "credits.license"}) {
        if (!dress.fields.contains(credit))
            others.rows.push_back({credit, credit});
    }
    return {used, general, unused, names, others};
}

} // namespace triptych::colorban
