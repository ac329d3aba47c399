import sys

ROW = 32
LEVEL = 1024


def read_line():
    for line in sys.stdin:
        if line.strip():
            return line.strip()
    return "0 0 0"


while True:
    levels, rows, cols = map(int, read_line().split())
    if levels == 0:
        break
    free = set()
    for i in range(levels):
        for j in range(rows):
            text = read_line()
            for k in range(cols):
                key = i * LEVEL + j * ROW + k
                if text[k] == "S":
                    start = key
                elif text[k] != "#":
                    free.add(key)
                if text[k] == "E":
                    goal = key
    frontier = [start]
    minutes = 0
    while frontier and goal in free:
        reached = []
        for p in frontier:
            for n in (p - 1, p + 1, p - ROW, p + ROW, p - LEVEL, p + LEVEL):
                if n in free:
                    free.remove(n)
                    reached.append(n)
        frontier = reached
        minutes += 1
    if goal in free:
        print("Trapped!")
    else:
        print(f"Escaped in {minutes} minute(s).")
