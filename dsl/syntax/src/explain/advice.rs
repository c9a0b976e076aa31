//! What to write instead, for the mistakes that people often make.

use super::expected::{Expected, begins};
use super::words::{first_token, last_token, listed, misspelling_of};
use crate::parser::Kind;

/// For a way of writing that comes from Rust or from another engine. `so_far` is the entry up to
/// `found`, and `expected` is what could stand there.
pub fn habit(rule: Kind, so_far: &str, found: &str, expected: &Expected) -> Option<&'static str> {
    let wants = |word: &str| expected.has(word);
    let keyword = first_token(so_far);
    let so_far = so_far.trim_end();
    let is_task = matches!(rule, Kind::task | Kind::last_task);
    // The word before a `(` that is still open.
    let list = match so_far.rfind('(') {
        Some(at) if !so_far[at..].contains(')') => last_token(&so_far[..at]),
        _ => "",
    };
    Some(match (keyword, found) {
        ("", "after") if rule == Kind::clause => {
            "give the state a length, as in `for 2s`, and an `end` rule"
        }
        ("", "update" | "tick") if rule == Kind::clause => {
            "nothing runs on every step; to count time, give the state a length and write `end { n += 1; } -> STATE;`"
        }
        ("", "wait") if is_task => "a behavior waits in a state: `act STATE, loop, timeout 500ms;`",
        ("", "sequence") if is_task => "a plain `{ … }` runs its nodes in turn",
        ("", "selector" | "fallback") if is_task => "`select { … }` tries its nodes in turn",
        ("on", "==" | "<" | ">" | "!" | "&&" | "||" | "(")
            if is_task && !listed(so_far).contains(&"if") =>
        {
            "`on` takes a request; to react to a condition, write `anywhere when … -> STATE;` or use `while`"
        }
        _ if so_far.starts_with("let mut") && wants("`=`") => {
            "what can change is a variable: `var charge: 0..=10 = 0;`"
        }
        ("var", "=") if wants("`:`") => "a variable has bounds or a type: `var loaded: 0..=8 = 8;`",
        ("const" | "let", ":") if wants("`=`") => {
            "it takes the type of its value: leave the type out"
        }
        ("timer", ":" | "=") => {
            "a timer gets its length when an effect starts it, as in `cool = 1s;`"
        }
        ("input", "=") if so_far.contains(':') => {
            "the game gives an input its value in each step; only a `var` has one at first"
        }
        ("selector", ":") if wants("`)`") => {
            "a column is an input, a variable or a `let`, by its name alone"
        }
        (_, ":") if matches!(list, "marks" | "motion" | "toward") => "leave out the `:`",
        ("emit", "(") => "an event's fields have names: `emit Shot { damage: 10 };`",
        (_, "as") if !so_far.is_empty() => "numbers need no casts: leave this out",
        (_, "::") if wants("`@`") => "a state of a group is written `state@group`",
        (_, "derive") => {
            "generated types derive what they can; an attribute is `allow`, `warn`, `deny` or `was`"
        }
        ("(", "_" | ",") if rule == Kind::selector_entry => {
            "a row's cells have no brackets around them: `_, 0..30 => clip;`"
        }
        ("end" | "when", "when" | "end" | "}") if so_far.ends_with('}') && wants("`->`") => {
            "a rule ends in a target, such as `-> idle;` or `-> stay;`"
        }
        ("clip" | "extern", "motion") if wants("`,`") => "put a `,` before it",
        _ => return blending(rule, keyword, so_far, found, expected),
    })
}

/// The same for meters, spaces, layers, fades and warps. `keyword` is the first word of `so_far`.
fn blending(
    rule: Kind,
    keyword: &str,
    so_far: &str,
    found: &str,
    expected: &Expected,
) -> Option<&'static str> {
    let wants = |word: &str| expected.has(word);
    let is_slip = misspelling_of(found, &expected.keywords()).is_some()
        || misspelling_of(last_token(so_far), &["if"]).is_some();
    let is_row = rule == Kind::space_entry;
    // Where the entry could end, it is the `;` that is missing.
    let is_unfinished = !is_slip && !wants("`;`");
    Some(match (keyword, found) {
        ("meter", _) if is_unfinished && found != ".." => {
            "a meter is written `meter heat: 0..=100 toward 0 by 20 per 1s;`"
        }
        ("var", "toward") => "a variable that moves by itself is a `meter`",
        ("space", "{") if wants("`(`") => "a space has parameters: `space gait(speed) { … }`",
        ("space", ":") if wants("`)`") => "a parameter is an expression, and has no type written",
        ("(", ",") if is_row => "a row's place has no brackets around it: `0, 60 => clip;`",
        (_, ":") if is_row => "a row is `1.5 => clip;`, or `clip;` to stand at its own velocity",
        (_, ".." | "..=") if is_row && wants("`=>`") => {
            "a row stands at one point, and the space blends between them; a `selector` takes ranges"
        }
        (_, "free") if is_row && wants("`,`") => "put a `,` before it",
        _ if is_row && !is_slip && so_far.ends_with(',') && wants("`free`") => {
            "each row ends in `;`"
        }
        ("weight", "=" | ":") if so_far == "weight" => "leave this out: `weight 0.5;`",
        ("additive", _) if !is_slip && wants("`from`") && !is_entry(found) => {
            "write `additive;` or `additive from CLIP;`"
        }
        ("", "weight" | "additive" | "mask")
            if matches!(rule, Kind::member | Kind::state | Kind::clause) =>
        {
            "this stands in a `layer`, beside its groups"
        }
        _ if last_token(so_far) == "smooth" && wants("`smooth`") && !is_entry(found) => {
            "the time comes first: `blend 200ms smooth`"
        }
        ("warp", _) if is_unfinished || found == "facing" => {
            "a warp is written `warp 200ms..700ms to ledge;`, and then can have `facing` and `up_to`, in that order"
        }
        _ => return None,
    })
}

