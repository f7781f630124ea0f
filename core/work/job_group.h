#pragma once

#include <atomic>
#include <memory>

namespace triptych {

/// The jobs of one tab, which pause and go on together. Copies stand for the same group, and a new group is visible.
class JobGroup {
public:
    bool isVisible() const { return *m_visible; }
    /// Tells the scheduler whether the user can see what these jobs work on.
    void setVisible(bool visible) const;

private:
    std::shared_ptr<std::atomic<bool>> m_visible = std::make_shared<std::atomic<bool>>(true);
};

} // namespace triptych
