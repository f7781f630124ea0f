#pragma once

#include "core/colorban/authoring/board_rules.h"
#include "editor/colorban/game.h"
#include "editor/colorban/play/board_play_pane.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"
#include "tests/support/window/canvas_window.h"
#include "tests/support/window/dialog_answer.h"
#include "tests/support/window/drop_files.h"

#include <QtWidgets>

namespace triptych::colorban {

/// The window with a collection open in it, in a game's folder that has no albums or skins.
class CollectionWindow : public test::CanvasWindow {
public:
    explicit CollectionWindow(const QByteArray& bytes, const QString& name = "game/def/maps.txt")
        : CanvasWindow({game()}) {
        QDir().mkpath(folder().path("game/def/skins"));
        path = open(name, bytes);
    }

    CollectionDocument& collection() { return dynamic_cast<CollectionDocument&>(document()); }
    const Board& board() { return collection().level().board; }
    const PlayTest& played() { return find<BoardPlayPane>()->driver().test(); }
    QString label(const QString& name) { return find<QLabel>(name)->text(); }

    void clickButton(const QString& name) {
        auto* button = find<QAbstractButton>(name);
        test::dragMouse(button, {button->rect().center()});
    }

    /// Picks the piece in the palette, and puts it down.
    void place(Breed breed, QPoint cell) {
        clickButton(QString("brush.%1").arg(brushOf(breed)));
        click(cell);
    }

    /// Goes to the play-test and presses keys there: l, r, u and d for the arrows, and t for Tab.
    void play(const QByteArray& keys) {
        press(Qt::Key_F5);
        for (const char key : keys)
            press(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Tab}.at(
                QByteArray("lrudt").indexOf(key)));
    }

    /// Runs an action, and answers the dialogs that it opens. Gives what they said.
    QStringList answer(const QString& actionId, const QStringList& answers) {
        const test::DialogAnswer answering(answers);
        trigger(actionId);
        return answering.seen();
    }

    void type(const QString& field, const QString& text) {
        auto* line = find<QLineEdit>(field);
        line->setFocus();
        line->selectAll();
        QTest::keyClicks(line, text);
        press(Qt::Key_Return);
    }

    /// As from a file manager.
    static void drop(QWidget* widget, QPoint point, const QString& file) { test::dropFiles(widget, point, {file}); }

    QString writeImage(const QString& name, QColor colour) const {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(colour);
        QByteArray bytes;
        QBuffer buffer(&bytes);
        image.save(&buffer, "PNG");
        return folder().write(name, bytes);
    }

    QColor colourAt(QPoint cell) { return canvas()->grab().toImage().pixelColor(pixelOf(cell)); }

    void reopen() {
        press(Qt::CTRL | Qt::Key_S);
        press(Qt::CTRL | Qt::Key_W);
        tabs().openFile(path);
        QApplication::processEvents();
    }

    QString path;
};

} // namespace triptych::colorban
