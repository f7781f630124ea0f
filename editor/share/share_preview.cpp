#include "editor/share/share_preview.h"

#include "editor/shell/look/theme.h"

#include <QPainter>

namespace triptych {

SharePreview::SharePreview() {
    setObjectName("share.preview");
    setAccessibleName(tr("Preview"));
    setMinimumSize(420, 315);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SharePreview::showPicture(const QImage& picture) {
    m_movie.reset();
    m_picture = picture;
    update();
}

void SharePreview::play(const QByteArray& gif) {
    m_movie.reset();
    m_gif.close();
    m_gif.setData(gif);
    m_movie = std::make_unique<QMovie>(&m_gif, "gif");
    connect(m_movie.get(), &QMovie::frameChanged, this, [this] {
        m_picture = m_movie->currentImage();
        update();
    });
    m_movie->start();
}

void SharePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColor(Tone::Backdrop));
    QRect place({}, m_picture.size().scaled(m_picture.size().boundedTo(size()), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, m_picture);
}

} // namespace triptych
