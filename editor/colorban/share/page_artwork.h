#pragma once

#include "core/colorban/rules/engine.h"
#include "editor/colorban/render/sokoban_skin.h"
#include "editor/colorban/share/page_table.h"

#include <QJsonObject>
#include <map>

namespace triptych::colorban {

/// The images of a web page, and the tables that say which cell and which mover shows which. Whatever looks the same
/// is stored once, whichever dress or file it came from.
class PageArtwork {
public:
    /// Adds a board in this look, and puts its "cells" and its "movers" into `level`.
    void addBoard(const Board& board, const Engine& engine, const Look& look, QJsonObject& level);
    /// Returns the members of a dress in the page's data that tell its shape and its backgrounds.
    QJsonObject backdropOf(const Look& look);

    /// Puts the lists "images", "darkImages", "poses" and "terrains" into the page's data.
    void writeInto(QJsonObject& collection) const;
    qsizetype imageCount() const { return m_images.values().size(); }
    qint64 bytes() const { return m_images.bytes() + m_terrains.bytes(); }

private:
    int indexOf(const QImage& image);
    int skinImage(const SokobanSkin& skin, const std::function<QImage(const SokobanSkin&, QSize)>& draw);
    void addSokobanBoard(const Board& board, const Engine& engine, const SokobanSkin& skin, QJsonObject& level);
    void addDressedBoard(const Board& board, const Engine& engine, const Look& look, QJsonObject& level);
    int pieceImage(const Look& look, Breed breed, QPoint start);
    int terrainIndex(const Engine& engine, QPoint point, const std::vector<int>& images);

    PageTable m_images;
    QJsonObject m_darkImages;
    PageTable m_poses;
    PageTable m_terrains;
    /// These two spare the work of encoding, by an image's cache key and by a terrain's numbers.
    QHash<qint64, int> m_knownImages;
    std::map<std::vector<int>, int> m_knownTerrains;
    /// A page has one Sokoban skin at most. These are its images of terrains, and its poses.
    QHash<Terrain, int> m_skinTerrains;
    std::map<Race, int> m_skinPoses;
};

} // namespace triptych::colorban