/// Whether a token is one that follows a whole entry.
fn is_entry(found: &str) -> bool {
    let kinds = [Kind::member, Kind::layer_entry, Kind::clause];
    matches!(found, "" | "}" | "#") || kinds.iter().any(|&kind| begins(kind, found))
}

/// For a wrong token, wherever it stands.
pub fn hint(found: &str, expected: &Expected) -> Option<&'static str> {
    let wants = |word: &str| expected.has(word);
    Some(match found {
        _ if found.starts_with('\u{fffd}') => "this byte is not UTF-8; save the file as UTF-8",
        "\0" => "if the file is UTF-16, save it as UTF-8",
        _ if !found.is_ascii() => "names and signs are ASCII; other text belongs in a comment",
        "->" if wants("`=>`") => "a row's arrow is `=>`",
        "->" if wants("`>`") => "a bridge is written `from > to: clip;`",
        "state" if wants("`group`") => "a state belongs in a `group`",
        "anywhere" if wants("`group`") => {
            "`anywhere` stands outside the machine, among the item's members"
        }
        "else" if wants("`act`") => "a behavior has no `else`; put both cases in a `select`",
        "play" if wants("`act`") => {
            "a behavior asks for a state with `act`, and the state plays the clip"
        }
        "act" if wants("`play`") => "a sequence plays clips; `act` belongs in a `behavior`",
        "bridge" if wants("`state`") => "a bridge stands in the machine, beside its groups",
        "loop" | "until" | "timeout" if wants("`>`") && wants("`,`") => "put a `,` before it",
        "=" if wants("a value, a range or `_`") => {
            "a column's value follows its name with no sign between"
        }
        ";" if wants("`:`") && wants("`@`") => "a bridge is written `from > to: clip;`",
        "=>" if wants("`:`") && wants("`reversed`") => {
            "a row of an `actor` table is `clip: column value, …;`"
        }
        "=>" if wants("`->`") => "a rule's arrow is `->`",
        ".." if wants("`..=`") => "bounds include both ends: write `..=`",
        "..=" if wants("`..`") => "this range leaves out its end: write `..`",
        "=" if wants("`->`") || wants("`{`") => "to compare, write `==`",
        "&" | "and" if wants("`->`") || wants("`{`") => "write `&&`",
        "|" | "or" if wants("`->`") || wants("`{`") => "write `||`",
        "+" | "-" | "*" | "/" if wants("`+=`") => {
            "a variable changes by `=`, `+=` or `-=`, as in `x += 1;`"
        }
        ";" | "=" if wants("`:`") => {
            "write `input trigger: bool;`, `var loaded: 0..=8;` or `clip rest: 1s;`"
        }
        ";" if wants("`->`") && wants("`{`") => {
            "a rule ends in a target, such as `-> idle` or `-> stay`"
        }
        "when" if wants("`if`") && wants("`->`") => "an `end` rule's guard follows `if`",
        "state" if wants("`activity`") => {
            "a state belongs in a group: `idle`, `draw`, `holster` or an `activity`"
        }
        "pub" if wants("`activity`") => {
            "only an item, at the top level, can be `pub`; its members always are"
        }
        "weapon" | "character" | "enum" if wants("`activity`") => {
            "this belongs at the top level, outside any item"
        }
        _ => return None,
    })
}

/// Advice for something that is well formed, but stands where a `rule` should.
pub fn misplaced(rule: Kind, found: &str, is_effect: bool, offset: usize) -> Option<&'static str> {
    Some(match rule {
        Kind::member if offset > 0 && found == "when" => {
            "the order is `activity NAME from … when … if …`"
        }
        _ if offset > 0 => return None,
        _ if found == ";" => "remove this `;`",
        Kind::item if begins(Kind::member, found) => "this belongs inside an item",
        Kind::member if found == "when" => "a rule for every state begins with `anywhere when`",
        Kind::member | Kind::state if begins(Kind::clause, found) => {
            "this belongs inside a `state`"
        }
        Kind::statement if misspelling_of(found, &["else"]).is_some() => "did you mean `else`?",
        Kind::clause if found == "if" => "a rule begins with `when`, or with `end if`",
        Kind::clause if is_effect || begins(Kind::effect, found) => {
            "an effect belongs in a block, such as `enter { … }`"
        }
        _ => return None,
    })
}
