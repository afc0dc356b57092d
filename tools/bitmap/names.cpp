#include "bitmap/names.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include <algorithm>
#include <cctype>
#include <locale>

namespace palmkvm::bitmap {
namespace {

/// The keywords that camelCase can spell, and the lower-case macros that a game may meet.
constexpr std::string_view reserved =
    " alignas alignof and asm assert auto bitand bitor bool break case catch char class compl"
    " concept const consteval constexpr constinit continue decltype default delete do double else"
    " enum errno explicit export extern false float for friend goto if inline int linux long"
    " mutable namespace new noexcept not nullptr operator or private protected public register"
    " requires return short signed sizeof static stderr stdin stdout struct switch template this"
    " throw true try typedef typeid typename typeof union unix unsigned using virtual void"
    " volatile while xor ";

} // namespace

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words;
    boost::split(words, text, !boost::is_alnum());
    std::erase(words, "");
    return words;
}

std::string identifier(std::string_view text) {
    const std::vector<std::string> words = wordsOf(text);
    if (words.empty()) {
        return "picture";
    }
    const bool shouted = std::ranges::none_of(text, boost::is_lower());
    std::string name;
    for (std::string word : words) {
        if (shouted) {
            boost::to_lower(word);
        }
        word[0] = name.empty() ? std::tolower(word[0], {}) : std::toupper(word[0], {});
        name += word;
    }
    if (std::isdigit(name[0]) != 0) {
        return '_' + name;
    }
    return reserved.find(' ' + name + ' ') == std::string_view::npos ? name : name + '_';
}

std::string variableName(const std::string& name) {
    const auto plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    const bool mixed = name.find_first_of("_ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string::npos;
    const bool usable = mixed && std::ranges::all_of(name, plain) && std::isdigit(name[0]) == 0;
    return usable ? name : identifier(name);
}

} // namespace palmkvm::bitmap
