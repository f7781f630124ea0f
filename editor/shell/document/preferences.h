#pragma once

#include <QObject>
#include <QSettings>

namespace triptych {

/// The user's settings, with news of a change for the other tabs.
class Preferences : public QObject {
    Q_OBJECT

public:
    QVariant value(const QString& key, const QVariant& standard = {}) const { return m_settings.value(key, standard); }
    /// A null value takes the setting away.
    void setValue(const QString& key, const QVariant& value);

signals:
    void changed(const QString& key);

private:
    QSettings m_settings;
};

} // namespace triptych
