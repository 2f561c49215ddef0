package app.jadoube

import android.graphics.Bitmap
import android.view.MotionEvent
import android.view.accessibility.AccessibilityNodeInfo
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import java.io.File

/** Not a test: `cargo xtask screenshots` runs it. */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [36], qualifiers = "fr-rFR-w392dp-h800dp-xhdpi")
class Screenshots {
    @get:Rule
    val phone = Phone()

    private fun shoot(set: String, vararg lines: String) {
        phone.launch()
        phone.enter(*lines)
        phone.tour { name -> save("$set/$name") }
    }

    private fun save(name: String) {
        val file = File(System.getProperty("jadoube.screenshots"), "$name.png").apply { parentFile?.mkdirs() }
        file.outputStream().use { phone.screenshot().compress(Bitmap.CompressFormat.PNG, 100, it) }
    }

    @Test
    fun inTheMiddleOfAGesture() {
        phone.launch()
        phone.touch(listOf(phone.centreOf("g1"), phone.centreOf("f3")), last = MotionEvent.ACTION_MOVE)
        save("light/dragging")
        phone.touch(listOf(phone.centreOf("f3")), last = MotionEvent.ACTION_CANCEL)
        phone.enter("set field on")
        phone.talkBack.field!!.perform(AccessibilityNodeInfo.ACTION_FOCUS)
        phone.cover(statusBarPixels = 48, keyboardPixels = 560)
        save("light/typing")
    }

    private fun shootTight(set: String) {
        phone.launch()
        for ((name, lines) in TIGHT_SCENES) {
            phone.stage(lines)
            save("$set/$name")
        }
    }

    @Test
    @Config(qualifiers = "fr-rFR-w320dp-h568dp-xhdpi")
    fun smallest() = shootTight("smallest")

    @Test
    @Config(qualifiers = "fr-rFR-w360dp-h640dp-xhdpi", fontScale = 2f)
    fun smallWithLargeText() = phone.talkBack.turnOn().also { shootTight("small-large-text") }

    @Test
    fun light() = shoot("light")

    @Test
    @Config(qualifiers = "+night")
    fun dark() = shoot("dark")

    @Test
    @Config(qualifiers = "de-rDE-w360dp-h640dp-xhdpi")
    fun german() = shoot("german")

    @Test
    fun highContrast() = shoot("high-contrast", HIGH_CONTRAST)

    @Test
    @Config(qualifiers = "fr-rFR-w800dp-h368dp-land-xhdpi")
    fun landscape() = shoot("landscape")

    @Test
    @Config(qualifiers = "fr-rFR-w1280dp-h752dp-land-mdpi")
    fun tablet() = shoot("tablet")

    @Test
    @Config(qualifiers = "fr-rFR-w800dp-h1232dp-night-mdpi")
    fun tabletUpright() = shoot("tablet-upright")

    @Test
    @Config(qualifiers = SMALL_PHONE, fontScale = 2f)
    fun largeTextWithTalkBack() = phone.talkBack.turnOn().also { shoot("large-text") }
}

const val HIGH_CONTRAST = "set theme contrast"

/** What the system's bars leave of a small phone. */
const val SMALL_PHONE = "fr-rFR-w360dp-h672dp-xhdpi"
