#pragma once

#include <QString>
#include <functional>
#include <optional>

namespace triptych {

/// An exception that ended a piece of work. Triptych throws none for bad input, so it is a lack of memory or a bug.
struct Fault {
    bool isOutOfMemory = false;
    /// What the exception said of itself, for the log. It is empty for a lack of memory.
    QString detail;

    /// Returns a sentence for the user.
    QString message() const;
};

/// Describes the exception that is being handled, if there is one.
Fault currentFault();

/// Calls `work`, and gives the fault that ended it, if any. All exceptions stop here.
template <typename Work>
[[nodiscard]] std::optional<Fault> guarded(Work&& work) {
    try {
        std::forward<Work>(work)();
        return std::nullopt;
    } catch (...) {
        return currentFault();
    }
}

/// Names the function that saves what can be saved after a fault, and tells the user.
void setFaultHandler(std::function<void(const Fault&)> handler);
/// Hands a fault to that function, on the main thread only. With no handler, as in a test, it ends the program.
void reportFault(const Fault& fault);

} // namespace triptych
