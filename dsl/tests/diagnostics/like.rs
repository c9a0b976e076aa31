//! What a `like` keeps of a member that it restates.

use crate::support;

/// The code of a variant that restates `members`.
fn variant(members: &str) -> String {
    let compilation = support::compile(format!(
        "weapon Gun {{
            request fire buffer 150ms;
            var loaded: 0..=8 = 6;
            var cocked: bool = true;
            idle {{ state ready {{ when fire -> stay; }} }}
        }}
        weapon Other like Gun {{ {members} }}"
    ));
    assert_eq!(support::shown(&compilation), "");
    support::rust(&compilation)
}

#[test]
fn a_variable_keeps_its_first_value() {
    assert!(variant("var loaded: 0..=12;") == variant("var loaded: 0..=12 = 6;"));
    assert!(variant("var loaded: 0..=12;") != variant("var loaded: 0..=12 = 0;"));
    assert!(variant("var cocked: bool;") == variant("var cocked: bool = true;"));
}

#[test]
fn a_request_keeps_its_buffer() {
    assert!(variant("request fire;") == variant("request fire buffer 150ms;"));
    assert!(variant("request fire;") != variant("request fire buffer 0ms;"));
}

fn blended_variant(members: &str) -> String {
    let compilation = support::compile(format!(
        r#"character Base {{
            input speed: f32;
            clip level: 0ms, loop;
            meter pace: 0..=4 = 1 toward speed by 8 per 1s;
            machine {{ group main {{ state standing: level; }} }}
            layer aim {{ weight pace; additive from level; mask "spine"; group eyes {{ state looking: level; }} }}
        }}
        character Other like Base {{ {members} }}"#
    ));
    assert_eq!(support::shown(&compilation), "");
    support::rust(&compilation)
}

#[test]
fn a_meter_keeps_its_first_value() {
    let meter = |start| {
        blended_variant(&format!(
            "meter pace: 0..=8 {start} toward speed by 4 per 1s;"
        ))
    };
    assert!(meter("") == meter("= 1"));
    assert!(meter("") != meter("= 0"));
}

#[test]
fn a_layer_keeps_its_states_and_the_clauses_that_are_left_out() {
    let layer = |clauses| blended_variant(&format!("layer aim {{ {clauses} }}"));
    let whole = layer(r#"weight pace; additive from level; mask "neck";"#);
    assert!(layer(r#"mask "neck";"#) == whole);
    assert!(layer(r#"mask "spine";"#) == blended_variant(""));
    for change in [
        r#"mask "spine";"#,
        r#"mask "neck"; additive;"#,
        r#"mask "neck"; weight 0.5;"#,
    ] {
        assert!(layer(change) != whole, "{change}");
    }
}
