#include "core/bowling/course/model/terrain_text.h"

#include "core/bowling/course/json/json_text.h"
#include "core/bowling/course/model/course.h"
#include "core/bowling/course/model/option_text.h"
#include "core/text/tr.h"

#include <cmath>

namespace triptych::bowling {
namespace {

bool isArrayOf(const JsonNode& node, qsizetype count) {
    return node.type == JsonNode::Type::Array && std::ssize(node.children) == count;
}

/// This and the next return the first value that does not fit, or null if all was read.
const JsonNode* readHeights(const JsonNode& rows, Terrain& terrain) {
    const qsizetype side = std::ssize(rows.children);
    if (!isArrayOf(rows, side) || side < 2 || side > kMostLandscapeRows)
        return &rows;
    terrain = {static_cast<int>(side)};
    for (qsizetype index = 0; const JsonNode& row : rows.children) {
        if (!isArrayOf(row, side))
            return &row;
        for (const JsonNode& height : row.children) {
            if (height.type != JsonNode::Type::Number || std::abs(height.number) > kFarthestPlace)
                return &height;
            terrain.heights[index++] = height.number;
        }
    }
    return nullptr;
}

const JsonNode* readPaint(const JsonNode& rows, Terrain& terrain) {
    if (!isArrayOf(rows, terrain.side))
        return &rows;
    for (qsizetype index = 0; const JsonNode& row : rows.children) {
        const QList<QStringView> words = QStringView(row.string).split(' ');
        if (words.size() != terrain.side)
            return &row;
        for (const QStringView word : words) {
            terrain.paint[index] = readColour(word);
            if (!terrain.paint[index++] && word != u"-")
                return &row;
        }
    }
    return nullptr;
}

} // namespace

Terrain readTerrain(const JsonNode& part, Problems& problems) {
    Terrain terrain;
    const JsonNode* heights = part.member("heights");
    if (const JsonNode* fault = heights ? readHeights(*heights, terrain) : nullptr)
        problems.push_back(
            pastLimit(error("bad-value",
                            Tr::tr("“heights” takes from 2 to %1 rows, each with as many numbers as there are rows.")
                                .arg(kMostLandscapeRows),
                            fault->span),
                      std::ssize(heights->children) > kMostLandscapeRows));
    const JsonNode* paint = part.member("paint");
    if (const JsonNode* fault = paint ? readPaint(*paint, terrain) : nullptr)
        problems.push_back(error(
            "bad-value", Tr::tr("“paint” takes a text for each row of heights, with a colour or - for each point."),
            fault->span));
    return terrain;
}

QByteArray withTerrain(QByteArray part, const Terrain& before, const Terrain& after, const QByteArray& lead) {
    if (after.heights != before.heights) {
        const QByteArray old = memberText(part, "heights");
        const QByteArrayList oldRows = itemTexts(old);
        QByteArrayList rows;
        for (auto row = after.heights.begin(); row != after.heights.end(); row += after.side)
            rows << writeNumbers({row, row + after.side}, oldRows.value(rows.size()));
        part = withMember(part, "heights", withItems(old, rows, lead));
    }
    const auto isBare = [](const Terrain& terrain) {
        return terrain.paint.count(std::nullopt) == terrain.paint.size();
    };
    if (after.paint != before.paint && (!isBare(after) || !memberText(part, "paint").isEmpty())) {
        QByteArrayList rows;
        QStringList words;
        for (const std::optional<Colour>& colour : after.paint) {
            words << (colour ? colourText(*colour) : "-");
            if (words.size() == after.side)
                rows << jsonString(std::exchange(words, {}).join(' '));
        }
        part = withMember(part, "paint", withItems(memberText(part, "paint"), rows, lead));
    }
    return part;
}

} // namespace triptych::bowling
