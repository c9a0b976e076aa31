//! What the index says of particular tokens. In a text, `$` stands before the one that is asked about.

use crate::Files;
use sinew_dsl::index::{Kind, Spelling, SymbolId};
use sinew_dsl::{Compilation, FileId, Span};

struct Asked {
    compilation: Compilation,
    symbols: Vec<SymbolId>,
}

/// The first text is the root, and the second is `part.sinew`.
fn ask_among(texts: &[&str]) -> Asked {
    let mut files = Files::default();
    for (path, text) in ["spec.sinew", "part.sinew"].iter().zip(texts) {
        files.0.insert(path.into(), text.replace('$', ""));
    }
    let compilation = files.compile("spec.sinew".as_ref());
    let mut marked = compilation.sources.ids().zip(texts);
    let (file, offset) = marked
        .find_map(|(file, text)| Some((file, text.find('$')?)))
        .unwrap();
    let found = compilation.index.at(file, offset);
    Asked {
        symbols: found.iter().map(|found| found.symbol).collect(),
        compilation,
    }
}

fn ask(text: &str) -> Asked {
    let asked = ask_among(&[text]);
    assert!(
        !asked.compilation.has_errors(),
        "{:#?}",
        asked.compilation.diagnostics
    );
    asked
}

/// Asks about the first token of `phrase` that has a `$`.
fn ask_at(text: &str, phrase: &str) -> Asked {
    let plain = phrase.replace('$', "");
    assert_eq!(text.matches(&plain).count(), 1, "`{plain}`");
    ask(&text.replace(&plain, phrase))
}

impl Asked {
    /// Each symbol as its kind and its path, such as `State Gun.fire.shot`.
    fn meanings(&self) -> Vec<String> {
        self.symbols.iter().map(|&id| self.describe(id)).collect()
    }

    fn describe(&self, id: SymbolId) -> String {
        let index = &self.compilation.index;
        let symbol = index.symbol(id);
        let path = [symbol.item, symbol.container, Some(id)]
            .into_iter()
            .flatten();
        let names: Vec<&str> = path.map(|id| index.symbol(id).name.as_str()).collect();
        format!("{:?} {}", symbol.kind, names.join("."))
    }

    fn lines(&self, spans: Vec<Span>) -> Vec<usize> {
        let sources = &self.compilation.sources;
        spans
            .iter()
            .map(|&span| sources.position(span).line)
            .collect()
    }

    /// The lines that define the first symbol.
    fn definitions(&self) -> Vec<usize> {
        self.lines(self.compilation.index.definitions(self.symbols[0]))
    }

    fn uses(&self) -> Vec<usize> {
        self.lines(self.compilation.index.uses(self.symbols[0]))
    }

    fn lines_to_rename(&self) -> Option<Vec<usize>> {
        Some(self.lines(self.compilation.index.tokens_to_rename(self.symbols[0])?))
    }
}

const HOMONYMS: &str = "enum Side { fire, other }
    weapon Gun {
        input fire: bool;
        var side: Side = Side::fire;
        event fire { fire: bool }
        clip fire: 1s, marks(fire 100ms);
        idle { state ready; }
        activity fire when fire {
            state fire: fire {
                at fire { emit fire { fire: in(fire@fire) }; }
                end if side == other -> fire;
                end -> idle;
            }
        }
    }";

#[test]
fn one_word_means_what_its_place_says() {
    for (phrase, meaning) in [
        ("Side::$fire", "Variant Side.fire"),
        ("$Side::fire", "Enum Side"),
        ("== $other", "Variant Side.other"),
        ("when $fire", "Input Gun.fire"),
        ("fire: $fire {", "Clip Gun.fire"),
        ("at $fire", "Mark Gun.fire"),
        ("emit $fire", "Event Gun.fire"),
        ("$fire: in", "EventField Gun.fire.fire"),
        ("in($fire@", "State Gun.fire.fire"),
        ("@$fire", "Group Gun.fire"),
        ("-> $fire", "State Gun.fire.fire"),
    ] {
        assert_eq!(ask_at(HOMONYMS, phrase).meanings(), [meaning], "{phrase}");
    }
    let state = ask_at(HOMONYMS, "state $fire");
    assert_eq!(state.definitions(), [9]);
    assert_eq!(state.uses(), [10, 11]);
}

#[test]
fn a_token_reaches_from_its_start_to_its_end() {
    assert_eq!(
        ask_at(HOMONYMS, "when fire$ {").meanings(),
        ["Input Gun.fire"]
    );
    assert_eq!(ask_at(HOMONYMS, "when fire ${").meanings(), [""; 0]);
    assert_eq!(ask_at(HOMONYMS, "when$ fire").meanings(), [""; 0]);
}

