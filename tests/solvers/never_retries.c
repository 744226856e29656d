/* examples/lab.txt. Once it is stuck, it only goes back. */
#include <stdio.h>

char mg[6][8] = {"1111111", "1000101", "1010001", "1001011", "1100001", "1111111"};
struct { int i, j; } st[50] = {{1, 1}};

int main(void) {
    int n = 1, i = 1, j = 1;
    do {
        mg[i][j] = '*';
        printf("（%d，%d）入栈\n", i, j);
        if (mg[i][j + 1] == '0') j++;
        else if (mg[i + 1][j] == '0') i++;
        else if (mg[i][j - 1] == '0') j--;
        else if (mg[i - 1][j] == '0') i--;
        else break;
        st[n].i = i; st[n++].j = j;
    } while (i != 4 || j != 5);
    while (n-- > 0) printf("（%d，%d）出栈\n", st[n].i, st[n].j);
    printf("迷宫没有通路\n");
    return 0;
}
