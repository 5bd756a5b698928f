// ncurses as a text renderer: it writes into memory, and never sees the terminal.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CURSES_BOLD = 1, CURSES_DIM = 2, CURSES_ITALIC = 4, CURSES_REVERSE = 8, CURSES_INVISIBLE = 16, CURSES_UNDERLINE = 32 };

/// Starts ncurses for a terminal type, once in a process. False if terminfo has no usable entry for it.
bool curses_start(const char *_Nonnull terminal_type);
int curses_colour_count(void);
/// Sets the size, and makes the next update clear the screen and draw everything.
void curses_reset(int columns, int rows);
/// A colour of -1 is the terminal's own. `mark` is a combining character, or 0.
void curses_put(int column, int row, uint32_t scalar, uint32_t mark, int foreground, int background, int attributes);
/// Tells ncurses that a part of the screen has been moved up by `count`, or down, behind its back.
void curses_note_scroll(int column, int row, int width, int height, int count);
/// Works out what has changed, and returns how many bytes `curses_take` must collect.
size_t curses_update(void);
size_t curses_take(void *_Nonnull bytes, size_t count);
