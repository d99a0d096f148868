/* Guesses the first code of the classic game that fits, under --plain. An argument changes that. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PEGS = 4, COLOURS = 6, CODES = 1296 };

static int score(const char *secret, const char *guess) {
    int exact = 0, shared = 0, held[COLOURS] = {0};
    for (int peg = 0; peg < PEGS; peg++) held[secret[peg] - '1']++;
    for (int peg = 0; peg < PEGS; peg++) {
        exact += secret[peg] == guess[peg];
        shared += held[guess[peg] - '1']-- > 0;
    }
    return 10 * exact + shared - exact;
}

int main(int argc, char **argv) {
    const char *option = argc > 1 ? argv[1] : "";
    static char codes[CODES][PEGS + 1];
    for (int code = 0; code < CODES; code++)
        for (int peg = PEGS - 1, rest = code; peg >= 0; peg--, rest /= COLOURS)
            codes[code][peg] = (char)('1' + rest % COLOURS);
    do {
        int guesses[CODES], replies[CODES], turns = 0, exact = 0, misplaced;
        for (int code = 0; exact < PEGS; code++) {
            int row = 0;
            while (row < turns && score(codes[code], codes[guesses[row]]) == replies[row]) row++;
            if (row < turns) continue;
            if (turns == 8 && !strcmp(option, "crashes")) fputs("out of rows\n", stderr), abort();
            puts(turns == 8 && !strcmp(option, "illegal") ? "1237" : codes[code]);
            if (scanf("%d %d", &exact, &misplaced) != 2) return 0;
            guesses[turns] = code;
            replies[turns++] = 10 * exact + misplaced;
        }
    } while (strcmp(option, "one-game"));
}
