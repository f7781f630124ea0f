#pragma once

#include <QObject>
#include <QSettings>

namespace triptych {

/// The user's settings, with a signal that tells the other tabs of a change.
class Preferences : public QObject {
    Q_OBJECT

public:
    QVariant value(const QString& key, const QVariant& standard = {}) const { return m_settings.value(key, standard); }
    /// Stores the value, or removes the setting if the value is null.
    void setValue(const QString& key, const QVariant& value);

signals:
    void changed(const QString& key);

private:
    QSettings m_settings;
};

} // namespace triptych
