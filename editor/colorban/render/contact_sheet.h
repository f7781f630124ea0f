#pragma once

#include "editor/colorban/render/look.h"

namespace triptych::colorban {

/// A PDF holds at most this many levels, which are 200 pages.
inline constexpr int kMostLevelsInPdf = 2400;

/// Draws the levels side by side in one picture, each with its number and title. It fails if its job is cancelled.
Result<QImage> renderContactSheet(const CollectionSnapshot& snapshot, const std::vector<int>& indexes,
                                  const ImageSource& imageSource);

/// Returns a PDF of the levels, twelve to a page, under the collection's title and author. It fails if its job
/// is cancelled.
Result<QByteArray> contactSheetPdf(const CollectionSnapshot& snapshot, const std::vector<int>& indexes,
                                   const ImageSource& imageSource);

/// Returns a PDF whose one page is the picture, at 96 pixels to the inch.
Result<QByteArray> picturePdf(const QImage& picture);

} // namespace triptych::colorban
