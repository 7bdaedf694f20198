-- What a camera script can see: Lua 5.4 less all that reaches outside, and the simulator's names.
std = "lua54"
max_line_length = 100
not_globals = {
    "arg", "debug", "dofile", "io", "loadfile", "os", "package", "require", "string.dump",
}
read_globals = {
    "Vec",
    view = {fields = {"mode", "path", "shake"}},
    input = {fields = {"define", "pressed"}},
    hook = {fields = {"Add", "Remove"}},
    timer = {fields = {"Simple"}},
}
