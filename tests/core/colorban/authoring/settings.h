#pragma once

#include "core/colorban/authoring/own_definitions.h"
#include "core/colorban/checks/checks.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban::fixtures {

inline Setting settingOf(const QByteArray& text, const QString& path = {}) {
    return Setting(parsed(text), path);
}

/// The change must not have been refused.
inline Setting after(const Setting& setting, const Result<Edits>& edits) {
    if (!edits)
        qFatal("Refused: %s", qUtf8Printable(edits.error()));
    return setting.with(setting.collection().edited(*edits));
}

inline Site siteOf(const Setting& setting, int map = 0) {
    return {map, setting.level(map).album};
}

inline QByteArray bytesOf(const Setting& setting) {
    return setting.collection().text().bytes();
}

inline QStringList problemsOf(const Setting& setting) {
    return test::codes(check(setting));
}

} // namespace triptych::colorban::fixtures
