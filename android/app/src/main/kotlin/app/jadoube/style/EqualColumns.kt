package app.jadoube.style

import androidx.compose.runtime.Composable
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.dp

private val GAP = 4.dp

/** One line of cells, or half as many to a line until the longest word fits. */
@Composable
fun EqualColumns(content: @Composable () -> Unit) = Layout(content) { cells, constraints ->
    val gap = GAP.roundToPx()
    val widest = (cells.maxOfOrNull { it.narrowest } ?: 0) + gap
    val columns = generateSequence(cells.size.coerceAtLeast(1)) { (it + 1) / 2 }
        .first { it == 1 || it * widest <= constraints.maxWidth }
    val width = constraints.maxWidth / columns
    val lines = cells.map { it.measure(Constraints(maxWidth = width)) }.chunked(columns)
    val tops = lines.runningFold(0) { top, line -> top + line.maxOf { it.height } + gap }
    layout(constraints.maxWidth, (tops.last() - gap).coerceAtLeast(0)) {
        for ((line, top) in lines.zip(tops)) line.forEachIndexed { index, cell -> cell.place(index * width, top) }
    }
}
