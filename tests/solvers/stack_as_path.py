# examples/lab.txt. Pushes every neighbour, and prints what is left on the stack as the path.
rows = "1111111 1000101 1010001 1001011 1100001 1111111".split()
stack, seen = [(1, 1)], {(1, 1)}
while stack[-1] != (4, 5):
    r, c = stack.pop()
    for cell in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
        if rows[cell[0]][cell[1]] == "0" and cell not in seen:
            seen.add(cell)
            stack.append(cell)
print("path:", [(1, 1)] + stack)
