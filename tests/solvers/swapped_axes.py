# examples/lab.txt. The moves are written as (dx, dy), but added to (row, col).
maze = [[int(c) for c in row] for row in "1111111 1000101 1010001 1001011 1100001 1111111".split()]
moves = [(1, 0), (0, 1), (-1, 0), (0, -1)]  # right, down, left, up


def walk(r, c):
    maze[r][c] = 2
    print("Pushing", [r, c])
    if (r, c) == (4, 5):
        return True
    if any(maze[r + dx][c + dy] == 0 and walk(r + dx, c + dy) for dx, dy in moves):
        return True
    print("Popping", [r, c])


walk(1, 1)
