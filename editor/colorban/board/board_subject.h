#pragma once

#include "core/colorban/authoring/board_rules.h"
#include "core/colorban/diagnosis/loss_reason.h"
#include "core/colorban/writer/board_edits.h"
#include "editor/colorban/document/collection_document.h"
#include "editor/colorban/render/trace_painting.h"
#include "editor/grid/brush_palette.h"
#include "editor/grid/grid_subject.h"
#include "editor/shell/window/host.h"

namespace triptych::colorban {

/// What the canvas shows over the board on demand.
struct Overlays {
    std::vector<QPoint> deadCells;
    std::vector<QPoint> unusedFloor;
    std::vector<Trail> trails;
    std::vector<QPoint> needless;
    std::optional<LossReason> lossReason;
    ShownTrace solution;
};

/// The current map, as the grid editor sees it.
class BoardSubject : public GridSubject {
public:
    BoardSubject(CollectionDocument& document, Host& host) : m_document(document), m_host(host) {}

    void followLook() { m_painter = m_loosePainter = BoardPainter(m_document.look()); }
    Overlays& overlays() { return m_overlays; }
    const Overlays& overlays() const { return m_overlays; }
    /// Sokoban's five pieces, or six races by ten colours.
    std::vector<BrushGroup> brushes(bool all) const;
    /// Makes the change, and tells of what else it took.
    void applyChange(const QString& stepName, const Result<BoardChange>& change);

    const Cells& cells() const override { return m_document.cells(); }
    const CellRules& rules() const override;
    bool isEditable() const override;
    void preview(const Cells* cells) override { m_document.preview(cells); }
    void commit(const QString& stepName, const Cells& cells) override;
    void reframe(QRect frame) override;
    void transform(Transform transform) override;
    QSizeF tileShape() const override { return m_document.look().tile(); }
    double frameWidth() const override { return m_document.look().imageSource.sokobanSkin ? 0 : 1; }
    void paint(QPainter& painter, QRect area, QSizeF tile) const override;
    void paintLoose(QPainter& painter, const Cells& cells, QSizeF tile) const override;
    QString describe(QPoint cell) const override;
    std::optional<CellCode> brushForDigit(int digit, CellCode brush) const override;

private:
    void paintOverlays(QPainter& painter, QRect area, QSizeF tile) const;

    CollectionDocument& m_document;
    Host& m_host;
    Overlays m_overlays;
    mutable BoardRules m_rules;
    mutable BoardPainter m_painter;
    mutable BoardPainter m_loosePainter;
};

} // namespace triptych::colorban
