#include "editor/bowling/playtest/scene_trial.h"

#include "core/bowling/view/guides.h"
#include "editor/bowling/playtest/match_pane.h"
#include "editor/bowling/playtest/throws_panel.h"
#include "editor/bowling/share/throw_animation.h"
#include "editor/bowling/viewport/viewport_editor.h"
#include "editor/shell/window/sharing.h"

namespace triptych::bowling {

SceneTrial::SceneTrial(ViewportEditor& editor)
    : QObject(&editor), m_play(new MatchPane(editor)), m_throws(new ThrowsPanel(editor)),
      m_throwsDock(editor.addPanel("throws", tr("Throws"), m_throws, Qt::BottomDockWidgetArea)),
      m_trail(editor.viewToggle({"scene.showTrail", tr("Show the Last Throw's Trail"), "path"}, true)),
      m_spread(editor.viewToggle({"scene.showSpread",
                                  tr("Show a Good Player's Throws"),
                                  "spread",
                                  {},
                                  tr("Draw how their paths spread, and where the ball falls off.")},
                                 true)) {
    connect(m_play, &MatchPane::trailChanged, &editor.viewport(), &Viewport::redraw);
    connect(m_play, &MatchPane::constantsChanged, this, [this] {
        if (m_loaded)
            m_throws->setScene(PlayableScene::of(*m_loaded, m_play->constants()));
        emit constantsChanged();
    });
    connect(m_throws, &ThrowsPanel::playRequested, m_play, &MatchPane::playThrows);
    connect(m_throws, &ThrowsPanel::findingsChanged, &editor.viewport(), &Viewport::redraw);
    connect(m_throws, &ThrowsPanel::findingsChanged, this, &SceneTrial::findingsChanged);
    offerToShare(editor, [this] {
        return m_loaded && m_play->session() ? ShareOffers{throwAnimationOffer(*m_loaded, *m_play->session())}
                                             : ShareOffers();
    });
}

void SceneTrial::setScene(const LoadedScene& loaded, const QString& path) {
    m_loaded = loaded;
    m_play->setScene(loaded, path);
    m_throws->setScene(PlayableScene::of(loaded, m_play->constants()));
}

const Findings& SceneTrial::findings() const {
    return m_throws->findings();
}

void SceneTrial::draw(Frame& frame) const {
    if (const std::optional<SteadyThrow>& steady = findings().steady; steady && m_spread->isChecked()) {
        drawSpread(frame.view, *steady, frame.guides);
        for (const int pin : findings().complete && steady->pinsDown > 0 ? steady->missedPins : Indices()) {
            if (m_loaded->scene.has(pin) && std::ranges::count(findings().unreached, pin) == 0)
                drawCollisionSphere(frame.view, m_loaded->scene.bodies[pin], {255, 70, 70, 255}, 2, frame.onTop);
        }
    }
    if (m_trail->isChecked())
        drawTrail(m_play->trail(), Rgba(255), frame.guides);
    for (const int pin : findings().complete ? findings().unreached : Indices()) {
        if (m_loaded && m_loaded->scene.has(pin))
            drawWarning(frame.view, m_loaded->scene.bodies[pin], frame.onTop);
    }
}

} // namespace triptych::bowling
