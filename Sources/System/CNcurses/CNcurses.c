#define _GNU_SOURCE
#define NCURSES_WIDECHAR 1
#include "CNcurses.h"

#include <curses.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <term.h>
#include <unistd.h>

#include "description.h"

static FILE *output, *input;

/// Starts ncurses on a description of the terminal that cannot move pictures.
static bool open_screen(const char *terminal_type) {
    char *description = description_for_pictures(terminal_type, fileno(output));
    if (!description) return false;
    char *usual = getenv("TERMINFO") ? strdup(getenv("TERMINFO")) : NULL;
    setenv("TERMINFO", description, 1);
    bool is_open = newterm(terminal_type, output, input);
    if (usual) setenv("TERMINFO", usual, 1);
    else unsetenv("TERMINFO");
    free(usual);
    free(description);
    return is_open;
}

bool curses_start(const char *terminal_type) {
    if (stdscr) return true;
    if (!output) output = fdopen(memfd_create("screen", MFD_CLOEXEC), "w");
    if (!input) input = fopen("/dev/null", "re");
    if (!output || !input) return false;
    use_env(FALSE);
    if (!open_screen(terminal_type)) return false;
    nonl();
    idcok(stdscr, FALSE);
    leaveok(stdscr, TRUE);
    typeahead(-1);
    if (has_colors()) {
        start_color();
        use_default_colors();
    }
    // Drop what ncurses sends to set the terminal up: that is done, and undone, in one place elsewhere.
    char unused;
    curses_update();
    curses_take(&unused, 0);
    return true;
}

int curses_colour_count(void) { return has_colors() ? COLORS : 0; }

void curses_reset(int width, int height) {
    resize_term(height, width);
    erase();
    clearok(curscr, TRUE);
}

void curses_put(int column, int row, uint32_t scalar, uint32_t mark, int foreground, int background, int attributes) {
    static int last_foreground = -1, last_background = -1, last_row = -1, pair = 0;
    // Some builds of ncurses ignore TERMINFO for root. Shown one changed row at a time, they find nothing to scroll.
    if (change_scroll_region && row != last_row) refresh();
    last_row = row;
    if (foreground != last_foreground || background != last_background) {
        pair = foreground < 0 && background < 0 ? 0 : alloc_pair(foreground, background);
        if (pair < 0) pair = 0;
        last_foreground = foreground;
        last_background = background;
    }
    attr_t video = (attributes & CURSES_BOLD ? A_BOLD : 0) | (attributes & CURSES_DIM ? A_DIM : 0) |
                   (attributes & CURSES_ITALIC ? A_ITALIC : 0) | (attributes & CURSES_REVERSE ? A_REVERSE : 0) |
                   (attributes & CURSES_UNDERLINE ? A_UNDERLINE : 0) |
                   (attributes & CURSES_INVISIBLE ? A_INVIS : 0);
    wchar_t text[] = {(wchar_t)scalar, (wchar_t)mark, 0};
    cchar_t cell;
    setcchar(&cell, text, video, 0, &pair);
    mvadd_wch(row, column, &cell);
}

void curses_note_scroll(int column, int row, int width, int height, int count) {
    // What is wanted, what is about to be shown and what ncurses believes is shown all move, so it finds no change.
    WINDOW *const windows[] = {stdscr, newscr, curscr};
    for (size_t index = 0; index < sizeof windows / sizeof *windows; index++) {
        WINDOW *area = derwin(windows[index], height, width, row, column);
        if (!area) continue;
        scrollok(area, TRUE);
        wscrl(area, count);
        delwin(area);
        // Deleting a part marks the whole as changed, which would have ncurses compare every cell.
        untouchwin(windows[index]);
    }
}

size_t curses_update(void) {
    refresh();
    fflush(output);
    off_t count = lseek(fileno(output), 0, SEEK_CUR);
    return count > 0 ? (size_t)count : 0;
}

size_t curses_take(void *bytes, size_t count) {
    ssize_t taken = pread(fileno(output), bytes, count, 0);
    lseek(fileno(output), 0, SEEK_SET);
    return taken > 0 ? (size_t)taken : 0;
}
