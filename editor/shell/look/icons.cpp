#include "editor/shell/look/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace triptych {
namespace {

/// Takes its colour when it is painted, so that a change of theme needs no new icons.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString path, std::optional<Tone> tone) : m_path(std::move(path)), m_tone(tone) {}

    QIconEngine* clone() const override { return new TintedIcon(m_path, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QByteArray color = colorFor(mode).name().toLatin1();
        const QString key = QString("%1 %2x%3 ").arg(m_path).arg(size.width()).arg(size.height()) + color;
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result))
            return result;
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer renderer(file.readAll().replace("currentColor", color));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QColor colorFor(QIcon::Mode mode) const {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        return m_tone ? themeColor(*m_tone) : palette.color(QPalette::Text);
    }

    QString m_path;
    std::optional<Tone> m_tone;
};

} // namespace

QIcon icon(const QString& name, std::optional<Tone> tone) {
    if (name.isEmpty())
        return {};
    const QString path = ":/icons/" + name + ".svg";
    Q_ASSERT_X(QFile::exists(path), "icon", qPrintable(name));
    return QIcon(new TintedIcon(path, tone));
}

} // namespace triptych
