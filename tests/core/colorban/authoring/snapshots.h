#pragma once

#include "core/colorban/authoring/own_definitions.h"
#include "core/colorban/checks/checks.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban::fixtures {

inline CollectionSnapshot snapshotOf(const QByteArray& text, const QString& path = {}) {
    return CollectionSnapshot(parsed(text), path);
}

/// The change must not have been refused.
inline CollectionSnapshot after(const CollectionSnapshot& snapshot, const Result<Edits>& edits) {
    if (!edits)
        qFatal("Refused: %s", qUtf8Printable(edits.error()));
    return snapshot.with(snapshot.collection().edited(*edits));
}

inline Site siteOf(const CollectionSnapshot& snapshot, int map = 0) {
    return {map, snapshot.level(map).album};
}

inline QByteArray bytesOf(const CollectionSnapshot& snapshot) {
    return snapshot.collection().text().bytes();
}

inline QStringList problemsOf(const CollectionSnapshot& snapshot) {
    return test::codes(check(snapshot));
}

} // namespace triptych::colorban::fixtures
