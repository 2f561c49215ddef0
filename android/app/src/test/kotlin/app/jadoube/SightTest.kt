package app.jadoube

import app.jadoube.core.Event
import app.jadoube.core.PageRow
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

private val REPETITION = "g1f3|g8f6|f3g1|f6g8|".repeat(2)

/** The moments that ask the most of a small screen, with and without TalkBack's move field. */
val TIGHT_SCENES = mapOf(
    "draw" to "new two|$REPETITION",
    "refusal" to "new two fen 4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1|knight c3",
    "long-answer" to "new two|e4|board",
    "hour-clock" to "new two clock 90+30|e4|e5",
    "one-king" to "edit|White: king e1|play",
    "picker" to "close|new two fen 8/P6k/8/8/8/8/8/4K3 w - - 0 1|a7a8",
)

fun Phone.stage(lines: String) = act {
    for (line in lines.split("|").filter { it.isNotEmpty() }) model.send(Event.Line(line))
}

@RunWith(RobolectricTestRunner::class)
@Config(sdk = [36])
class SightTest {
    @get:Rule
    val phone = Phone()

    private fun faults(scenes: Map<String, String> = TIGHT_SCENES): List<String> = scenes.flatMap { (name, lines) ->
        phone.stage(lines)
        val isOwedMoves = name == "draw" && phone.app.resources.configuration.fontScale == 1f
        val moves = if (isOwedMoves) phone.outOfSight(Owed(listOf(stepBack()))) else emptyList()
        (phone.outOfSight() + moves).distinct().map { "$name: $it" }
    }

    private fun stepBack(): String =
        phone.view.panel.flatMap { it.rows }.filterIsInstance<PageRow.MoveText>().single().previous.spoken

    private fun assertAllInSight() {
        phone.launch()
        val sighted = faults()
        phone.back()
        phone.act { phone.talkBack.turnOn() }
        assertEquals("", (sighted + faults().map { "TalkBack, $it" }).joinToString("\n"))
    }

    @Test
    @Config(qualifiers = "fr-rFR-w320dp-h568dp-xhdpi")
    fun smallest() = assertAllInSight()

    @Test
    @Config(qualifiers = "de-rDE-w320dp-h568dp-xhdpi")
    fun smallestInGerman() = assertAllInSight()

    @Test
    @Config(qualifiers = "de-rDE-w360dp-h640dp-xhdpi", fontScale = 2f)
    fun smallInGermanWithTextAtTwiceItsSize() = assertAllInSight()

    @Test
    @Config(qualifiers = "fr-rFR-w360dp-h640dp-xhdpi")
    fun small() = assertAllInSight()

    @Test
    @Config(qualifiers = "fr-rFR-w392dp-h728dp-xhdpi")
    fun common() = assertAllInSight()

    @Test
    @Config(qualifiers = "fr-rFR-w392dp-h740dp-xhdpi")
    fun commonWithThinBars() = assertAllInSight()

    @Test
    @Config(qualifiers = "fr-rFR-w360dp-h640dp-xhdpi", fontScale = 2f)
    fun smallWithTextAtTwiceItsSize() = assertAllInSight()

    @Test
    @Config(qualifiers = "fr-rFR-w392dp-h728dp-xhdpi", fontScale = 2f)
    fun commonWithTextAtTwiceItsSize() = assertAllInSight()

    @Test
    @Config(qualifiers = "fr-rFR-w640dp-h336dp-land-xhdpi", fontScale = 2f)
    fun onItsSideWithTextAtTwiceItsSize() {
        phone.launch()
        // With a field too, four lines are left: the editor's refusal must be scrolled to.
        assertEquals(emptyList<String>(), faults(TIGHT_SCENES - "one-king"))
    }
}
