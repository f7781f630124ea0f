#pragma once

#include "core/ultrapool/play/simulation.h"

#include <QColor>
#include <QIcon>

class QPainter;

/// The editor's own pictures of a table's parts. Each fills the rectangle that it is given.
namespace triptych::ultrapool {

QColor clothColor();
QColor colorOf(Kind kind);
QColor playerColor(int player);

/// Paints an object. `cell` is the side of one cell, which sets the weight of the lines.
void paintObject(QPainter& painter, const QRectF& rect, double cell, Kind kind, BlockState state);
/// Paints a ball with its player's number, so that no one has to tell the players by colour.
void paintBall(QPainter& painter, const QRectF& rect, int player);
/// Returns the same picture as an icon.
QIcon ballIcon(int player);
/// Paints the mark of a symbol that the game does not have.
void paintUnknown(QPainter& painter, const QRectF& rect);
/// Paints the wood and the cushions round the cloth, `width` wide.
void paintRails(QPainter& painter, const QRectF& cloth, double width);
/// Paints a cue whose tip is at `tip`, and that points along `direction`, a unit vector.
void paintCue(QPainter& painter, QPointF tip, QPointF direction, double cell);

} // namespace triptych::ultrapool
