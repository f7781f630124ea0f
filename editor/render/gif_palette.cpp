#include "editor/render/gif_palette.h"

#include <algorithm>
#include <array>
#include <cmath>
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
    double level(size_t channel) const { return parts[channel] / count; }
    QRgb mean() const { return qRgb(qRound(level(0)), qRound(level(1)), qRound(level(2))); }
};

std::span<const QRgb> pixelsOf(const QImage& picture) {
    return {reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / sizeof(QRgb)};
}

/// Some of the pictures' shades, which are to share one colour of the palette.
struct ShadeGroup {
    std::span<ColourSum> shades;
    ColourSum total;
    /// How far the shades lie from their mean, for each channel.
    std::array<double, 3> errors{};

    /// A shade counts by the root of its area, so that a small ball gets its share beside a large cloth.
    explicit ShadeGroup(std::span<ColourSum> members) : shades(members) {
        for (const ColourSum& shade : shades)
            total.add(shade.mean(), std::sqrt(shade.count));
        for (const ColourSum& shade : shades) {
            for (size_t channel = 0; channel < errors.size(); ++channel)
                errors[channel] += std::sqrt(shade.count) * std::pow(shade.level(channel) - total.level(channel), 2);
        }
    }
    double worstError() const { return std::ranges::max(errors); }
};

/// Halves the group that fits its shades worst, until the palette is full. Giflib's own way has only five bits to a
/// channel, and cuts along channels in which the colours do not differ.
std::vector<ShadeGroup> groupsOf(std::span<ColourSum> shades) {
    std::vector<ShadeGroup> groups{ShadeGroup(shades)};
    while (groups.size() < GifPalette::kUnchanged) {
        ShadeGroup& worst = *std::ranges::max_element(groups, {}, &ShadeGroup::worstError);
        const auto channel = static_cast<size_t>(std::ranges::max_element(worst.errors) - worst.errors.begin());
        const auto isLow = [&](const ColourSum& shade) { return shade.level(channel) < worst.total.level(channel); };
        const std::span<ColourSum> all = worst.shades;
        const auto low = static_cast<size_t>(std::partition(all.begin(), all.end(), isLow) - all.begin());
        if (low == 0 || low == all.size())
            break;
        worst = ShadeGroup(all.first(low));
        groups.emplace_back(all.subspan(low));
    }
    return groups;
}

} // namespace

GifPalette::GifPalette(const std::vector<QImage>& samples) : m_known(kShades, kUnchanged) {
    std::vector<ColourSum> shades(kShades);
    for (const QImage& sample : samples) {
        for (const QRgb pixel : pixelsOf(sample))
            shades[shadeOf(pixel)].add(pixel, 1);
    }
    std::erase_if(shades, [](const ColourSum& shade) { return shade.count == 0; });
    for (const ShadeGroup& group : groupsOf(shades))
        m_colours.push_back(group.total.mean());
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
