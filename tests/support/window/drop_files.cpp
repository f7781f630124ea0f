#include "tests/support/window/drop_files.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace triptych::test {

void dropFiles(QWidget* widget, QPoint point, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    // Older Qt takes only whole pixels here, and newer Qt warns of them.
    using Place = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
    QDragEnterEvent enter(Place(point), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(widget, &enter);
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(widget, &release);
    QCoreApplication::processEvents();
}

} // namespace triptych::test
