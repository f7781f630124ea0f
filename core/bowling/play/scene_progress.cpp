#include "core/bowling/play/scene_progress.h"

#include <QCryptographicHash>
#include <QtEndian>
#include <bit>

namespace triptych::bowling {

QByteArray progressKey(const PlayableScene& playable) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&](const Vec3& numbers) {
        std::array<quint64, 3> words{};
        // Adding 0 makes a negative zero the same as any other.
        for (int index = 0; index < 3; ++index)
            words[index] = qToLittleEndian(std::bit_cast<quint64>(numbers[index] + 0.0));
        hash.addData(QByteArrayView(reinterpret_cast<const char*>(words.data()), sizeof(words)));
    };
    hash.addData("scene");
    add({playable.lowerBound, playable.bodies.size(), 0});
    for (const Body& body : playable.bodies) {
        add(body.location);
        add({body.radius, body.mass, 0});
    }
    playable.ground->forEachFace([&](int, const Face& face) {
        // A NORM only says which side is solid.
        const bool turned = glm::dot(face.normal, face.winding()) < 0;
        for (const int corner : {0, turned ? 2 : 1, turned ? 1 : 2})
            add(face.points[corner]);
    });
    return hash.result();
}

SceneProgress::SceneProgress(ProgressStore& store, const PlayableScene& playable)
    : m_store(store), m_key(progressKey(playable)), m_fewestThrows(store.find(kBestRecord, m_key).score) {}

std::optional<Session> SceneProgress::game(const PlayableScene& playable) const {
    return Session::resumed(playable, m_store.find(kGameRecord, m_key).value);
}

void SceneProgress::keepGame(const Session& session) {
    const bool underWay = session.throwsUsed() > 0 && !session.match().isCleared();
    m_store.keep(kGameRecord, m_key, underWay ? Record{session.saved()} : Record());
}

void SceneProgress::keepWin(const Session& session) {
    const qint64 throws = session.throwsUsed();
    m_fewestThrows = std::min(m_fewestThrows.value_or(throws), throws);
    m_store.keep(kBestRecord, m_key, {QByteArray::number(throws), throws});
}

} // namespace triptych::bowling
