# examples/four-way.maze, breadth first. `pop()` takes the newest cell; it should be `pop(0)`.
text = open("../../examples/four-way.maze").read()
cells = [line.split() for line in text.split("{")[1].split("}")[0].strip().splitlines()]
queue = [(1, 1, "")]
while queue[-1][:2] != (10, 10):
    y, x, route = queue.pop()
    cells[y][x] = "1"
    for letter, b, a in [("U", y - 1, x), ("R", y, x + 1), ("D", y + 1, x), ("L", y, x - 1)]:
        if cells[b][a] == "0":
            queue.append((b, a, route + letter))
print("Shortest route:", queue[-1][2])
