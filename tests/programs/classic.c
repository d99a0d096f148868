/* The classic game as a student might write it. Each argument picks a style or plants a fault. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PEGS = 4 };

static char **options;
static char secret[PEGS + 1];

static int has(const char *option) {
    for (char **each = options; *each; each++)
        if (strcmp(*each, option) == 0) return 1;
    return 0;
}

static int compare(const void *a, const void *b) { return *(const char *)a - *(const char *)b; }

static void draw(void) {
    if (has("seeds-each-turn")) srand((unsigned)time(NULL));
    for (int peg = 0; peg < PEGS; peg++)
        secret[peg] = (char)(has("from-zero") ? '0' + rand() % 6 : '1' + rand() % (6 - has("no-six")));
    if (has("sorted")) qsort(secret, PEGS, 1, compare);
}

static void read_guess(char guess[16], int turn) {
    if (has("own-line")) puts("Your guess?");
    else if (has("german")) printf("%d. Tipp: ", turn);
    else if (!has("no-prompt")) printf("\nAttempt %d/10\nEnter 4 digits (1-6): ", turn);
    if (!has("spaces")) {
        if (scanf("%15s", guess) != 1) exit(9);
        return;
    }
    for (int peg = 0, digit; peg < PEGS; peg++) {
        if (scanf("%d", &digit) != 1) exit(9);
        guess[peg] = (char)('0' + digit);
    }
}

static void repeat(const char *sign, int times) {
    while (times--) fputs(sign, stdout);
}

static void print_reply(const char *guess, int black, int white, int turn) {
    if (has("slow") && turn == 2) puts("Checking..."), sleep(1);
    if (has("two-lines")) {
        printf("Black pegs (right place): %d\nWhite pegs (wrong place): %d\n", black, white);
    } else if (has("sentence")) {
        printf("You guessed %.4s: %d in the wrong place and %d in the right place. %d tries left.\n",
               guess, white, black, 10 - turn);
    } else if (has("total")) {
        printf("Correct colours: %d, correct positions: %d\n", black + white, black);
    } else if (has("vague")) {
        printf("Correct colours: %d, correct positions: %d\n", white, black);
    } else if (has("german")) {
        printf("%d weiss, %d schwarz\n", white, black);
    } else if (has("signs") || has("letters") || has("runes")) {
        fputs("Hint: ", stdout);
        repeat(has("signs") ? "+" : has("letters") ? "B" : "%", black);
        repeat(has("signs") ? "-" : has("letters") ? "W" : "&", white);
        puts("");
    } else if (has("board")) {
        static char rows[400];
        if (turn == 1) rows[0] = 0;
        sprintf(rows + strlen(rows), "%.4s | %d black, %d white\n", guess, black, white);
        printf("\033[2J==========\n%s==========\n", rows);
    } else if (has("words-for-nothing") && black + white == 0) {
        puts("Stone cold!");
    } else {
        printf("%d black, %d white\n", black, white);
    }
    if (has("pauses")) fputs("Press Enter to continue", stdout), getchar(), getchar();
}

static void play(void) {
    draw();
    if (has("shows")) printf("[%c, %c, %c, %c]\n", secret[0], secret[1], secret[2], secret[3]);
    for (int turn = 1; turn <= 10 || has("no-limit"); turn++) {
        char guess[16];
        read_guess(guess, turn);
        if (has("new-secret") || has("seeds-each-turn")) draw();
        int black = 0, white = 0, held[256] = {0};
        for (int peg = 0; peg < PEGS; peg++) held[(unsigned char)secret[peg]]++;
        for (int peg = 0; peg < PEGS; peg++) {
            black += guess[peg] == secret[peg];
            white += has("repeats-twice") ? strchr(secret, guess[peg]) != NULL
                                          : held[(unsigned char)guess[peg]]-- > 0;
        }
        white -= has("hits-again") ? 0 : black;
        if (has("one-case") && black == 2 && white == 2) white = 1;
        if (has("crashes") && black == 3) abort();
        while (has("hangs") && black == 3) pause();
        int is_won = black == PEGS || (has("anagram-wins") && black + white == PEGS) ||
                     (has("last-unchecked") && !strncmp(guess, secret, PEGS - 1));
        if (is_won && !has("never-won") && !(has("last-loses") && turn == 10)) {
            puts(has("german") ? "Juhu, geschafft!" : has("odd-win") ? "Splendid." : "You win!");
            return;
        }
        print_reply(guess, has("swapped") ? white : black, has("swapped") ? black : white, turn);
        if (has("crashes-after-reply")) fflush(stdout), abort();
    }
    if (has("crashes-on-loss")) abort();
    printf(has("german") ? "Leider vorbei: %s\n" : "Out of guesses! The code was %s.\n", secret);
}

int main(int count, char **arguments) {
    char line[16];
    options = arguments + (count > 0);
    if (!has("unseeded")) srand((unsigned)time(NULL) + (has("clock") ? 0 : 7919u * (unsigned)getpid()));
    if (!has("no-prompt")) puts("Find my 4 digits from 1 to 6 in 10 tries, and you win!");
    if (has("menu")) {
        fputs("1) Play\n2) Quit\n> ", stdout);
        if (scanf("%15s", line) != 1 || strcmp(line, "1")) return puts("Bye."), 0;
    }
    do play();
    while (has("replays") && fputs("Play again? (y/n) ", stdout) && scanf("%15s", line) == 1 && *line == 'y');
}
