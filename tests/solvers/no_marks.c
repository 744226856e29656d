/* examples/lab.txt. Never marks a cell. */
#include <stdio.h>

const char *m[] = {"1111111", "1000101", "1010001", "1001011", "1100001", "1111111"};

int main(void) {
    int x = 1, y = 1;
    while (x != 4 || y != 5) {
        printf("push x=%d y=%d\n", x, y);
        if (m[x][y + 1] == '0') y++;
        else if (m[x + 1][y] == '0') x++;
        else if (m[x][y - 1] == '0') y--;
        else x--;
    }
    return 0;
}
