#pragma once

#include "editor/play/level_set.h"

#include <QAbstractListModel>
#include <QCache>

namespace triptych {

/// A set's levels for the picker. What is won is read in the background, and so is each picture when it is first shown.
class PickerModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// This role holds the best result in words, which are empty for a level that is not won.
    static constexpr int kBestRole = Qt::UserRole;
    /// This role holds whether a game is in progress.
    static constexpr int kBegunRole = Qt::UserRole + 1;

    using QAbstractListModel::QAbstractListModel;

    /// Lists the levels of a set, which must live until another is given, or none. `picture` is in pixels.
    void setLevels(const LevelSet* set, QSize picture);
    int wonCount() const { return static_cast<int>(m_bests.size()); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void counted();

private:
    void readProgress();
    void drawNext();

    const LevelSet* m_set = nullptr;
    LevelSet::Reader m_reader;
    int m_count = 0;
    QSize m_picture;
    QHash<int, Record> m_bests;
    QSet<int> m_begun;
    mutable QCache<int, QImage> m_pictures{300};
    /// The pictures that were asked for last come first, since the others may have been scrolled away.
    mutable QList<int> m_wanted;
    Job m_reading{Priority::Display};
    Job m_drawing{Priority::Display};
    mutable bool m_isDrawing = false;
};

} // namespace triptych
