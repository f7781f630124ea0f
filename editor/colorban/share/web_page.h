#pragma once

#include "core/text/exporter.h"
#include "editor/colorban/share/maps_to_share.h"

#include <stop_token>

namespace triptych::colorban {

/// Returns the format of the web page.
OutputFormat webPageFormat();

/// Returns an export that writes one HTML file, which plays the maps and asks the network for nothing.
Result<PreparedExport> prepareWebPage(const MapsToShare& shared, bool withSolutions, const QString& path,
                                      const std::stop_token& stop = {});

} // namespace triptych::colorban
