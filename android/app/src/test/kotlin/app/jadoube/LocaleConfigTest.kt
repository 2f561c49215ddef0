package app.jadoube

import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import org.xmlpull.v1.XmlPullParser

@RunWith(RobolectricTestRunner::class)
@Config(sdk = [36])
class LocaleConfigTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun theAppSpeaksEachLanguageThatTheSystemOffersForIt() {
        val config = phone.app.resources.getXml(R.xml.locales_config)
        val offered = generateSequence { config.next().takeIf { it != XmlPullParser.END_DOCUMENT } }
            .filter { it == XmlPullParser.START_TAG && config.name == "locale" }
            .map { config.getAttributeValue(0) }
            .toList()
        assertTrue("$offered", offered.containsAll(listOf("de", "en", "es", "fr")))
        phone.launch()
        for (language in offered) {
            phone.reconfigure("+$language")
            assertEquals(language, phone.view.language.substringBefore('-'))
        }
    }
}
