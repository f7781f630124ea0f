#include "core/text/exporter.h"

#include "core/text/file_io.h"

namespace triptych {

OutputFormat pngFormat() {
    return {"png", "PNG", {"png"}, OutputFormat::Kind::Picture};
}

PreparedExport prepareCopy(const Source& source, const QString& path) {
    return {[source, path] { return writeSource(path, source); }};
}

} // namespace triptych
