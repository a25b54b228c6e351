#include "storage/text.hpp"

#include <cstdint>

#include <unicode/ucnv.h>
#include <utf8cpp/utf8.h>

#include "core/diagnostic.hpp"
#include "core/unicode.hpp"
#include "storage/files.hpp"

namespace typein::storage {
namespace {

std::u32string convert(std::string_view source) {
  constexpr std::int32_t width = sizeof(char32_t);
  constexpr UConverterType utf32 = U_IS_BIG_ENDIAN ? UCNV_UTF32_BigEndian : UCNV_UTF32_LittleEndian;
  const auto size = static_cast<std::int32_t>(source.size());

  UErrorCode status = U_ZERO_ERROR;
  const char *const marked = ucnv_detectUnicodeSignature(source.data(), size, nullptr, &status);
  const icu::LocalUConverterPointer converter(ucnv_open(marked ? marked : "windows-1252", &status));
  std::u32string text(source.size(), U'\0'); // No encoding has more characters than bytes.
  const std::int32_t written = ucnv_toAlgorithmic(utf32, converter.getAlias(), reinterpret_cast<char *>(text.data()),
                                                  size * width, source.data(), size, &status);
  if (U_FAILURE(status)) throw BadFile(std::string("cannot be read as text: ") + u_errorName(status));
  text.resize(static_cast<std::size_t>(written / width));
  return text;
}

} // namespace

std::u32string decode_text(ByteView bytes) {
  const std::string_view source(reinterpret_cast<const char *>(bytes.data()), bytes.size());
  std::u32string text = utf8::is_valid(source) ? from_utf8(source) : convert(source);
  if (text.starts_with(U'\uFEFF')) text.erase(0, 1);
  return text;
}

std::u32string read_text(const std::filesystem::path &path) { return decode_text(read_file(path)); }

} // namespace typein::storage
