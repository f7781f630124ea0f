#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace triptych::colorban {

/// A list in the page's data that holds each value once. Others name a value by its index.
class PageTable {
public:
    /// Returns the value's index, and adds it if it is new.
    int indexOf(const QJsonValue& value) {
        const QByteArray key = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        if (!m_indexes.contains(key)) {
            m_indexes.insert(key, static_cast<int>(m_values.size()));
            m_values << value;
            m_bytes += key.size();
        }
        return m_indexes.value(key);
    }

    const QJsonArray& values() const { return m_values; }
    /// Returns about how much of the page the list takes.
    qint64 bytes() const { return m_bytes; }

private:
    QJsonArray m_values;
    QHash<QByteArray, int> m_indexes;
    qint64 m_bytes = 0;
};

} // namespace triptych::colorban
