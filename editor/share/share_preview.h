#pragma once

#include <QBuffer>
#include <QImage>
#include <QMovie>
#include <QWidget>

namespace triptych {

/// Shows a picture or plays a GIF, as large as fits but never enlarged.
class SharePreview : public QWidget {
    Q_OBJECT

public:
    SharePreview();

    /// Shows the picture, or nothing if it is null.
    void showPicture(const QImage& picture);
    /// Plays the bytes of a GIF, again and again.
    void play(const QByteArray& gif);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
    QBuffer m_gif;
    std::unique_ptr<QMovie> m_movie;
};

} // namespace triptych
