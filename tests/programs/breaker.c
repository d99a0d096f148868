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
    int chats = !strcmp(option, "chats"), is_past[CODES] = {0};
    do {
        int guesses[2 * CODES], replies[2 * CODES], turns = 0, exact = 0, misplaced = 0;
        /* A cheat tries the codes that have not been the secret first. */
        for (int next = 0; exact < PEGS; next++) {
            int row = 0, code = next % CODES;
            if (next == CODES && !strcmp(option, "strikes-off")) return 1;
            if (next < CODES && is_past[code]) continue;
            while (row < turns && score(codes[code], codes[guesses[row]]) == replies[row]) row++;
            if (row < turns) continue;
            if (turns == 8 && !strcmp(option, "crashes")) fputs("out of rows\n", stderr), abort();
            const char *guess = turns == 8 && !strcmp(option, "illegal") ? "1237" : codes[code];
            printf(chats ? "Turn 1000. My guess is %s. Black? " : "%s\n", guess);
            if (scanf("%d", &exact) != 1) return 0;
            if (chats && exact < PEGS) fputs("White? ", stdout);
            if ((!chats || exact < PEGS) && scanf("%d", &misplaced) != 1) return 0;
            if (!strcmp(option, "echoes")) printf("%d %d\r\n", exact, misplaced);
            guesses[turns] = code;
            replies[turns++] = 10 * exact + misplaced;
        }
        is_past[guesses[turns - 1]] = !strcmp(option, "strikes-off") || !strcmp(option, "puts-off");
        if (chats && (fputs("Got it! Again? ", stdout), getchar(), getchar() != 'y')) break;
    } while (strcmp(option, "one-game"));
}
