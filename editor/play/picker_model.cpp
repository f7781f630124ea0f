#include "editor/play/picker_model.h"

#include "core/progress/progress_store.h"

namespace triptych {
namespace {

constexpr int kLevelsPerReading = 200;
constexpr int kMostWantedPictures = 150;

/// What is remembered of some of the levels, by their indexes.
struct Reading {
    QHash<int, Record> bests;
    QSet<int> begun;
};

Reading readLevels(const LevelSet::Reader& reader, int first, int end) {
    QList<QByteArray> keys;
    for (int index = first; index < end; ++index)
        keys << reader.key(index);
    const Records bests = ProgressStore::instance().find(kBestRecord, keys);
    const Records games = ProgressStore::instance().find(kGameRecord, keys);
    Reading reading;
    for (int index = first; index < end; ++index) {
        if (const QByteArray& key = keys[index - first]; bests.contains(key))
            reading.bests[index] = bests[key];
        else if (games.contains(key))
            reading.begun << index;
    }
    return reading;
}

} // namespace

void PickerModel::setLevels(const LevelSet* set, QSize picture) {
    beginResetModel();
    m_reading.cancel();
    m_drawing.cancel();
    m_set = set;
    m_reader = set ? set->reader() : LevelSet::Reader();
    m_count = set ? set->count() : 0;
    m_picture = picture;
    m_bests.clear();
    m_begun.clear();
    m_pictures.clear();
    m_wanted.clear();
    m_isDrawing = false;
    endResetModel();
    if (set)
        readProgress();
}

void PickerModel::readProgress() {
    m_reading.startReporting<Reading>(
        [reader = m_reader, count = m_count](const std::stop_token& stop, const std::function<void(Reading)>& report) {
            for (int first = 0; first < count && !stop.stop_requested(); first += kLevelsPerReading)
                report(readLevels(reader, first, std::min(count, first + kLevelsPerReading)));
        },
        [this](const Reading& reading) {
            m_bests.insert(reading.bests);
            m_begun.unite(reading.begun);
            emit dataChanged(index(0), index(m_count - 1));
            emit counted();
        });
}

QVariant PickerModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    switch (role) {
    case Qt::DisplayRole: return m_set->title(row);
    case kBestRole: return m_bests.contains(row) ? m_set->bestInWords(m_bests[row]) : QString();
    case kBegunRole: return m_begun.contains(row);
    case Qt::AccessibleDescriptionRole: return m_bests.contains(row) ? tr("Won") : QString();
    case Qt::DecorationRole:
        if (const QImage* picture = m_pictures.object(row))
            return *picture;
        if (!m_wanted.contains(row))
            m_wanted.prepend(row);
        m_wanted.resize(std::min<qsizetype>(m_wanted.size(), kMostWantedPictures));
        if (!std::exchange(m_isDrawing, true))
            QTimer::singleShot(0, this, &PickerModel::drawNext);
        return {};
    default: return {};
    }
}

void PickerModel::drawNext() {
    m_wanted.removeIf([this](int row) { return m_pictures.contains(row); });
    m_isDrawing = !m_wanted.isEmpty();
    if (!m_isDrawing)
        return;
    const int row = m_wanted.front();
    const auto take = [this, row](const QImage& picture) {
        m_pictures.insert(row, new QImage(picture));
        emit dataChanged(index(row), index(row));
        drawNext();
    };
    m_drawing.onFault([take](const Fault&) { take({}); });
    m_drawing.start(
        [draw = m_reader.picture, row, size = m_picture](const std::stop_token&) { return draw(row, size); }, take);
}

} // namespace triptych
