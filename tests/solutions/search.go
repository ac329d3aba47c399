// A solution for the tests to change. It reads without a buffer, as beginners do.
package main

import "fmt"

type visit struct{ at, minutes int }

func explore(cells map[int]rune, start int) string {
	for waiting := []visit{{start, 0}}; len(waiting) > 0; waiting = waiting[1:] {
		for _, by := range []int{1, -1, 32, -32, 1024, -1024} {
			near := visit{waiting[0].at + by, waiting[0].minutes + 1}
			switch cells[near.at] {
			case 'E':
				return fmt.Sprintf("Escaped in %d minute(s).", near.minutes)
			case '.':
				waiting = append(waiting, near)
			}
			delete(cells, near.at)
		}
	}
	return "Trapped!"
}

func main() {
	var levels, rows, columns, start int
	for fmt.Scan(&levels, &rows, &columns); levels > 0; fmt.Scan(&levels, &rows, &columns) {
		cells := map[int]rune{}
		for row := 0; row < levels*rows; row++ {
			var line string
			fmt.Scan(&line)
			for column, symbol := range line {
				at := row/rows*1024 + row%rows*32 + column
				cells[at] = symbol
				if symbol == 'S' {
					start = at
				}
			}
		}
		fmt.Println(explore(cells, start))
	}
}