#[test]
fn a_built_in_function_is_not_the_value_of_its_name() {
    let text = "weapon W { input min: u8; idle { state s { when min(min, 3) > 1 -> discard; } } }";
    assert_eq!(ask_at(text, "$min(").meanings(), [""; 0]);
    assert_eq!(ask_at(text, "($min").meanings(), ["Input W.min"]);
}

#[test]
fn a_use_counts_once_however_often_it_is_written_out() {
    let asked = ask("character C {
        input $go: bool;
        let twice = go;
        let never = go;
        clip c: 1s;
        sequence part { play c until go; }
        sequence whole { call part; call part; if twice && twice { play c; } }
        sequence unplayed { wait until go; }
        machine { group g { state a: whole { hold; } state b: whole { hold; } } }
        subtree called { if go { act a, timeout 1s; } }
        subtree uncalled { if go { act a; } }
        behavior { select { call called; call called; act b, timeout 1s; } }
    }");
    assert_eq!(asked.uses(), [3, 4, 6, 8, 10, 11]);
}

#[test]
fn what_is_shared_by_name_has_several_definitions() {
    let text = "weapon W {
        clip a: 1s, marks(hit 100ms);
        clip b: 1s, marks(hit 200ms);
        idle {
            state s: a { window open hit..500ms; when open -> t; hold; }
            state t: b { window open 0ms..500ms; end -> s; }
        }
    }";
    let mark = ask_at(text, "open $hit");
    assert_eq!(mark.definitions(), [2, 3]);
    assert_eq!(mark.uses(), [5]);
    let window = ask_at(text, "when $open");
    assert_eq!(window.definitions(), [5, 6]);
    assert_eq!(window.uses(), [5]);
}

#[test]
fn a_column_is_a_use_of_its_value() {
    let text = "character C {
        input tired: bool;
        clip a: 1s, loop;
        selector first(tired) { _ => a; }
        actor second {
            output effort: u8;
            prefer tired;
            a: tired true, effort 2;
        }
    }";
    assert_eq!(ask_at(text, "first($tired").uses(), [4, 7, 8]);
    assert_eq!(ask_at(text, "$effort 2").meanings(), ["Output C.effort"]);
}

const LIKES: &str = "weapon Base {
        const pace = 1s;
        idle { state ready for pace { hold; } }
    }
    weapon Same like Base {}
    weapon Quick like Same {
        const pace = 500ms;
    }";

#[test]
fn a_like_shares_what_it_inherits() {
    assert_eq!(
        ask_at(LIKES, "state $ready").meanings(),
        ["State Base.idle.ready"]
    );
    assert_eq!(ask_at(LIKES, "like $Base").meanings(), ["Weapon Base"]);
}

#[test]
fn an_override_knows_its_base() {
    let inherited = ask_at(LIKES, "for $pace");
    assert_eq!(
        inherited.meanings(),
        ["Const Base.pace", "Const Quick.pace"]
    );
    let [base, own] = inherited.symbols[..] else {
        unreachable!()
    };
    assert_eq!(
        inherited.compilation.index.symbol(own).overrides,
        Some(base)
    );
    assert_eq!(inherited.lines_to_rename().unwrap(), [2, 3, 7]);
}

