#include "editor/commands/conversion.h"

#include "core/text/tr.h"

#include <QJsonArray>

namespace triptych::cli {

Result<Answer> finishConversion(const Request& request, const QStringList& losses,
                                const std::function<Result<>()>& write) {
    const QJsonArray lost = QJsonArray::fromStringList(losses);
    if (!losses.isEmpty() && !request.has("lossy")) {
        const QString why =
            Tr::tr("%1 cannot hold: %2. Give --lossy to go on without.").arg(request.target(), losses.join("; "));
        return Answer{{{"error", why}, {"lost", lost}}, why + '\n', false};
    }
    return write().map([&] {
        return Answer{{{"output", request.output}, {"lost", lost}},
                      losses.isEmpty() ? QString() : Tr::tr("Left out: %1.").arg(losses.join("; ")) + '\n'};
    });
}

} // namespace triptych::cli
