#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace triptych::colorban::solver {

/// An array of records, each of `stride` values, that grows in chunks. A vector would stop to copy hundreds of
/// megabytes, too long for a cancel to wait, and need room for both copies.
template <typename T>
class ChunkedArray {
public:
    explicit ChunkedArray(std::size_t stride = 1) : m_stride(stride) {}

    /// Adds a record, and returns its first value for the caller to fill. References to other records stay valid.
    T& append() {
        if (m_size % kChunk == 0)
            m_chunks.push_back(std::make_unique_for_overwrite<T[]>(kChunk * m_stride));
        return (*this)[m_size++];
    }

    T& operator[](std::uint32_t index) { return m_chunks[index / kChunk][index % kChunk * m_stride]; }
    const T& operator[](std::uint32_t index) const { return m_chunks[index / kChunk][index % kChunk * m_stride]; }
    std::uint32_t size() const { return m_size; }
    std::size_t bytes() const { return m_chunks.size() * kChunk * m_stride * sizeof(T); }

private:
    /// A chunk of this many records is cheap for a small search, and is allocated seldom enough for a large one.
    static constexpr std::uint32_t kChunk = 1024;

    std::size_t m_stride;
    std::uint32_t m_size = 0;
    std::vector<std::unique_ptr<T[]>> m_chunks;
};

} // namespace triptych::colorban::solver
