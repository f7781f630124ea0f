#include "tests/support/levels.h"

#include <QTest>

namespace triptych::test {
namespace {

constexpr const char* kTableLevel = R"(5 10 16
************
*PP______PP*
*__1__B_2__*
*____R_____*
*__1__G_2__*
*PP______PP*
************
)";

constexpr const char* kGamionLevel = R"(/{
  "credits": {"title": "Три комнаты"},
  "albums": {"hop": {"dresses": {"default": {"rules": "Blue jumps over green."}}}}, "collection": {"akey": "hop"},
  "games": {"hop": {"basekey": "colorban", "interact": {"hero_a": {"box_b": "jump"}}}}
/}

; Café
#######
#-----#
#-@$-.#
#-----#
#######

:::map=pair
# # # # # # #
# a A - 1 - #
# - - - - - #
# b B - 2 - #
# # # # # # #
:::board_end
:::title=倉庫番
:::playpath=Start
|a.0.R|b.0.R

:::map_end
)";

constexpr const char* kSceneLevel = R"(bgcolor [0.1, 0.2, 0.3]
txtcolor [1.0, 1.0, 1.0]
lowerBound -2.5
worldMesh lane.trx
collisionMesh lane.trx
cameraLocation [0.0, -14.0, 5.0]
numPins 2

location [0.0, -6.0, 0.5]
radius 0.5
mass 6.0
mesh body.trx

location [-0.75, 6.0, 0.5]
radius 0.5
mass 1.0
mesh body.trx

location [0.75, 6.0, 0.5]
radius 0.5
mass 1.0
mesh body.trx
)";

constexpr const char* kLaneLevel = R"(numfaces 2
NORM [0.0, 0.0, 1.0]
COLOR [200, 150, 100] COORD [-4.5, -8.0, 0.0]
COLOR [200, 150, 100] COORD [4.5, -8.0, 0.0]
COLOR [100, 150, 200] COORD [4.5, 8.0, 0.0]
NORM [0.0, 0.0, 1.0]
COLOR [200, 150, 100] COORD [-4.5, -8.0, 0.0]
COLOR [100, 150, 200] COORD [4.5, 8.0, 0.0]
COLOR [100, 150, 200] COORD [-4.5, 8.0, 0.0]
)";

constexpr const char* kBodyLevel = R"(numfaces 1
NORM [0.0, -1.0, 0.0]
COLOR [255, 255, 255] COORD [-0.5, 0.0, 0.0]
COLOR [255, 255, 255] COORD [0.0, 0.0, -0.5]
COLOR [255, 255, 255] COORD [0.5, 0.0, 0.0]
)";

} // namespace

QStringList levelNames() {
    return {"pool.map", "config", "rooms.txt", "alley.scene", "scenelist.txt", "lane.trx"};
}

void writeLevels(const ScratchFolder& folder, const QString& below) {
    const std::map<QString, QByteArray> files{
        {"pool.map", kTableLevel},
        {"été.map", kTableLevel},
        {"config", "player a.bmp a.wav\nplayer a.bmp a.wav\nmap\npool.map\nété.map\n"},
        {"a.bmp", ""},
        {"a.wav", ""},
        {"rooms.txt", kGamionLevel},
        {"alley.scene", kSceneLevel},
        {"дорожка.scene", kSceneLevel},
        {"scenelist.txt", "numscenes 2\nscene alley.scene\nscene дорожка.scene\n"},
        {"lane.trx", kLaneLevel},
        {"body.trx", kBodyLevel}};
    for (const auto& [name, bytes] : files)
        folder.write(below + '/' + name, bytes);
}

void addLevelRows() {
    QTest::addColumn<QString>("name");
    for (const QString& name : levelNames())
        QTest::newRow(qPrintable(name)) << name;
}

} // namespace triptych::test
