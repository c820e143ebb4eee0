#include "graze/code/write/world_spelling.hpp"

namespace graze::writing {

const WorldSpelling* world_spelling(code::Language language) {
    static constexpr WorldSpelling javascript{
        .function = "({}) => ({})",
        .any_parameters = "",
        .list = "[{}]",
        .table = "{{{}}}",
        .entry = "[{}]: {}",
        .any_solid = "{0}.some(({1}) => {2})",
        .each_solid = "for (const {1} of {0}) {{ {2}; }}",
        .cell = "{} / {}",
        .filled_list = "const {0} = Array({1}).fill({2});",
        .filled_grid = "const {0} = Array.from({{length: {1}}}, () => Array({1}).fill({2}));",
        .choice = "({} ? {} : {})",
        .both = " && ",
        .either = " || ",
        .equals = " === ",
        .results = "[{}]",
        .fetch_a_part = "function (key) { return this[key.name || key]; }"};
    static constexpr WorldSpelling python{.function = "lambda {}: {}",
                                          .any_parameters = "*_, **__",
                                          .list = "[{}]",
                                          .table = "{{{}}}",
                                          .entry = "{}: {}",
                                          .any_solid = "any({2} for {1} in {0})",
                                          .each_solid = "for {1} in {0}: {2}",
                                          .cell = "int({} // {})",
                                          .filled_list = "{0} = [{2}] * {1}",
                                          .filled_grid = "{0} = [[{2}] * {1} for _ in range({1})]",
                                          .choice = "({1} if {0} else {2})",
                                          .both = " and ",
                                          .either = " or ",
                                          .equals = " == ",
                                          .results = "{}",
                                          .yes = "True",
                                          .no = "False"};
    static constexpr WorldSpelling lua{
        .function = "function({}) return {} end",
        .any_parameters = "",
        .list = "{{{}}}",
        .table = "{{{}}}",
        .entry = "[{}] = {}",
        .any_solid =
            "(function() for _, {1} in ipairs({0}) do if {2} then return true end end "
            "return false end)()",
        .each_solid = "for _, {1} in ipairs({0}) do {2} end",
        .cell = "{} / {}",
        .filled_list = "local {0} = {{}}; for i = 0, {1} do {0}[i] = {2} end",
        .filled_grid =
            "local {0} = {{}}; for i = 0, {1} do {0}[i] = {{}}; for j = 0, {1} do "
            "{0}[i][j] = {2} end end",
        .choice = "({} and {} or {})",
        .both = " and ",
        .either = " or ",
        .equals = " == ",
        .results = "{}",
        .fetch_a_part = "function(self, key) return self[key] end"};
    static constexpr WorldSpelling java{
        .each_solid = "for (int i = 0; i < {0}.length; i++) {{ var {1} = {0}[i]; {2}; }}",
        .cell = "(int)({} / {})",
        .choice = "({} ? {} : {})",
        .results = "new double[] {{{}}}",
        .parameters = "GrazeBox {}, GrazePoint {}, GrazeBox[] {}",
        .solid_count = "{}.length",
        .new_list = "new java.util.ArrayList<{}>()",
        .hold_keys = "Gdx.grazeKeysX = {}; Gdx.grazeKeysY = {}"};
    static constexpr WorldSpelling csharp{
        .each_solid = "for (int i = 0; i < {0}.Length; i++) {{ var {1} = {0}[i]; {2}; }}",
        .cell = java.cell,
        .choice = java.choice,
        .results = java.results,
        .parameters = java.parameters,
        .solid_count = "{}.Length",
        .new_list = "new System.Collections.Generic.List<{}>()",
        .hold_keys = "GrazeMake.KeysX = {}; GrazeMake.KeysY = {}"};
    static constexpr WorldSpelling cpp{
        .each_solid = "for (GrazeBox {1} : {0}) {{ {2}; }}",
        .cell = java.cell,
        .choice = java.choice,
        .results = "{{{}}}",
        .parameters = "GrazeBox {}, GrazePoint {}, std::vector<GrazeBox> {}",
        .solid_count = "(int){}.size()",
        .replace = "graze_set({}, {})"};
    static constexpr WorldSpelling c{
        .each_solid = "for (int i = 0; i < {0}_count; i++) {{ GrazeBox {1} = {0}[i]; {2}; }}",
        .cell = java.cell,
        .choice = java.choice,
        .results = cpp.results,
        .parameters = "GrazeBox {0}, GrazePoint {1}, GrazeBox {2}[], int {2}_count",
        .solid_count = "{}_count",
        .yes = "1",
        .no = "0"};
    switch (language) {
        case code::Language::java:
        case code::Language::processing: return &java;
        case code::Language::csharp: return &csharp;
        case code::Language::cpp: return &cpp;
        case code::Language::c: return &c;
        case code::Language::javascript:
        case code::Language::typescript: return &javascript;
        case code::Language::python: return &python;
        case code::Language::lua: return &lua;
        default: return nullptr;
    }
}

}  // namespace graze::writing
