// hold_open FILE: keeps the file open, as a spreadsheet would, until standard input ends.

#include <cstdio>

int main(int argc, char** argv) {
    if (argc != 2 || std::fopen(argv[1], "r") == nullptr) return 1;
    std::puts("held");
    std::fflush(stdout);
    while (std::getchar() != EOF) {
    }
}
