#include "editor/shell/look/theme.h"

#include "editor/shell/look/icons.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace triptych {
namespace {

/// Fusion, with flat bars and tabs. A style sheet could do the same, but slows the start and every repaint.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element == CE_ToolBar)
            painter->fillRect(option->rect, option->palette.window());
        else if (element == CE_TabBarTabShape)
            drawTab(*option, *painter);
        else
            QProxyStyle::drawControl(element, option, painter, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_PanelButtonTool)
            drawToolButton(*option, *painter);
        else if (element == PE_IndicatorTabClose)
            drawTabClose(*option, *painter);
        else if (element == PE_FrameFocusRect && qobject_cast<const QAbstractButton*>(widget))
            drawFocus(*option, *painter);
        else if (element != PE_FrameTabBarBase && element != PE_IndicatorDockWidgetResizeHandle &&
                 element != PE_FrameStatusBarItem)
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's outline is a shade of the window's colour, which a dark theme swallows.
        if (element == PE_IndicatorCheckBox)
            drawOutline(option->rect, *painter, QPen(option->palette.placeholderText(), 1));
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, returned);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        if (which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton || which == SP_LineEditClearButton)
            return icon("close", Tone::Quiet);
        // Each bar asks for this at the start, and Qt's own picture would load every image plugin.
        if (which == SP_ToolBarHorizontalExtensionButton || which == SP_ToolBarVerticalExtensionButton)
            return icon("more");
        return which == SP_TitleBarNormalButton ? icon("float", Tone::Quiet)
                                                : QProxyStyle::standardIcon(which, option, widget);
    }

private:
    static void drawOutline(QRect rect, QPainter& painter, const QPen& pen) {
        const double inset = pen.widthF() / 2;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), 2, 2);
        painter.restore();
    }

    static void drawFocus(const QStyleOption& option, QPainter& painter) {
        if (option.state & State_KeyboardFocusChange)
            drawOutline(option.rect, painter, QPen(themeColor(Tone::Accent), 2));
    }

    static void drawTabClose(const QStyleOption& option, QPainter& painter) {
        if (option.state & State_Raised)
            drawToolButton(option, painter);
        icon("close", Tone::Quiet).paint(&painter, option.rect.adjusted(2, 2, -2, -2));
    }

    static void drawTab(const QStyleOption& option, QPainter& painter) {
        if (option.state & (State_Selected | State_MouseOver))
            painter.fillRect(option.rect,
                             option.state & State_Selected ? option.palette.base() : option.palette.button());
        if (option.state & State_Selected)
            painter.fillRect(option.rect.adjusted(0, option.rect.height() - 2, 0, 0), option.palette.highlight());
    }

    static void drawToolButton(const QStyleOption& option, QPainter& painter) {
        const bool on = option.state & (State_On | State_Sunken);
        QColor fill = on ? option.palette.highlight().color() : option.palette.text().color();
        fill.setAlpha(on ? 70 : 22);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(on ? QPen(option.palette.highlight(), 1) : QPen(Qt::NoPen));
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.restore();
    }
};

QPalette paletteOf(Theme theme) {
    const auto pick = [theme](QRgb light, QRgb dark) { return QColor(theme == Theme::Light ? light : dark); };
    QPalette palette(pick(0xfafbfc, 0x3a3f48), pick(0xeef0f3, 0x2b2f36));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1f2530, 0xe3e6eb));
        palette.setColor(QPalette::Disabled, role, pick(0xa0a6b0, 0x6f7681));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x202329));
    palette.setColor(QPalette::AlternateBase, pick(0xf5f6f8, 0x262a30));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x3a3f48));
    palette.setColor(QPalette::Mid, pick(0xc9ced6, 0x484e58));
    palette.setColor(QPalette::PlaceholderText, pick(0x677080, 0x98a1ae));
    palette.setColor(QPalette::Highlight, pick(0x2470d6, 0x3f82de));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x1c62c0, 0x78b0ff));
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    // Its first call must come before the palette is replaced.
    systemTheme();
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
}

Theme currentTheme() {
    return QApplication::palette().window().color().lightness() < 128 ? Theme::Dark : Theme::Light;
}

Theme systemTheme() {
    static const Theme atStart = currentTheme();
    return atStart;
}

QColor themeColor(Tone tone) {
    const auto pick = [](QRgb light, QRgb dark) { return QColor(currentTheme() == Theme::Light ? light : dark); };
    switch (tone) {
    case Tone::Error: return pick(0xc62f2f, 0xff7b72);
    case Tone::Warning: return pick(0xa56400, 0xf0b849);
    case Tone::Good: return pick(0x1c7d45, 0x6bd492);
    case Tone::Accent: return pick(0x2470d6, 0x6aa8ff);
    case Tone::Quiet: return pick(0x677080, 0x98a1ae);
    case Tone::Keyword: return pick(0x8239b8, 0xd0a2ff);
    case Tone::Number: return pick(0x0b6f8a, 0x68d0e8);
    case Tone::Name: return pick(0xa3491a, 0xffab70);
    case Tone::Backdrop: return pick(0xd9dde3, 0x17191d);
    }
    Q_UNREACHABLE();
}

} // namespace triptych
