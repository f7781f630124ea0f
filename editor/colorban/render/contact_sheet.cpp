#include "editor/colorban/render/contact_sheet.h"

#include "core/text/limits.h"
#include "core/text/tr.h"
#include "core/work/current_stop.h"
#include "core/work/in_job.h"
#include "editor/colorban/render/map_image.h"
#include "editor/render/image_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <cmath>

namespace triptych::colorban {
namespace {

// These are pixels of a picture, or 96ths of an inch on paper.
constexpr QSize kSheetPicture(240, 180);
constexpr int kSheetGap = 12;
constexpr int kSheetCaption = 22;
constexpr int kPageHeading = 44;
constexpr int kPdfResolution = 96;

constexpr int kPageColumns = 3;
constexpr int kPageRows = 4;
/// Paper gets this many pixels of a level for each of those above.
constexpr int kPrintSharpness = 3;

void writeLine(QPainter& painter, const QRect& rect, Qt::Alignment alignment, const QString& text, int pixels) {
    QFont font;
    font.setPixelSize(pixels);
    painter.setFont(font);
    painter.drawText(rect, static_cast<int>(alignment) | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, rect.width()));
}

/// Paints a level in `rect`, and its caption below that.
void paintEntry(QPainter& painter, const QRect& rect, const CollectionSnapshot& snapshot, int index,
                ImageSource imageSource, int sharpness) {
    // The sheet is white, whatever the theme is.
    if (imageSource.sokobanSkin && imageSource.sokobanSkin->isStandard())
        imageSource.sokobanSkin = SokobanSkin::standard();
    const Result<QImage> image = lookOfMap(snapshot, index, imageSource).and_then([&](const Look& look) {
        return renderBoard(snapshot.level(index).board, look, rect.size() * sharpness);
    });
    painter.drawImage(rect, image.value_or(QImage()).convertToFormat(QImage::Format_RGB32));
    const QString number = QString::number(index + 1);
    const QString& title = snapshot.collection().map(index).title;
    writeLine(painter, QRect(rect.bottomLeft(), QSize(rect.width(), kSheetCaption)), Qt::AlignHCenter,
              title.isEmpty() || title == number ? number : number + " · " + title, 13);
}

/// Reports the progress of a sheet, and says whether its level number `nth` is to be painted.
bool goesOnTo(int nth, int count) {
    reportProgress(nth, count);
    checkpoint();
    return nth < count && !currentStop().stop_requested();
}

/// Returns the sheet, unless a cancel has left it unfinished.
template <typename Sheet>
Result<Sheet> unlessCancelled(Sheet sheet) {
    if (currentStop().stop_requested())
        return failure(Tr::tr("It was cancelled."));
    return sheet;
}

Result<QByteArray> writePdf(const QPageLayout& layout, const QString& title,
                            const std::function<void(QPdfWriter&, QPainter&)>& paint) {
    QBuffer bytes;
    if (!bytes.open(QIODevice::WriteOnly))
        return failure(bytes.errorString());
    QPdfWriter writer(&bytes);
    writer.setCreator("Triptych");
    writer.setTitle(title);
    writer.setResolution(kPdfResolution);
    writer.setPageLayout(layout);
    QPainter painter;
    if (!painter.begin(&writer))
        return failure(Tr::tr("The PDF cannot be made."));
    painter.setRenderHint(QPainter::LosslessImageRendering);
    paint(writer, painter);
    painter.end();
    return unlessCancelled(bytes.data());
}

} // namespace

Result<QImage> renderContactSheet(const CollectionSnapshot& snapshot, const std::vector<int>& indexes,
                                  const ImageSource& imageSource) {
    const int count = std::max(static_cast<int>(indexes.size()), 1);
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    // A long collection gets smaller pictures, down to a size that still shows something.
    const int room = (limits::kImageSide - kSheetGap) / columns - kSheetGap;
    const QSize picture = kSheetPicture * std::clamp(1.0 * room / kSheetPicture.width(), 0.25, 1.0);
    const QSize step = picture + QSize(kSheetGap, kSheetGap + kSheetCaption);
    const QSize size(columns * step.width() + kSheetGap, rows * step.height() + kSheetGap);
    return blankImage(size).and_then([&](QImage sheet) {
        sheet.fill(Qt::white);
        QPainter painter(&sheet);
        for (int nth = 0; goesOnTo(nth, static_cast<int>(indexes.size())); ++nth) {
            const QPoint corner(kSheetGap + nth % columns * step.width(), kSheetGap + nth / columns * step.height());
            paintEntry(painter, {corner, picture}, snapshot, indexes[nth], imageSource, 1);
        }
        painter.end();
        return unlessCancelled(std::move(sheet));
    });
}

Result<QByteArray> contactSheetPdf(const CollectionSnapshot& snapshot, const std::vector<int>& indexes,
                                   const ImageSource& imageSource) {
    const int count = static_cast<int>(indexes.size());
    if (count > kMostLevelsInPdf)
        return failure(Tr::tr("%1 levels are beyond the limit of %2 in one PDF.").arg(count).arg(kMostLevelsInPdf));
    const Collection& collection = snapshot.collection();
    QStringList credits{collection.credit("title"), collection.credit("author")};
    if (credits.front().isEmpty())
        credits.front() = QFileInfo(snapshot.path()).completeBaseName();
    credits.removeAll(QString());
    const QString title = credits.join(" — ");
    const bool isAmerican = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    const QPageLayout layout(QPageSize(isAmerican ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait,
                             QMarginsF(15, 12, 15, 12), QPageLayout::Millimeter);
    return writePdf(layout, title, [&](QPdfWriter& writer, QPainter& painter) {
        constexpr int kOnPage = kPageColumns * kPageRows;
        const QSize step(writer.width() / kPageColumns, (writer.height() - kPageHeading) / kPageRows);
        const QSize picture = step - QSize(kSheetGap, kSheetGap + kSheetCaption);
        for (int nth = 0; goesOnTo(nth, count); ++nth) {
            if (nth % kOnPage == 0) {
                if (nth > 0)
                    writer.newPage();
                const QRect heading(0, 0, writer.width(), kPageHeading - kSheetGap);
                writeLine(painter, heading.adjusted(0, 0, -2 * kPageHeading, 0), Qt::AlignLeft, title, 18);
                writeLine(painter, heading, Qt::AlignRight,
                          QString("%1 / %2").arg(nth / kOnPage + 1).arg((count + kOnPage - 1) / kOnPage), 12);
                painter.fillRect(QRect(heading.bottomLeft(), heading.bottomRight()), Qt::lightGray);
            }
            const QPoint corner(nth % kPageColumns * step.width() + kSheetGap / 2,
                                kPageHeading + nth % kOnPage / kPageColumns * step.height());
            paintEntry(painter, {corner, picture}, snapshot, indexes[nth], imageSource, kPrintSharpness);
        }
    });
}

Result<QByteArray> picturePdf(const QImage& picture) {
    const QPageSize page(QSizeF(picture.size()) / kPdfResolution, QPageSize::Inch, {}, QPageSize::ExactMatch);
    return writePdf({page, QPageLayout::Portrait, {}}, {}, [&](QPdfWriter& writer, QPainter& painter) {
        painter.drawImage(QRect(0, 0, writer.width(), writer.height()), picture);
    });
}

} // namespace triptych::colorban
