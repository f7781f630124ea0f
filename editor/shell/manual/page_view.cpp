#include "editor/shell/manual/page_view.h"

#include "editor/shell/look/theme.h"
#include "editor/shell/manual/pages.h"

#include <QTextBlock>
#include <QTextTable>

namespace triptych {
namespace {

constexpr int kPageMargin = 20;

/// A cursor over each run of like characters. Changing a format moves the runs, so they are listed first.
QList<QTextCursor> runsOf(const QTextBlock& block) {
    QList<QTextCursor> runs;
    for (auto run = block.begin(); !run.atEnd(); ++run) {
        QTextCursor& cursor = runs.emplace_back(block);
        cursor.setPosition(run.fragment().position());
        cursor.setPosition(run.fragment().position() + run.fragment().length(), QTextCursor::KeepAnchor);
    }
    return runs;
}

void dressTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(palette.mid());
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell head = table.cellAt(0, column);
        QTextCharFormat cell = head.format();
        cell.setBackground(palette.alternateBase());
        head.setFormat(cell);
    }
}

} // namespace

PageView::PageView(QWidget* parent) : QTextBrowser(parent) {
    setFrameShape(NoFrame);
    setOpenExternalLinks(true);
    // Its coming and going would change the pictures' width, and with it the need for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        setExtraSelections({});
        stylePage();
        scrollToAnchor(url.fragment());
    });
}

void PageView::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    // Qt keeps a relative link relative, and would then look for the next one in the wrong folder.
    QTextBrowser::doSetSource(source().resolved(name), QTextDocument::MarkdownResource);
}

QVariant PageView::loadResource(int type, const QUrl& name) {
    const QUrl whole = document()->baseUrl().resolved(name);
    if (type != QTextDocument::ImageResource)
        return manualText(whole);
    // Scaled here, as the text layout would scale it without smoothing.
    QImage picture(':' + whole.path());
    const int room = std::max(1, viewport()->width() - 2 * kPageMargin);
    if (!picture.isNull()) {
        picture = picture.scaledToWidth(qRound(std::min(picture.width(), room) * devicePixelRatio()),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
    }
    return picture;
}

void PageView::stylePage() {
    QTextCursor all(document());
    all.beginEditBlock();
    document()->setDocumentMargin(kPageMargin);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        styleBlock(block);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            dressTable(*table, palette());
    }
    all.endEditBlock();
    fitPictures();
}

void PageView::styleBlock(const QTextBlock& block) {
    QTextBlockFormat format = block.blockFormat();
    const bool heading = format.headingLevel() > 0;
    if (heading) {
        format.setTopMargin(18);
        format.setBottomMargin(8);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette().alternateBase());
        format.setLeftMargin(12);
    }
    QTextCursor(block).setBlockFormat(format);

    for (QTextCursor run : runsOf(block)) {
        QTextCharFormat change;
        if (run.charFormat().hasProperty(QTextFormat::AnchorHref))
            change.setForeground(palette().link());
        if (heading) {
            change.setAnchor(true);
            change.setAnchorNames({anchorOf(block.text())});
        }
        run.mergeCharFormat(change);
    }
}

void PageView::fitPictures() {
    for (const QTextFormat& format : document()->allFormats()) {
        if (format.isImageFormat()) {
            const QUrl name(format.toImageFormat().name());
            document()->addResource(QTextDocument::ImageResource, document()->baseUrl().resolved(name),
                                    loadResource(QTextDocument::ImageResource, name));
        }
    }
    document()->markContentsDirty(0, document()->characterCount());
}

void PageView::mark(const QString& words) {
    QColor colour = themeColor(Tone::Warning);
    colour.setAlpha(90);
    QTextCharFormat format;
    format.setBackground(colour);
    QList<ExtraSelection> marks;
    for (QTextCursor found = document()->find(words); !found.isNull(); found = document()->find(words, found))
        marks.append({found, format});
    setExtraSelections(marks);
    if (!marks.isEmpty()) {
        QTextCursor first = marks.front().cursor;
        first.clearSelection();
        setTextCursor(first);
    }
}

void PageView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void PageView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        stylePage();
}

} // namespace triptych
