#pragma once

#include "editor/bowling/render/renderer.h"

#include <QWidget>

class QLabel;
class QStackedLayout;

namespace triptych::bowling {

class GlSurface;

/// A widget that shows a Frame. It makes its context when it is first shown, and says so if there is no OpenGL.
/// The picture is a window of its own that takes no input, so mouse, keys and focus work as for any widget.
class GlPane : public QWidget {
    Q_OBJECT

public:
    GlPane();

    /// Asks for a new picture. None is drawn unless this is called, or the pane is uncovered.
    virtual void redraw();
    /// Shows these words in place of the picture, until they are empty.
    void setMessage(const QString& message);
    /// Draws the frame at once and returns its pixels, or a null image if there is no OpenGL.
    QImage picture();
    int framesDrawn() const { return m_framesDrawn; }

protected:
    virtual Frame frame() const = 0;
    virtual std::vector<Label> labels() const = 0;
    /// Returns whether the picture is changing fast, in which case a software driver draws it without smoothing.
    virtual bool isMoving() const = 0;

    void showEvent(QShowEvent* event) override;
    /// Returns a transparent label to paint on.
    Label blankLabel(const QRectF& place) const;
    /// Returns a label with this text, at `scale` times the size of the pane's font.
    Label textLabel(const QString& text, QPoint topLeft, const QColor& colour, double scale = 1) const;
    /// Returns a label with white text on a dark plate, near this pixel and wholly within the pane.
    Label plateLabel(const QString& text, QPointF pixel) const;

private:
    friend class GlSurface;

    void makeSurface();
    void showPage();

    QStackedLayout* m_pages;
    QLabel* m_notice;
    QString m_message;
    QString m_fault; ///< why the driver cannot draw
    GlSurface* m_surface = nullptr;
    bool m_probed = false;
    int m_framesDrawn = 0;
};

/// Returns the colour whose channels are these shares from 0 to 1.
QColor toColor(const Vec3& shares);

} // namespace triptych::bowling
