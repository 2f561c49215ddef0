package app.jadoube.rows

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.RadioButton
import androidx.compose.material3.Switch
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.style.LineBreak
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.jadoube.LocalModel
import app.jadoube.asCoreText
import app.jadoube.core.Control
import app.jadoube.core.Drawing
import app.jadoube.core.Emphasis
import app.jadoube.core.Event
import app.jadoube.core.Figure
import app.jadoube.core.PageRow
import app.jadoube.core.Symbol
import app.jadoube.core.TextRole
import app.jadoube.style.BOX
import app.jadoube.style.Buttons
import app.jadoube.style.EqualColumns
import app.jadoube.style.Heading
import app.jadoube.style.LineField
import app.jadoube.style.Painting
import app.jadoube.style.PieceTile
import app.jadoube.style.PillButton
import app.jadoube.style.SymbolIcon
import app.jadoube.style.Words
import app.jadoube.style.colors
import app.jadoube.style.isTextLarge
import app.jadoube.style.presses
import app.jadoube.style.readAs
import app.jadoube.style.rememberDraft
import app.jadoube.style.type

/** Where a row stands, which sets its margins and its type. */
enum class Place(val padding: PaddingValues) {
    CARD(PaddingValues(16.dp, 10.dp)),
    PAGE(PaddingValues(horizontal = 4.dp)),
    PANEL(PaddingValues(12.dp, 2.dp)),
}

@Composable
fun PageRowView(row: PageRow, place: Place) {
    val model = LocalModel.current
    val padded = Modifier.fillMaxWidth().padding(place.padding)
    when (row) {
        is PageRow.Paragraph -> Paragraph(row, place, padded)
        is PageRow.Figures -> Figures(row, Modifier.readAs(row.spoken).then(padded))
        is PageRow.Choice -> {
            val acts = Modifier.background(if (row.chosen) colors.accentContainer else Color.Transparent)
                .selectable(row.chosen, row.control.enabled, Role.RadioButton) { model.press(row.control) }
            ControlRow(row.control, row.detail, acts.readAs(row.control.spokenWith(row.detail))) {
                RadioButton(row.chosen, onClick = null, enabled = row.control.enabled)
            }
        }
        is PageRow.Toggle -> {
            val acts = Modifier.toggleable(row.on, row.control.enabled, Role.Switch) { model.press(row.control) }
            ControlRow(row.control, row.detail, acts.readAs(row.control.spokenWith(row.detail))) {
                Switch(row.on, onCheckedChange = null, enabled = row.control.enabled)
            }
        }
        is PageRow.Link -> ControlRow(row.control, null, Modifier.presses(row.control))
        is PageRow.Item -> {
            val acts = Modifier.presses(row.control, row.control.spokenWith(row.detail))
            ControlRow(row.control, row.detail, acts) { SymbolIcon(Symbol.NEXT, colors.secondaryText, 18.dp) }
        }
        is PageRow.Field -> {
            val draft = rememberDraft(row.text)
            LineField(row.entry, draft, padded) {
                model.send(Event.Line("${row.command} ${draft.value.text.asCoreText()}"))
            }
        }
        is PageRow.Chips -> if (row.lead == null) Chips(row.controls, padded) else LedChips(row.lead, row.controls)
        is PageRow.Buttons -> Buttons(row.controls, padded.padding(vertical = 2.dp))
        is PageRow.Picture -> Picture(row.drawing, padded)
        is PageRow.MoveText -> MoveTextView(row)
    }
}

@Composable
private fun Paragraph(row: PageRow.Paragraph, place: Place, modifier: Modifier) =
    Row(modifier, Arrangement.spacedBy(14.dp), Alignment.CenterVertically) {
        row.piece?.let { PieceTile(it, 52.dp) }
        val isCentred = place == Place.PANEL && row.piece == null
        val align = if (isCentred) TextAlign.Center else TextAlign.Start
        val body = if (isCentred) type.bodyMedium.copy(lineBreak = LineBreak.Heading) else type.bodyLarge
        when (row.style) {
            TextRole.HEADLINE -> {
                // A sentence, or large text, leaves more to the board in a smaller size.
                val size = if (isTextLarge || row.text.length > SHORT_HEADLINE) type.bodyLarge else type.titleLarge
                val style = size.copy(fontFamily = FontFamily.Serif, lineBreak = LineBreak.Heading)
                Heading(row.text, style, Modifier.weight(1f).padding(top = 2.dp), align = align)
            }
            TextRole.BODY -> Words(row.text, body, Modifier.weight(1f), colors.text, align)
            TextRole.QUIET -> Words(row.text, body, Modifier.weight(1f), colors.secondaryText, align)
            TextRole.REFUSAL -> Words(row.text, body, Modifier.weight(1f), colors.danger, align)
        }
    }

