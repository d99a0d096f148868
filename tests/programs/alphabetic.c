/* Alphabetic Mastermind as a student might write it. Each argument plants a fault or a liberty. */
#define _POSIX_C_SOURCE 200809L
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static char **options;
static char secret[4];

static int has(const char *option) {
    for (char **each = options; *each; each++)
        if (strcmp(*each, option) == 0) return 1;
    return 0;
}

static void read_word(char word[16]) {
    if (scanf("%15s", word) != 1) exit(9);
}

static void fail_with_a_trace(void) {
    fputs("File hw3, line 12\n  print('Congratulations!' + hits[2])\nTypeError\n", stderr);
    exit(1);
}

static void drip(void) { nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL); }

static int compare(const void *a, const void *b) { return *(const char *)a - *(const char *)b; }

static void generate_letters(void) {
    if (has("seeds-each-game")) srand((unsigned)time(NULL));
    do {
        for (int place = 0; place < 3; place++)
            secret[place] = (char)('a' + (has("half-z") ? rand() % 51 / 2 : rand() % (26 - has("no-z"))));
    } while (secret[0] == secret[1] || secret[0] == secret[2] || secret[1] == secret[2]);
    if (has("sorted")) qsort(secret, 3, 1, compare);
    if (has("shows")) printf("(debug: %s)\n", secret);
    if (has("fixed-secret")) strcpy(secret, "aho");
    static int games;
    if (has("repeat-in-secret") && ++games == 2) secret[2] = secret[0];
    if (has("brace-in-secret") && ++games == 2) secret[2] = 'z' + 1;
    if (has("refuses-z") && ++games == 2) strcpy(secret, "fez");
}

static int is_illegal(const char *guess) {
    for (int place = 0; place < (has("last-place-unchecked") ? 2 : 3); place++) {
        int letter = has("takes-capitals") ? tolower(guess[place]) : guess[place];
        if (letter < 'a' || letter > (has("refuses-z") ? 'y' : 'z')) return 1;
    }
    return 0;
}

static int has_repeat(const char *guess) {
    return guess[0] == guess[1] || guess[1] == guess[2] ||
           (guess[0] == guess[2] && !has("ends-unchecked"));
}

/* Returns how many lines it refused. */
static int get_guess(char guess[16], int number) {
    int checks_letters = 1;
    for (int refused = 0;; refused++) {
        if (has("other-prompt")) printf("\nGuess number %d: ", number);
        else if (has("spacing")) printf("\n\n  Enter a  3 letter sequence :\n");
        else if (!has("no-prompt") && !has("late-prompt")) printf("\nEnter a 3 letter sequence: ");
        read_word(guess);
        if (has("late-prompt")) printf("\nEnter a 3 letter sequence: ");
        if (strlen(guess) != 3) exit(9);
        if (checks_letters && is_illegal(guess) != has("refuses-all")) {
            if (has("crashes-on-illegal")) abort();
            if (has("trace-on-illegal")) fail_with_a_trace();
            while (has("drips-on-illegal")) puts("\nIllegal character! Try again."), drip();
            while (has("hangs-on-illegal")) pause();
            puts(has("other-illegal") ? "\nBad letter!" : "\nIllegal character! Try again.");
        } else if (has_repeat(guess)) {
            puts("\nAll letters must be distinct! Try again.");
            checks_letters = !has("two-loops");
        } else {
            return refused;
        }
    }
}

static void print_counts(int hits, int matches) {
    if (has("hits-again")) matches += hits;
    if (has("one-case") && hits == 1 && matches == 2) matches = 1;
    if (has("no-matches")) matches = 0;
    if (has("noise")) hits = rand() % 3, matches = rand() % 3;
    int first = has("swapped") ? matches : hits, second = has("swapped") ? hits : matches;
    if (has("silent-on-nothing") && hits + matches == 0) return;
    if (has("words-for-nothing") && hits + matches == 0) puts("\nNo hits or matches");
    else if (has("labels")) printf("\nHits: %d\nMatches: %d\n", first, second);
    else
        printf("\n%d hit%s%s%d match%s\n", first, first == 1 && !has("one-hits") ? "" : "s",
               has("spacing") ? "   " : "\n", second,
               second == 1 || (second == 3 && has("three-match")) ? "" : "es");
}

static void play(void) {
    static int count;
    if (!has("stale-count")) count = 0;
    for (;;) {
        char guess[16];
        int refused = get_guess(guess, count + 1), hits = 0, matches = 0;
        count += 1 + (has("counts-refused") ? refused : 0);
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3 - has("last-letter-unscored"); j++)
                if (guess[i] == secret[j]) *(i == j ? &hits : &matches) += 1;
        if (has("crashes-in-game") && matches == 3) abort();
        if (has("trace-in-game") && matches == 3) fail_with_a_trace();
        if (!has("never-won") && hits + (has("anagram-wins") ? matches : 0) == 3) break;
        print_counts(hits, matches);
    }
    printf("\n%s It took you %d guesses to get the correct answer.\n",
           has("other-congratulation") ? "Well done!" : "Congratulations!",
           count - has("one-short") + has("one-over"));
}

static int wants_another(void) {
    for (;;) {
        char answer[16];
        if (has("no-question")) return 0;
        if (has("other-question")) printf("\nAgain (y/n)? ");
        else printf("\nWould you like to play another game? Type Y or N (then hit <RETURN>): ");
        if (has("stray-line-break")) answer[0] = (char)getchar();
        else read_word(answer);
        if (answer[0] == 'Y' || (answer[0] == 'y' && !has("only-capital-y"))) return 1;
        if (answer[0] == 'N' || (answer[0] == 'n' && !has("only-capital-n"))) return 0;
        if (has("anything-ends")) return 0;
        if (has("anything-replays")) return 1;
        printf("\nInvalid answer! Try again%s\n", has("no-full-stop") ? "" : ".");
    }
}

int main(int count, char **arguments) {
    options = arguments + (count > 0);
    if (!has("unseeded")) srand((unsigned)time(NULL));
    puts("MASTERMIND\n\nFind my 3 letters. For abc against acb I say\n1 hit\n2 matches");
    if (has("spacing")) printf("\033[1mGood luck!\033[0m\n");
    if (has("slow-start")) sleep(2);
    generate_letters();
    for (play(); wants_another(); play())
        if (!has("same-secret")) generate_letters();
    puts(has("other-ending") ? "\nGoodbye." : "\nGame Over.");
    while (has("never-ends")) pause();
    return has("bad-status") ? 3 : 0;
}
