#pragma once

#include "basic/dialects/atari/os/locations.hpp"

// The OS's locations that its devices keep. The comments give the names in Atari's manuals.
namespace typein::atari::at {

inline constexpr int application_top = 14;   // APPMHI: a screen may not reach down to it.
inline constexpr int noisy_io = 65;          // SOUNDR
inline constexpr int left_margin = 82;       // LMARGN
inline constexpr int right_margin = 83;      // RMARGN
inline constexpr int cursor_row = 84;        // ROWCRS
inline constexpr int cursor_column = 85;     // COLCRS
inline constexpr int screen_mode = 87;       // DINDEX
inline constexpr int screen_start = 88;      // SAVMSC
inline constexpr int plotted_row = 90;       // OLDROW
inline constexpr int plotted_column = 91;    // OLDCOL
inline constexpr int under_cursor = 93;      // OLDCHR
inline constexpr int cursor_address = 94;    // OLDADR
inline constexpr int is_pal = 98;            // PALNTS
inline constexpr int line_column = 99;       // LOGCOL: counts on through the rows of a logical line.
inline constexpr int list_jump = 104;        // SAVADR: scratch, left pointing at the end of the display list.
inline constexpr int ram_top = 106;          // RAMTOP
inline constexpr int unread_count = 107;     // BUFCNT
inline constexpr int input_row = 108;        // BUFSTR
inline constexpr int input_column = 109;     // BUFSTR+1
inline constexpr int key_table = 121;        // KEYDEF
inline constexpr int in_window = 123;        // SWPFLG
inline constexpr int key_read = 124;         // HOLDCH
inline constexpr int pushed_character = 125; // INSDAT: unless 0, running off a row makes room for more.
inline constexpr int basic_top = 144;        // Not the OS's: the end of BASIC's stack.
inline constexpr int drawing_colour = 200;   // Nor this, which COLOR sets.
inline constexpr int other_font_page = 619;  // CHSALT
inline constexpr int window_row = 656;       // TXTROW: the first of the text window's own 84 to 95.
inline constexpr int window_column = 657;    // TXTCOL
inline constexpr int window_mode = 659;      // TINDEX
inline constexpr int window_start = 660;     // TXTMSC
inline constexpr int escaped = 674;          // ESCFLG
inline constexpr int tab_stops = 675;        // TABMAP: a bit for each column of a logical line.
inline constexpr int line_starts = 690;      // LOGMAP: a bit for each row.
inline constexpr int inverse_keys = 694;     // INVFLG
inline constexpr int scroll_count = 699;     // SCRFLG
inline constexpr int shift_lock = 702;       // SHFLOK
inline constexpr int text_rows = 703;        // BOTSCR
inline constexpr int no_click = 731;         // NOCLIK
inline constexpr int ram_size = 740;         // RAMSIZ
inline constexpr int free_top = 741;         // MEMTOP
inline constexpr int free_bottom = 743;      // MEMLO
inline constexpr int cursor_hidden = 752;    // CRSINH
inline constexpr int last_character = 763;   // ATACHR: also the colour of a line.
inline constexpr int fill_colour = 765;      // FILDAT
inline constexpr int show_controls = 766;    // DSPFLG
inline constexpr int device_table = 794;     // HATABS
inline constexpr int channels = 832;         // IOCB

} // namespace typein::atari::at
