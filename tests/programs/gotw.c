/* The three-colour game. An argument plants a fault. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char *fault = "";

static int has(const char *name) { return strcmp(fault, name) == 0; }

static int count(const char *code, char colour) {
    int found = 0;
    for (; *code; code++) found += *code == colour;
    return found;
}

int main(int argc, char **argv) {
    char secret[5] = "", guess[16];
    if (argc > 1) fault = argv[1];
    if (!has("unseeded")) srand((unsigned)time(NULL));
    for (int peg = 0; peg < 4; peg++) secret[peg] = "RGB"[rand() % 3];
    for (;;) {
        printf(has("other-prompt") ? "\nyour guess? " : "\nguess--> ");
        if (scanf("%15s", guess) != 1) return 0;
        for (char *peg = guess; *peg && !has("only-capitals"); peg++) *peg = (char)toupper(*peg);
        if (strspn(guess, "RGB") != 4 && !has("takes-any-colour")) {
            puts("Use 4 of R, G and B.");
            continue;
        }
        int right = 0, placed = 0;
        for (int peg = 0; peg < 4; peg++) placed += guess[peg] == secret[peg];
        for (const char *colour = "RGB"; *colour; colour++) {
            int guessed = count(guess, *colour), hidden = count(secret, *colour);
            right += has("repeats-twice") ? guessed * hidden : guessed < hidden ? guessed : hidden;
        }
        printf("%d %d%s\n", has("swapped") ? placed : right, has("swapped") ? right : placed,
               placed == 4 && !has("silent-win") ? " - solved!" : "");
        if (placed == 4 && !has("never-ends")) return 0;
    }
}