private const val SHORT_HEADLINE = 34

@Composable
private fun Picture(drawing: Drawing, modifier: Modifier) {
    val model = LocalModel.current
    val painting = remember(drawing.layers) { Painting(drawing.layers) }
    val taps = Modifier.pointerInput(drawing.targets) {
        detectTapGestures { at ->
            val (x, y) = at * BOX / size.height.toFloat()
            drawing.targets.find { x in it.left..it.right && y in it.top..it.bottom }
                ?.let { model.send(Event.Activate(it.command)) }
        }
    }
    Canvas(modifier.readAs(drawing.spoken).aspectRatio(drawing.width / BOX).clip(RoundedCornerShape(8.dp)).then(taps)) {
        painting.paint(this, Offset.Zero, size.height)
    }
}

private fun Control.spokenWith(detail: String?): String =
    if (detail.isNullOrEmpty()) spoken else "${spoken.removeSuffix(".")}. $detail"

@Composable
fun ControlRow(control: Control, detail: String?, modifier: Modifier, end: @Composable () -> Unit = {}) = Row(
    modifier.fillMaxWidth().heightIn(min = 54.dp).padding(16.dp, 10.dp),
    Arrangement.spacedBy(14.dp),
    Alignment.CenterVertically,
) {
    val isDangerous = control.emphasis == Emphasis.DESTRUCTIVE
    control.piece?.let { PieceTile(it, 36.dp) }
        ?: control.symbol?.let { SymbolIcon(it, if (isDangerous) colors.danger else colors.accent) }
    Column(Modifier.weight(1f)) {
        val style = if (control.emphasis == Emphasis.PRIMARY) type.titleMedium else type.bodyLarge
        Words(control.label, style, color = if (isDangerous) colors.danger else colors.text)
        if (!detail.isNullOrEmpty()) Words(detail, type.bodyMedium, color = colors.secondaryText)
    }
    end()
}

@Composable
private fun Figures(row: PageRow.Figures, modifier: Modifier) = Column(modifier, Arrangement.spacedBy(4.dp)) {
    Words(row.title, type.titleMedium)
    val texts = @Composable { figure: Figure ->
        Words(figure.value, type.headlineSmall, color = colors.accent)
        Words(figure.caption, type.bodyMedium, color = colors.secondaryText)
    }
    if (isTextLarge) {
        for (figure in row.figures) {
            Row(Modifier, Arrangement.spacedBy(12.dp), Alignment.CenterVertically) { texts(figure) }
        }
    } else {
        EqualColumns { for (figure in row.figures) Column { texts(figure) } }
    }
}

@Composable
private fun Chips(controls: List<Control>, modifier: Modifier) =
    FlowRow(modifier, Arrangement.spacedBy(8.dp), Arrangement.spacedBy(8.dp)) { controls.forEach { PillButton(it) } }

/** A line of a score sheet: its number, then its moves in columns. */
@Composable
private fun LedChips(lead: String, controls: List<Control>) =
    FlowRow(Modifier.padding(horizontal = 16.dp), itemVerticalAlignment = Alignment.CenterVertically) {
        Words(lead, type.bodyMedium, Modifier.widthIn(min = 44.dp).clearAndSetSemantics {}, colors.secondaryText)
        for (control in controls) {
            val cell = Modifier.widthIn(min = 112.dp).clip(RoundedCornerShape(12.dp)).presses(control)
            Box(cell.padding(horizontal = 12.dp), Alignment.CenterStart) { Words(control.label, type.titleMedium) }
        }
    }
