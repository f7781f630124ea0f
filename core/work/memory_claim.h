#pragma once

#include <QtGlobal>
#include <memory>

namespace triptych {

struct JobState;

/// A search's part of the memory that all jobs share. It belongs to the job whose thread makes it, and is given back
/// when it is destroyed. One thread at a time may use it.
class MemoryClaim {
public:
    MemoryClaim();
    ~MemoryClaim();
    Q_DISABLE_COPY_MOVE(MemoryClaim)

    /// Says how much the search holds. False means that there is not that much to spare, and that the search must free
    /// some or give up. On the command line only the user's own limit counts, so there the answer is always true.
    [[nodiscard]] bool resize(std::size_t bytes);

private:
    std::shared_ptr<JobState> m_job;
    std::size_t m_bytes = 0;
};

} // namespace triptych
