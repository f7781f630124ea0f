#pragma once

#include <QElapsedTimer>
#include <QTest>

namespace triptych::test {

/// Waits until what `read` returns has stayed the same for a dozen frames, and returns false if it never does. This is
/// how a test shows that something has stopped.
template <typename Read>
bool comesToRest(const Read& read) {
    constexpr int kQuietMilliseconds = 200;
    constexpr int kPatienceMilliseconds = 20'000;
    auto last = read();
    QElapsedTimer sinceChange;
    sinceChange.start();
    return QTest::qWaitFor(
        [&] {
            if (auto value = read(); value != last) {
                last = std::move(value);
                sinceChange.restart();
            }
            return sinceChange.hasExpired(kQuietMilliseconds);
        },
        kPatienceMilliseconds);
}

} // namespace triptych::test
