/* examples/lab.txt, with no bug. */
#include <stdio.h>

int maze[6][7] = {{1,1,1,1,1,1,1}, {1,0,0,0,1,0,1}, {1,0,1,0,0,0,1},
                  {1,0,0,1,0,1,1}, {1,1,0,0,0,0,1}, {1,1,1,1,1,1,1}};
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int rows[50], cols[50], top = -1;

void push(int r, int c) {
    top++; rows[top] = r; cols[top] = c;
    maze[r][c] = 2;
    printf("push (%d,%d)\n", r, c);
}

int main(void) {
    printf("Maze size: 6 7\nStart: (1,1)  End: (4,5)\n");
    push(1, 1);
    while (top >= 0 && !(rows[top] == 4 && cols[top] == 5)) {
        int d = 0;
        while (d < 4 && maze[rows[top] + dr[d]][cols[top] + dc[d]] != 0) d++;
        if (d < 4) push(rows[top] + dr[d], cols[top] + dc[d]);
        else { printf("pop (%d,%d)\n", rows[top], cols[top]); top--; }
    }
    printf("Path found! length = %d\n", top + 1);
    for (int i = top; i >= 0; i--) printf("%d %d\n", rows[i], cols[i]);
    return 0;
}
