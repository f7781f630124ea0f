#include "editor/render/gif_palette.h"

#include <array>
#include <cmath>
#include <gif_lib.h>
#include <mutex>
#include <span>

namespace triptych {
namespace {

constexpr size_t kShades = 1U << 18U;

size_t shadeOf(QRgb colour) {
    return (colour >> 6U & 0x3F000U) | (colour >> 4U & 0xFC0U) | (colour >> 2U & 0x3FU);
}

/// Pixels of about one colour.
struct ColourSum {
    std::array<double, 3> parts{};
    double count = 0;

    void add(QRgb colour, double weight) {
        parts = {parts[0] + qRed(colour) * weight, parts[1] + qGreen(colour) * weight,
                 parts[2] + qBlue(colour) * weight};
        count += weight;
    }
    QRgb mean() const { return qRgb(qRound(parts[0] / count), qRound(parts[1] / count), qRound(parts[2] / count)); }
};

std::span<const QRgb> pixelsOf(const QImage& picture) {
    return {reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / sizeof(QRgb)};
}

/// Has giflib sort the colours into groups by median cut. A colour counts by the root of its area, so that a small
/// ball gets its share beside a large cloth.
std::vector<ColourSum> groupsOf(const std::vector<ColourSum>& shades) {
    std::array<std::vector<GifByteType>, 3> channels;
    std::vector<const ColourSum*> owners;
    for (const ColourSum& shade : shades) {
        const auto votes = static_cast<size_t>(std::sqrt(shade.count));
        const QRgb colour = shade.mean();
        channels[0].insert(channels[0].end(), votes, qRed(colour));
        channels[1].insert(channels[1].end(), votes, qGreen(colour));
        channels[2].insert(channels[2].end(), votes, qBlue(colour));
        owners.insert(owners.end(), votes, &shade);
    }
    std::vector<GifByteType> groupOf(owners.size());
    std::array<GifColorType, 256> coarse{};
    int count = GifPalette::kUnchanged;
    {
        // The function keeps its state in a global variable.
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        if (GifQuantizeBuffer(owners.size(), 1, &count, channels[0].data(), channels[1].data(), channels[2].data(),
                              groupOf.data(), coarse.data()) == GIF_ERROR)
            throw std::bad_alloc();
    }
    // Its own colours have five bits to a channel, so the groups' means are taken in their place.
    std::vector<ColourSum> groups(GifPalette::kUnchanged);
    for (size_t vote = 0; vote < owners.size(); ++vote)
        groups[groupOf[vote]].add(owners[vote]->mean(), std::sqrt(owners[vote]->count));
    return groups;
}

} // namespace

GifPalette::GifPalette(const std::vector<QImage>& samples) : m_known(kShades, kUnchanged) {
    const auto isUnused = [](const ColourSum& sum) { return sum.count == 0; };
    std::vector<ColourSum> shades(kShades);
    for (const QImage& sample : samples) {
        for (const QRgb pixel : pixelsOf(sample))
            shades[shadeOf(pixel)].add(pixel, 1);
    }
    std::erase_if(shades, isUnused);
    std::vector<ColourSum> groups = shades.size() <= kUnchanged ? shades : groupsOf(shades);
    std::erase_if(groups, isUnused);
    std::ranges::transform(groups, std::back_inserter(m_colours), &ColourSum::mean);
}

uchar GifPalette::nearest(QRgb colour) const {
    const auto distance = [colour](QRgb other) {
        const int red = qRed(colour) - qRed(other);
        const int green = qGreen(colour) - qGreen(other);
        const int blue = qBlue(colour) - qBlue(other);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    };
    return static_cast<uchar>(std::ranges::min_element(m_colours, {}, distance) - m_colours.begin());
}

std::vector<uchar> GifPalette::indexesOf(const QImage& picture) {
    std::vector<uchar> indexes(pixelsOf(picture).size());
    std::ranges::transform(pixelsOf(picture), indexes.begin(), [this](QRgb pixel) {
        uchar& known = m_known[shadeOf(pixel)];
        if (known == kUnchanged)
            known = nearest(pixel);
        return known;
    });
    return indexes;
}

} // namespace triptych
