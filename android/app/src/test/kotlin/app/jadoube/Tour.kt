package app.jadoube

import app.jadoube.core.Event
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertTrue

val OPENING =
    arrayOf("e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5", "b2b4", "c5b4", "c2c3", "b4a5", "d2d4", "e5d4")

const val KEPT_GAME = """[White "Aubépine"] [Black "Bruyère"] [Date "2026.03.14"]
    1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0"""

/** Goes through every screen of the app, in any language, and stops at each to [visit] it. */
fun Phone.tour(visit: (name: String) -> Unit) {
    fun scene(name: String, vararg lines: String) {
        for (line in lines) {
            model.send(Event.Line(line)) { accepted -> check(accepted) { "$name: $line: ${view.message}" } }
        }
        act {}
        visit(name)
    }

    fun page(name: String, vararg lines: String) {
        scene(name, *lines)
        assertTrue(name, view.page != null || view.prompt != null)
        while (windows.size > 1) back()
    }

    scene("start")
    page("new-game", "pick")
    scene("two-players", "new two", *OPENING)
    act { model.send(Event.Tap("f3")) }
    visit("selection")
    back()
    scene("answer", "threats")
    scene("looking-back", "ply 5")
    back()
    for (name in "menu questions history transcript settings sounds help report resign".split(" ")) page(name, name)
    page("help-pieces", "help pieces")
    page("which-piece", "new two fen 4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1", "knight d2")
    page("promotion", "new two fen 3r2k1/4Pppp/8/8/8/8/5PPP/6K1 w - - 0 1", "e7d8")
    scene("checkmate", "new two", "e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7")
    page("scores", "scores")
    scene("stalemate", "new two fen 7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "f1f7")

    page("levels", "pick", "pick computer", "levels")
    page("cadences", "pick", "cadences")
    scene("clocks", "new two clock 5+3", *OPENING.take(7).toTypedArray())
    scene("editor", "edit")
    page("editor-options", "options")
    act { model.send(Event.Tap("e3")) }
    page("editor-pieces")
    enter("close")

    act { model.send(Event.Paste(KEPT_GAME)) }
    visit("kept-game")
    scene("engine", "ply 10", "eval 1")
    page("engine-page", "engine")
    page("explorer", "stop", "ply 3", "explore")
    page("notes", "options")
    model.send(Event.Line("review"))
    waitUntil { view.progress != null || model.outstanding == 0 }
    draw()
    visit("reviewing")
    page("summary")
    scene("mistake", "ply 10")
    scene("better-line", "better")
    enter("close", "close")
    page("games", "games")
    page("transfer", "transfer")
    scene("puzzle", "puzzle")
    page("learn", "learn")
    scene("lesson", "lesson 4")
    scene("quiz", "quiz 1")
    enter("close")

    quit()
    app.filesDir.resolve("saves/game.json").writeText("{")
    launch()
    assertNotNull(view.notice)
    visit("damaged-save")
}
