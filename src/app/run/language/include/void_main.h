// Turns `void main(...)` into a function of another name, which a real `main` calls.
// The pointer takes up the `void` that stands before the macro, or whatever type is there instead.
// The cast serves a function with or without parameters.
#define main(...) (*like_main)(void); \
    __typeof__(like_main()) old_main(__VA_ARGS__); \
    int main(int count, char **words) { \
        ((void (*)(int, char **))old_main)(count, words); \
        return 0; \
    } \
    __typeof__(like_main()) old_main(__VA_ARGS__)
