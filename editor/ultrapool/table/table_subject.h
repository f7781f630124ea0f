#pragma once

#include "editor/grid/brush_palette.h"
#include "editor/shell/window/host.h"
#include "editor/ultrapool/render/table_overlay.h"
#include "editor/ultrapool/render/table_painter.h"
#include "editor/ultrapool/table/table_document.h"

namespace triptych::ultrapool {

/// A table, as the grid editor sees it.
class TableSubject : public GridSubject {
public:
    TableSubject(TableDocument& document, Host& host) : m_document(document), m_host(host) {}

    void setSkin(const std::shared_ptr<const Skin>& skin);
    /// Sets what is drawn on the table besides its objects. The caller repaints the canvas.
    void setOverlay(TableOverlay overlay) { m_overlay = std::move(overlay); }
    /// Returns what the palette offers.
    static std::vector<BrushGroup> brushes();

    const Cells& cells() const override { return m_document.table()->layout->cells(); }
    const CellRules& rules() const override;
    void preview(const Cells* cells) override { m_document.preview(cells); }
    void commit(const QString& stepName, const Cells& cells) override;
    void reframe(QRect frame) override;
    void transform(Transform transform) override;

    bool hasObjects() const override { return true; }
    QRect objectAt(QPoint cell) const override;
    bool isResizable(CellCode code) const override { return kindOf(code).has_value(); }

    double frameWidth() const override { return kRailWidth; }
    void paint(QPainter& painter, QRect area, QSizeF tile) const override;
    void paintLoose(QPainter& painter, const Cells& cells, QSizeF tile) const override;
    QString describe(QPoint cell) const override;
    std::optional<CellCode> brushForDigit(int digit, CellCode brush) const override;

private:
    void applyRedraw(const QString& stepName, const Cells& cells, int firstRow);

    TableDocument& m_document;
    Host& m_host;
    TableOverlay m_overlay;
    mutable TablePainter m_painter;
    mutable TablePainter m_loosePainter;
};

} // namespace triptych::ultrapool
