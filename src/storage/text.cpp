#include "storage/text.hpp"

#include <cstdint>

#include <unicode/ucnv.h>
#include <unicode/ustring.h>

#include "core/diagnostic.hpp"

namespace typein::storage {
namespace {

const char *encoding_of(const char *bytes, std::int32_t size) {
  UErrorCode status = U_ZERO_ERROR;
  if (const char *marked = ucnv_detectUnicodeSignature(bytes, size, nullptr, &status)) return marked;
  u_strFromUTF8(nullptr, 0, nullptr, bytes, size, &status);
  return status == U_INVALID_CHAR_FOUND ? "windows-1252" : "UTF-8";
}

} // namespace

std::u32string decode_text(ByteView bytes) {
  if (bytes.empty()) return {};
  const auto *const source = reinterpret_cast<const char *>(bytes.data());
  const auto size = static_cast<std::int32_t>(bytes.size());
  constexpr std::int32_t width = sizeof(char32_t);
  constexpr UConverterType utf32 = U_IS_BIG_ENDIAN ? UCNV_UTF32_BigEndian : UCNV_UTF32_LittleEndian;

  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding_of(source, size), &status));
  std::u32string text(bytes.size(), U'\0'); // No encoding has more characters than bytes.
  const std::int32_t written = ucnv_toAlgorithmic(utf32, converter.getAlias(), reinterpret_cast<char *>(text.data()),
                                                  size * width, source, size, &status);
  if (U_FAILURE(status)) throw BadFile(std::string("cannot be read as text: ") + u_errorName(status));
  text.resize(static_cast<std::size_t>(written / width));
  if (text.starts_with(U'\uFEFF')) text.erase(0, 1);
  return text;
}

} // namespace typein::storage
