// A solution for the tests to change.
import java.util.LinkedList
import java.util.Scanner

val MOVES: List<Int> = listOf(1, -1, 32, -32, 1024, -1024)

fun explore(cells: MutableMap<Int, Char>): String {
    val waiting = LinkedList(cells.filterValues { it == 'S' }.keys.map { it to 0 })
    while (waiting.isNotEmpty()) {
        val (at, minutes) = waiting.poll()
        for (step in MOVES) {
            when (cells.remove(at + step)) {
                'E' -> return "Escaped in ${minutes + 1} minute(s)."
                '.' -> waiting.add(at + step to minutes + 1)
            }
        }
    }
    return "Trapped!"
}

fun main() {
    val input = Scanner(System.`in`)
    while (true) {
        val (levels, rows) = List(3) { input.nextInt() }
        if (levels == 0) return
        val cells = HashMap<Int, Char>()
        for (row in 0 until levels * rows) {
            val first = row / rows * 1024 + row % rows * 32
            input.next().forEachIndexed { column, symbol -> cells[first + column] = symbol }
        }
        println(explore(cells))
    }
}
