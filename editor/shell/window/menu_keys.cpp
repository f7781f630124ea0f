#include "editor/shell/window/menu_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace triptych {
namespace {

class MenuKeys : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || !qobject_cast<QMenu*>(QApplication::activePopupWidget()))
            return false;
        const Qt::KeyboardModifiers held = static_cast<QKeyEvent*>(event)->modifiers();
        if (held.testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
            return false;
        event->accept();
        return true;
    }
};

} // namespace

void keepPlainKeysInMenus(QObject* owner) {
    qApp->installEventFilter(new MenuKeys(owner));
}

} // namespace triptych
