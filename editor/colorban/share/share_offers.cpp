#include "editor/colorban/share/share_offers.h"

#include "core/text/tr.h"
#include "editor/colorban/render/map_image.h"
#include "editor/colorban/share/collection_zip.h"
#include "editor/colorban/share/move_animation.h"
#include "editor/colorban/share/web_page.h"
#include "editor/render/zip_export.h"

#include <numeric>

namespace triptych::colorban {
namespace {

ShareOffer webPageOffer(const MapsToShare& current) {
    const Collection& collection = current.snapshot.collection();
    MapsToShare all = current;
    all.maps.resize(collection.size());
    std::iota(all.maps.begin(), all.maps.end(), 0);
    ShareOffer offer{webPageFormat(), {Tr::tr("All levels")}};
    if (all.maps.size() > 1 && !current.maps.empty())
        offer.subjects << Tr::tr("Only level %1").arg(current.maps.front() + 1);
    offer.prepare = [all, current](const ShareChoices& choices, const QString& path) {
        return prepareWebPage(choices.subject == 0 ? all : current, choices.withSolutions, path,
                              choices.animation.stop);
    };
    offer.hasSolutions =
        std::ranges::any_of(all.maps, [&](int index) { return !all.snapshot.playpaths(index).empty(); });
    return offer;
}

ShareOffer animationOffer(const MapsToShare& current, const std::vector<Move>& played) {
    ShareOffer offer{gifFormat(), {Tr::tr("The solution")}};
    if (!played.empty())
        offer.subjects.prepend(Tr::tr("The moves just played"));
    offer.prepare = [current, played](const ShareChoices& choices, const QString& path) {
        return prepareMoveAnimation(current, choices.subject == 0 ? played : std::vector<Move>(), choices.animation,
                                    path);
    };
    return offer;
}

} // namespace

ShareOffers shareOffers(const MapsToShare& current, const LevelFile& file, const std::vector<Move>& played) {
    ShareOffers offers;
    if (current.snapshot.collection().size() > 0)
        offers.push_back(webPageOffer(current));
    offers.push_back({.format = zipFormat(), .prepare = [current, file](const ShareChoices&, const QString& path) {
                          return prepareCollectionZip(current, file, path);
                      }});
    if (current.maps.empty())
        return offers;
    for (ShareOffer& offer : offers) {
        offer.picture = [current, index = current.maps.front()](QSize size) {
            return renderBoard(current.snapshot.level(index).board, current.lookOf(index), size).value_or(QImage());
        };
    }
    offers.push_back(animationOffer(current, played));
    return offers;
}

} // namespace triptych::colorban
