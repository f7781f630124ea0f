#include "editor/render/gif_writer.h"

#include <array>
#include <gif_lib.h>
#include <span>

namespace triptych {
namespace {

constexpr int kLongestDelay = 0xFFFF;

int appendBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

/// Writing into memory can fail only for a lack of it.
void expectSuccess(int status) {
    if (status == GIF_ERROR)
        throw std::bad_alloc();
}

} // namespace

GifWriter::GifWriter(QSize size, GifPalette palette)
    : m_size(size), m_palette(std::move(palette)), m_file(EGifOpen(&m_bytes, appendBytes, nullptr)),
      m_shown(static_cast<size_t>(size.width()) * size.height(), GifPalette::kUnchanged) {
    expectSuccess(m_file ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, 256> colours{};
    std::ranges::transform(m_palette.colours(), colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<uchar>(qRed(colour)), static_cast<uchar>(qGreen(colour)),
                            static_cast<uchar>(qBlue(colour))};
    });
    const ColorMapObject map{colours.size(), 8, false, colours.data()};
    EGifSetGifVersion(m_file, true);
    expectSuccess(EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, &map));
    // This block, which Netscape brought in, makes the animation repeat for ever.
    const std::array<uchar, 3> forEver{1, 0, 0};
    expectSuccess(EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE));
    expectSuccess(EGifPutExtensionBlock(m_file, 11, "NETSCAPE2.0"));
    expectSuccess(EGifPutExtensionBlock(m_file, forEver.size(), forEver.data()));
    expectSuccess(EGifPutExtensionTrailer(m_file));
}

GifWriter::~GifWriter() {
    if (m_file)
        EGifCloseFile(m_file, nullptr);
}

QRect GifWriter::changedArea(const std::vector<uchar>& indexes) const {
    QRect area;
    const size_t width = m_size.width();
    for (int y = 0; y < m_size.height(); ++y) {
        const auto now = std::span(indexes).subspan(y * width, width);
        const auto before = std::span(m_shown).subspan(y * width, width);
        if (std::equal(now.begin(), now.end(), before.begin()))
            continue;
        const auto left = std::mismatch(now.begin(), now.end(), before.begin()).first - now.begin();
        const auto end = now.rend() - std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first;
        area |= QRect(static_cast<int>(left), y, static_cast<int>(end - left), 1);
    }
    return area;
}

void GifWriter::add(const QImage& picture, int hundredths) {
    std::vector<uchar> indexes = m_palette.indexesOf(picture);
    if (const QRect area = changedArea(indexes); !area.isEmpty()) {
        writePatch();
        m_patch = {area};
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                const size_t at = static_cast<size_t>(y) * m_size.width() + x;
                m_patch.indexes.push_back(indexes[at] == m_shown[at] ? GifPalette::kUnchanged : indexes[at]);
            }
        }
        m_shown = std::move(indexes);
    }
    m_patch.hundredths = std::min(m_patch.hundredths + hundredths, kLongestDelay);
}

void GifWriter::writePatch() {
    const QRect area = m_patch.area;
    if (area.isEmpty())
        return;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, m_patch.hundredths, GifPalette::kUnchanged};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    expectSuccess(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    expectSuccess(EGifPutImageDesc(m_file, area.x(), area.y(), area.width(), area.height(), false, nullptr));
    expectSuccess(EGifPutLine(m_file, m_patch.indexes.data(), static_cast<int>(m_patch.indexes.size())));
}

QByteArray GifWriter::finish() {
    writePatch();
    expectSuccess(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    return m_bytes;
}

} // namespace triptych
