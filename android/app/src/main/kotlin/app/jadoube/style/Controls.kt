package app.jadoube.style

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.RectangleShape
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Measurable
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.dp
import app.jadoube.LocalModel
import app.jadoube.core.Control
import app.jadoube.core.Emphasis
import app.jadoube.core.Symbol

/** The least side of a control. */
val TOUCH = 48.dp

/** Makes this a button that sends the control's command, and is read as one element. */
@Composable
fun Modifier.presses(control: Control, spoken: String = control.spoken): Modifier {
    val model = LocalModel.current
    return clickable(control.enabled, role = Role.Button) { model.press(control) }
        .readAs(spoken)
        .sizeIn(minWidth = TOUCH, minHeight = TOUCH)
        .alpha(if (control.enabled) 1f else 0.38f)
}

@Composable
fun IconButton(control: Control, modifier: Modifier = Modifier, color: Color = colors.text) =
    Box(modifier.clip(CircleShape).presses(control), Alignment.Center) {
        SymbolIcon(control.symbol ?: Symbol.CLOSE, color)
    }

@Composable
fun PillButton(control: Control, modifier: Modifier = Modifier) {
    val (fill, ink) = when (control.emphasis.takeIf { control.enabled }) {
        Emphasis.PRIMARY -> colors.accent to colors.onAccent
        Emphasis.DESTRUCTIVE -> colors.danger to colors.onAccent
        Emphasis.PLAIN, null -> colors.accentContainer to colors.onAccentContainer
    }
    val sides = if (control.piece != null || control.label.length < 3) 10.dp else 14.dp
    Row(
        modifier.clip(RoundedCornerShape(TOUCH / 2)).background(fill).presses(control).padding(sides, 4.dp),
        Arrangement.spacedBy(8.dp, Alignment.CenterHorizontally),
        Alignment.CenterVertically,
    ) {
        control.piece?.let { PieceTile(it, 32.dp) } ?: control.symbol?.let { SymbolIcon(it, ink, 20.dp) }
        val end = if (control.piece != null) 6.dp else 0.dp
        Words(control.label, type.labelLarge, Modifier.padding(end = end), ink, TextAlign.Center)
    }
}

internal val Measurable.narrowest get() = minIntrinsicWidth(Constraints.Infinity)

/** Buttons that share the width. A name takes two lines before its button takes another row. */
@Composable
fun Buttons(controls: List<Control>, modifier: Modifier) =
    Layout({ controls.forEach { key(it.command) { PillButton(it) } } }, modifier) { buttons, constraints ->
        val gap = 6.dp.roundToPx()
        val width = constraints.maxWidth
        fun room(row: List<Measurable>) = width - gap * (row.size - 1) - row.sumOf { it.narrowest }
        fun wish(button: Measurable) = button.maxIntrinsicWidth(Constraints.Infinity) - button.narrowest
        val rows = mutableListOf<List<Measurable>>()
        for (button in buttons) {
            val longer = rows.lastOrNull()?.plus(button)?.takeIf { room(it) >= 0 }
            if (longer == null) rows += listOf(button) else rows[rows.lastIndex] = longer
        }
        val shares = rows.map { row ->
            // The shorter names are made whole first.
            val sorted = row.sortedBy(::wish)
            val whole = sorted.filterIndexed { index, _ -> sorted.take(index + 1).sumOf(::wish) <= room(row) }
            val spare = room(row) - whole.sumOf(::wish)
            row.map { it.narrowest + (if (it in whole) wish(it) else 0) + spare / row.size }
        }
        val heights = rows.zip(shares) { row, widths -> row.zip(widths, Measurable::maxIntrinsicHeight).max() }
        val measured = rows.mapIndexed { index, row ->
            row.zip(shares[index]) { button, share -> button.measure(Constraints.fixed(share, heights[index])) }
        }
        val tops = heights.runningFold(0) { top, height -> top + height + gap }
        layout(width, maxOf(0, tops.last() - gap)) {
            for ((row, top) in measured.zip(tops)) {
                val lefts = row.runningFold(0) { left, button -> left + button.width + gap }
                row.zip(lefts) { button, left -> button.place(left, top) }
            }
        }
    }

/** A ground with a hairline around it, which keeps taps from what is behind. */
@Composable
fun Modifier.card(shape: Shape, fill: Color): Modifier = clip(shape)
    .background(fill)
    .then(if (shape == RectangleShape) Modifier else Modifier.border(1.dp, colors.divider, shape))
    .pointerInput(Unit) {}
