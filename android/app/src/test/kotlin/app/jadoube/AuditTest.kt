package app.jadoube

import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

const val ALWAYS_TAGGED = "set tag on"

@RunWith(RobolectricTestRunner::class)
@Config(sdk = [36], qualifiers = SMALL_PHONE)
class AuditTest {
    @get:Rule
    val phone = Phone()

    private fun auditEveryScreen(vararg lines: String, withGoogles: Boolean = false) {
        phone.talkBack.turnOn()
        phone.launch()
        phone.enter(*lines)
        val faults = buildList { phone.tour { screen -> addAll(phone.faults(withGoogles).map { "$screen: $it" }) } }
        assertEquals("", faults.joinToString("\n"))
    }

    @Test
    fun light() = auditEveryScreen(withGoogles = true)

    @Test
    @Config(qualifiers = "+night", fontScale = 2f)
    fun darkWithTextAtTwiceItsSize() = auditEveryScreen()

    @Test
    @Config(qualifiers = "+de-rDE")
    fun german() = auditEveryScreen()

    @Test
    @Config(qualifiers = "+de-rDE", fontScale = 2f)
    fun germanWithTextAtTwiceItsSize() = auditEveryScreen()

    @Test
    @Config(qualifiers = "fr-rFR-w720dp-h336dp-land-xhdpi", fontScale = 1.3f)
    fun highContrastOnItsSide() = auditEveryScreen(HIGH_CONTRAST, ALWAYS_TAGGED)
}
