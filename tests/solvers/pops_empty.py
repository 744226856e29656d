# examples/no-path.maze. Never asks whether the stack is empty.
free = {(0, 1), (0, 2), (1, 2), (1, 0), (2, 0), (0, 4), (1, 4), (2, 3), (2, 4)}
stack = [(0, 0)]
r = c = 0
print("push(0,0)")
while (r, c) != (2, 4):
    options = [cell for cell in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)] if cell in free]
    if options:
        free.remove(options[0])
        stack.append(options[0])
        print("push(%d,%d)" % options[0])
    else:
        print("pop()")
        stack.pop()
    r, c = stack[-1] if stack else (r, c)
