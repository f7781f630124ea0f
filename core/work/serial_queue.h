#pragma once

#include <QtGlobal>
#include <functional>
#include <memory>

namespace triptych {

/// Runs steps in the background, one at a time and in the order given, as writes to one file need. None is dropped.
class SerialQueue {
public:
    SerialQueue();
    ~SerialQueue() { finish(); }
    Q_DISABLE_COPY_MOVE(SerialQueue)

    /// Adds a step, which must not throw.
    void add(std::function<void()> step);
    /// Returns when all steps are done. It does those that have not begun itself, so it needs no other thread.
    void finish();

private:
    struct Steps;

    std::shared_ptr<Steps> m_steps;
};

} // namespace triptych
