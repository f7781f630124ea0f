#include "editor/shell/settings/desktop_theme.h"

#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QTimer>

namespace triptych {
namespace {

const QString kPortalPath = "/org/freedesktop/portal/desktop";
const QString kPortalInterface = "org.freedesktop.portal.Settings";
const QString kPortalGroup = "org.freedesktop.appearance";
const QString kPortalKey = "color-scheme";

} // namespace

DesktopTheme::DesktopTheme(Preferences& preferences, QDBusConnection bus, const QString& service)
    : QObject(&preferences), m_preferences(preferences) {
    // Qt finds the slot's types by their names, and does not know this one until it has been used.
    qRegisterMetaType<QDBusVariant>();
    bus.connect(service, kPortalPath, kPortalInterface, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall(service, kPortalPath, kPortalInterface, "Read");
    question << kPortalGroup << kPortalKey;
    connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this), &QDBusPendingCallWatcher::finished, this,
            [this](const QDBusPendingCallWatcher* call) {
                const QDBusPendingReply<QDBusVariant> reply = *call;
                takeSetting(kPortalGroup, kPortalKey, reply.isValid() ? reply.value() : QDBusVariant(0));
            });
}

void DesktopTheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group != kPortalGroup || key != kPortalKey)
        return;
    // The answer of Read is wrapped twice, and that of the signal once.
    const QVariant inner = value.variant();
    const uint scheme = (inner.canConvert<QDBusVariant>() ? inner.value<QDBusVariant>().variant() : inner).toUInt();
    const QString theme = scheme == 1 ? "dark" : scheme == 2 ? "light" : "";
    if (theme != m_preferences.value(kDesktopThemeKey).toString())
        m_preferences.setValue(kDesktopThemeKey, theme.isEmpty() ? QVariant() : theme);
}

void followDesktopTheme(Preferences& preferences) {
    constexpr std::chrono::milliseconds kAfterFirstFrame(100);
    QTimer::singleShot(kAfterFirstFrame, &preferences, [&preferences] {
        new DesktopTheme(preferences, QDBusConnection::sessionBus(), "org.freedesktop.portal.Desktop");
    });
}

} // namespace triptych
