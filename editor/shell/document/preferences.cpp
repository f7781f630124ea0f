#include "editor/shell/document/preferences.h"

namespace triptych {

void Preferences::setValue(const QString& key, const QVariant& value) {
    if (m_settings.value(key) == value)
        return;
    if (value.isNull())
        m_settings.remove(key);
    else
        m_settings.setValue(key, value);
    emit changed(key);
}

} // namespace triptych
