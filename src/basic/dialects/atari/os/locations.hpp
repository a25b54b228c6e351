#pragma once

// The OS's locations that its interrupts keep. The comments give the names in Atari's manuals.
namespace typein::atari::at {

inline constexpr int interrupt_mask = 16;     // POKMSK: bit 7 allows BREAK, bit 6 the other keys.
inline constexpr int break_flag = 17;         // BRKKEY: 0 once pressed.
inline constexpr int frames = 18;             // RTCLOK: three bytes, the high one first.
inline constexpr int critical = 66;           // CRITIC: unless 0, a vertical blank does little but count.
inline constexpr int colour_mask = 78;        // DRKMSK: attract mode dims by this, and shifts by the next.
inline constexpr int list_vector = 512;       // VDSLST
inline constexpr int break_vector = 518;      // VBREAK
inline constexpr int key_vector = 520;        // VKEYBD
inline constexpr int timer_vectors = 528;     // VTIMR1, VTIMR2 and VTIMR4
inline constexpr int irq_vector = 534;        // VIMIRQ
inline constexpr int countdowns = 536;        // CDTMV1 to CDTMV5
inline constexpr int immediate_vector = 546;  // VVBLKI
inline constexpr int deferred_vector = 548;   // VVBLKD
inline constexpr int countdown_vectors = 550; // CDTMA1 and CDTMA2
inline constexpr int countdown_flags = 554;   // CDTMF3 to CDTMF5, two apart.
inline constexpr int repeat_count = 555;      // SRTIMR
inline constexpr int dma_control = 559;       // SDMCTL
inline constexpr int display_list = 560;      // SDLSTL
inline constexpr int keyboard_off = 621;      // KEYDIS
inline constexpr int priority = 623;          // GPRIOR
inline constexpr int paddles = 624;           // PADDL0 to PADDL7
inline constexpr int sticks = 632;            // STICK0 to STICK3
inline constexpr int paddle_triggers = 636;   // PTRIG0 to PTRIG7
inline constexpr int triggers = 644;          // STRIG0 to STRIG3
inline constexpr int player_colours = 704;    // PCOLR0 to PCOLR3
inline constexpr int colours = 708;           // COLOR0 to COLOR4
inline constexpr int repeat_delay = 729;      // KRPDEL
inline constexpr int repeat_period = 730;     // KEYREP
inline constexpr int previous_key = 754;      // CH1
inline constexpr int character_control = 755; // CHACT
inline constexpr int font_page = 756;         // CHBAS
inline constexpr int key = 764;               // CH
inline constexpr int output_paused = 767;     // SSFLAG

} // namespace typein::atari::at
