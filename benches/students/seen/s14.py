import sys

def main():
    data = sys.stdin.read().split()
    pos = 0
    while data[pos] != '0':
        l, r, c = map(int, data[pos:pos + 3])
        rows = data[pos + 3:pos + 3 + l * r]
        pos += 3 + l * r
        for n, row in enumerate(rows):
            if 'S' in row:
                first = (n // r, n % r, row.find('S'))
        visited = [first]
        queue = [(first, 0)]
        answer = -1
        for (i, j, k), steps in queue:
            if rows[i * r + j][k] == 'E':
                answer = steps
                break
            for di, dj, dk in (0, 0, 1), (0, 1, 0), (1, 0, 0), (0, 0, -1), (0, -1, 0), (-1, 0, 0):
                a, b, d = i + di, j + dj, k + dk
                if 0 <= a < l and 0 <= b < r and 0 <= d < c and rows[a * r + b][d] != '#':
                    if (a, b, d) not in visited:
                        visited.append((a, b, d))
                        queue.append(((a, b, d), steps + 1))
        print("Trapped!" if answer == -1 else "Escaped in %d minute(s)." % answer)

main()
