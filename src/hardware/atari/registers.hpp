#pragma once

// The chips' registers, at the addresses that listings use.
namespace typein::atari::chip {

inline constexpr int start = 0xD000;
inline constexpr int end = 0xD800;

// GTIA, written. A run of registers has one for each player or missile.
inline constexpr int gtia = 0xD000;
inline constexpr int player_positions = 53248;
inline constexpr int player_sizes = 53256;
inline constexpr int missile_sizes = 53260;
inline constexpr int player_shapes = 53261;
inline constexpr int missile_shapes = 53265;
inline constexpr int colours = 53266; // Four players, four playfields, then the background.
inline constexpr int priority = 53275;
inline constexpr int vertical_delay = 53276;
inline constexpr int shape_fetching = 53277;
inline constexpr int clear_collisions = 53278;
inline constexpr int console = 53279; // Written, it moves the speaker.
// GTIA, read.
inline constexpr int collisions = 53248;
inline constexpr int triggers = 53264;
inline constexpr int television = 53268;

// POKEY, written.
inline constexpr int pokey = 0xD200;
inline constexpr int voices = 53760; // A pitch and a control for each of four.
inline constexpr int audio_control = 53768;
inline constexpr int restart_voices = 53769;
inline constexpr int interrupt_enable = 53774;
inline constexpr int serial_control = 53775;
// POKEY, read.
inline constexpr int paddles = 53760;
inline constexpr int paddles_counting = 53768;
inline constexpr int key_code = 53769;
inline constexpr int random = 53770;
inline constexpr int key_status = 53775;

// PIA.
inline constexpr int pia = 0xD300;
inline constexpr int joysticks = 54016;
inline constexpr int memory_control = 54017;
inline constexpr int port_controls = 54018;

// ANTIC.
inline constexpr int antic = 0xD400;
inline constexpr int dma_control = 54272;
inline constexpr int character_control = 54273;
inline constexpr int display_list = 54274;
inline constexpr int horizontal_scroll = 54276;
inline constexpr int vertical_scroll = 54277;
inline constexpr int player_page = 54279;
inline constexpr int font_page = 54281;
inline constexpr int wait_for_line = 54282;
inline constexpr int line_count = 54283;
inline constexpr int blank_enable = 54286;
inline constexpr int allows_blanks = 0x40; // Its two bits.
inline constexpr int allows_list_interrupts = 0x80;

} // namespace typein::atari::chip
