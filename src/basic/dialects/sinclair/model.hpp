#pragma once

namespace typein::sinclair {

// Spectrum BASIC grew out of the ZX81's, and the two share most of their code here too.
enum class Model { Zx81, Spectrum };

} // namespace typein::sinclair
