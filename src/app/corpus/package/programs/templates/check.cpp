// Compares line by line and word by word. It needs no testlib, and is called in any of three ways:
//   check INPUT OUTPUT ANSWER             as by Polygon: 0 is right and 1 is wrong
//   check INPUT ANSWER FEEDBACK < OUTPUT  as by DOMjudge and Kattis: 42 is right and 43 is wrong
//   check INPUT ANSWER OUTPUT             as by CMS, which defines CMS and reads a score from stdout
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

static std::vector<std::string> lines_of(std::istream &text) {
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) {
        std::istringstream words(line);
        lines.push_back("");
        for (std::string word; words >> word;) lines.back() += word + " ";
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

int main(int count, char **args) {
    const int CHECKER_FAILED = 3;
    if (count < 4) return CHECKER_FAILED;
    std::ifstream second(args[2]), third(args[3]);
    if (!second) return CHECKER_FAILED;
#ifdef CMS
    const bool is_right = lines_of(second) == lines_of(third);
    std::cout << (is_right ? "1.0" : "0.0") << "\n";
    std::cerr << (is_right ? "translate:success" : "translate:wrong") << "\n";
    return 0;
#else
    // An answer file is never empty, and nothing can be read from a folder.
    const bool is_polygon = third.peek() != std::char_traits<char>::eof();
    const bool is_right = lines_of(second) == lines_of(is_polygon ? third : std::cin);
    std::cerr << (is_right ? "ok" : "wrong answer") << "\n";
    return (is_polygon ? 0 : 42) + (is_right ? 0 : 1);
#endif
}
