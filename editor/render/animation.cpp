#include "editor/render/animation.h"

#include "core/share/limits.h"
#include "core/text/tr.h"
#include "core/work/in_job.h"
#include "editor/render/gif_writer.h"
#include "editor/render/shared_file.h"

#include <QPainter>

namespace triptych {
namespace {

constexpr qsizetype kPaletteSamples = 8;
constexpr int kFirstHold = 60;
constexpr int kLastHold = 160;
/// It shows where a level's picture is transparent.
constexpr QColor kBackdrop(0x14, 0x16, 0x1c);

Result<QImage> opaqueFrame(const Animation& animation, qsizetype frame) {
    return animation.draw(frame).map([&](const QImage& drawn) {
        if (!drawn.hasAlphaChannel())
            return drawn.convertToFormat(QImage::Format_RGB32);
        QImage opaque(animation.size, QImage::Format_RGB32);
        opaque.fill(kBackdrop);
        QPainter(&opaque).drawImage(0, 0, drawn);
        return opaque;
    });
}

Result<GifPalette> paletteOf(const Animation& animation) {
    std::vector<QImage> samples;
    for (qsizetype nth = 0; nth < kPaletteSamples; ++nth) {
        const Result<QImage> sample = opaqueFrame(animation, nth * (animation.frames - 1) / (kPaletteSamples - 1));
        if (!sample)
            return failure(sample.error());
        samples.push_back(*sample);
    }
    return GifPalette(samples);
}

} // namespace

QSize AnimationOptions::sizeFor(QSizeF shape, QSize standard) const {
    if (size && !trimsToLevel)
        return *size;
    return shape.scaled(size.value_or(standard), Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
}

OutputFormat gifFormat() {
    return {"gif", Tr::tr("Animation"), {"gif"}, OutputFormat::Kind::Picture};
}

Result<> checkAnimation(QSize size, qsizetype frames) {
    if (std::max(size.width(), size.height()) > limits::kAnimationSide)
        return failure(Tr::tr("An animation may have at most %1 pixels to a side.").arg(limits::kAnimationSide));
    if (frames > limits::kAnimationFrames)
        return failure(
            Tr::tr("An animation may have at most %L1 frames. Choose a higher speed.").arg(limits::kAnimationFrames));
    return {};
}

Result<PreparedExport> prepareGif(const Animation& animation, const QString& path, const std::stop_token& stop) {
    Result<GifPalette> palette =
        checkAnimation(animation.size, animation.frames).and_then([&] { return paletteOf(animation); });
    if (!palette)
        return failure(palette.error());
    GifWriter writer(animation.size, std::move(*palette));
    // Delays are whole hundredths. Rounding the times, and not the delays, keeps the speed right.
    const auto startOf = [&](qsizetype frame) {
        return qRound(static_cast<double>(frame) * animation.frameSeconds * 100) + (frame > 0 ? kFirstHold : 0) +
               (frame == animation.frames ? kLastHold : 0);
    };
    for (qsizetype frame = 0; frame < animation.frames; ++frame) {
        const Result<QImage> picture = stop.stop_requested() ? failure({}) : opaqueFrame(animation, frame);
        if (!picture)
            return failure(picture.error());
        writer.add(*picture, startOf(frame + 1) - startOf(frame));
        reportProgress(static_cast<double>(frame), static_cast<double>(animation.frames));
        checkpoint();
    }
    const QSize size = animation.size;
    const double seconds = startOf(animation.frames) / 100.0;
    const QString measures =
        Tr::tr("%1 × %2 pixels, %L3 s").arg(size.width()).arg(size.height()).arg(seconds, 0, 'f', 1);
    PreparedExport prepared = prepareSharedFile(writer.finish(), {animation.subject, measures}, path);
    prepared.facts["width"] = size.width();
    prepared.facts["height"] = size.height();
    prepared.facts["seconds"] = seconds;
    return prepared;
}

} // namespace triptych
