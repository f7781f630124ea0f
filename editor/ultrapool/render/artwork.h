#pragma once

#include "core/ultrapool/play/simulation.h"

#include <QColor>

class QPainter;

/// The editor's own pictures of a table's parts. Each fills the rectangle that it is given.
namespace triptych::ultrapool {

QColor clothColor();
QColor colorOf(Kind kind);
QColor playerColor(int player);

/// `cell` is the side of one cell, which sets the weight of the lines.
void paintObject(QPainter& painter, const QRectF& rect, double cell, Kind kind, Charge charge);
/// With the player's number, so that no one has to tell the players by colour.
void paintBall(QPainter& painter, const QRectF& rect, int player);
void paintUnknown(QPainter& painter, const QRectF& rect);
/// The wood and the cushions round the cloth, `width` wide.
void paintRails(QPainter& painter, const QRectF& cloth, double width);
/// A cue whose tip is at `tip`, and that points along `direction`, a unit vector.
void paintCue(QPainter& painter, QPointF tip, QPointF direction, double cell);

} // namespace triptych::ultrapool