#[test]
fn an_override_is_renamed_with_its_base_though_nothing_uses_them() {
    let asked = ask("weapon Base { var $spare: bool; idle { state ready; } }
        weapon Other like Base { var spare: bool = true; }");
    assert_eq!(asked.lines_to_rename().unwrap(), [1, 2]);
}

#[test]
fn a_use_in_a_shared_file_means_a_definition_in_each_item() {
    let asked = ask_among(&[
        "weapon A { const pace = 1s; use \"part.sinew\"; }
         weapon B { const pace = 2s; use \"part.sinew\"; }
         weapon C { const pace = 3s; idle { state ready for pace { end -> stay; } } }",
        "idle { state ready for $pace { end -> stay; } }",
    ]);
    assert_eq!(asked.meanings(), ["Const A.pace", "Const B.pace"]);
    let tokens = asked
        .compilation
        .index
        .tokens_to_rename(asked.symbols[0])
        .unwrap();
    let in_root = tokens.iter().map(|token| token.file == FileId::ROOT);
    assert_eq!(Vec::from_iter(in_root), [true, true, false]);
}

const ARMED: &str = "weapon Pistol {
        input trigger: bool;
        shared bullets: 0..=9;
        var loaded: 0..=6;
        event Shot;
        idle { state ready; }
        activity fire when trigger { state shot for 1s { enter { emit Shot; } end -> idle; } }
    }
    weapon Rifle {
        input trigger: bool;
        shared ammo: 0..=9;
        event Shot;
        idle { state ready; }
        activity fire when trigger { state burst for 1s { enter { emit Shot; } end -> idle; } }
    }
    loadout Kit {
        pool bullets: 0..=9;
        slot side: Pistol { first { loaded = 6; } }
        slot main: Rifle(ammo = bullets);
        start side;
        promise Shot apart 1ms;
        promise never trigger && side.loaded > 6 && in(main.burst@fire);
    }
    character Body {
        input arms: Kit;
        let busy = in(arms.fire) || in(arms.shot@fire) || arms.slot == main;
    }";

#[test]
fn a_name_can_lead_into_another_item() {
    for (phrase, meanings) in [
        ("side: $Pistol", &["Weapon Pistol"][..]),
        ("{ $loaded = 6", &["Var Pistol.loaded"]),
        ("($ammo", &["Shared Rifle.ammo"]),
        ("= $bullets", &["Pool Kit.bullets"]),
        (
            "shared $bullets",
            &["Shared Pistol.bullets", "Pool Kit.bullets"],
        ),
        ("promise $Shot", &["Event Pistol.Shot", "Event Rifle.Shot"]),
        ("never $trigger", &["Input Kit.trigger"]),
        ("$side.loaded", &["Slot Kit.side"]),
        ("side.$loaded", &["Var Pistol.loaded"]),
        ("main.$burst", &["State Rifle.fire.burst"]),
        ("arms: $Kit", &["Loadout Kit"]),
        ("arms.$fire", &["Group Pistol.fire", "Group Rifle.fire"]),
        ("shot@$fire", &["Group Pistol.fire"]),
        ("$arms.slot", &["Input Body.arms"]),
        ("== $main", &["Slot Kit.main"]),
    ] {
        assert_eq!(ask_at(ARMED, phrase).meanings(), meanings, "{phrase}");
    }
    let input = ask_at(ARMED, "never $trigger");
    assert_eq!(input.definitions(), [2, 10]);
    assert_eq!(input.lines_to_rename().unwrap(), [2, 7, 10, 14, 22]);
}

#[test]
fn a_rosters_field_is_the_part_after_the_dot() {
    let text = "roster R {
        seats 4;
        joiner { team: u8 }
        field team: u8;
        join { take free where seat.team == joiner.team { seat.team = 1; } create; }
    }";
    assert_eq!(
        ask_at(text, "joiner.$team").meanings(),
        ["JoinerField R.team"]
    );
    assert_eq!(
        ask_at(text, "{ seat.$team").meanings(),
        ["SeatField R.team"]
    );
    assert_eq!(ask_at(text, "{ $seat.team").meanings(), [""; 0]);
    assert_eq!(ask_at(text, "field $team").uses(), [5, 5]);
    assert_eq!(ask_at(text, "take $free").meanings(), ["Step R.free"]);
}

#[test]
fn a_name_that_the_spec_did_not_choose_cannot_be_renamed() {
    assert_eq!(ask_at(HOMONYMS, "-> $idle").definitions(), [7]);
    assert_eq!(ask_at(HOMONYMS, "-> $idle").lines_to_rename(), None);

    let asked = ask("character C {
        clips from \"hero.glb\";
        alias a = $walk;
        alias b = random [run, walk];
    }");
    let symbol = asked.compilation.index.symbol(asked.symbols[0]);
    assert_eq!(symbol.kind, Kind::Clip);
    assert_eq!(symbol.spelling, Spelling::Asset);
    assert_eq!(
        asked.compilation.sources.text(symbol.definition),
        "\"hero.glb\""
    );
    assert_eq!(asked.uses(), [3, 4]);
    assert_eq!(asked.lines_to_rename(), None);
}

#[test]
fn a_spec_with_errors_has_an_index() {
    for mistake in ["let x = nonsense;", "var broken: ;", "input go: u8;"] {
        let text = format!(
            "weapon W {{ input go: bool; {mistake}
                idle {{ state s {{ when $go -> nowhere; }} }} }}"
        );
        let asked = ask_among(&[&text]);
        assert!(asked.compilation.has_errors());
        assert_eq!(asked.meanings(), ["Input W.go"], "{mistake}");
        assert_eq!(asked.definitions(), [1]);
        assert_eq!(asked.uses(), [2]);
    }
}

#[test]
fn a_slot_can_name_a_function_that_the_loadout_should_not_have() {
    let asked = ask_among(&["weapon W { idle { state s; } }
        loadout L { extern fn stray(); slot a: W { first { $stray(); } } }"]);
    let findings = &asked.compilation.diagnostics;
    assert_eq!(findings.len(), 1, "{findings:#?}");
    assert_eq!(findings[0].message, "a loadout cannot have this");
    assert_eq!(asked.meanings(), ["Extern L.stray"]);
}
