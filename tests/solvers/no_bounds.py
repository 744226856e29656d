# examples/first.maze. Tests only the far edges, and Python's index -1 wraps round.
grid = [[0, 0, 0, 1], [1, 0, 1, 0], [0, 0, 0, 0]]
todo = [(0, 0)]
grid[0][0] = 2
print("step 1: push 0 0")
for step in range(2, 9):
    r, c = todo[-1]
    free = [(a, b) for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)) if a < 3 and b < 4 and grid[a][b] == 0]
    if free:
        todo.append(free[0])
        grid[free[0][0]][free[0][1]] = 2
        print(f"step {step}: push", *free[0])
    else:
        print(f"step {step}: pop", *todo.pop())
