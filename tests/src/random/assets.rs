//! Has some of a character's clips come from a model, with any `root`, and some from a sprite.

use super::dice::Dice;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/assets");
const ANIMATIONS: [&str; 7] = ["Walk", "Turn", "Veer", "Ledge", "Hop", "Sit", "Spin"];
const TAGS: [&str; 4] = ["jab", "left hook", "sway", "flurry"];

pub fn weave(dice: &mut Dice, character: &str) -> String {
    // A mask is checked against the model.
    let joints = character.replace("\"spine\"", "\"Spine\"");
    let mut text = joints.replace("\"head\"", "\"Body\"");
    for name in ["walk", "run", "side", "jump", "turn", "loop1", "once1"] {
        let start = text.find(&format!("clip {name}: ")).unwrap();
        let end = start + text[start..].find(';').unwrap();
        let options = text[start..end].split_once("ms").unwrap().1;
        let source = match dice.roll(0..=3) {
            0 => continue,
            1 => format!("{:?}{options}", dice.pick(&TAGS)),
            _ => {
                let options = options.split(", motion").next().unwrap();
                format!("{:?}{options}{}", dice.pick(&ANIMATIONS), root(dice))
            }
        };
        text.replace_range(start..end, &format!("clip {name} = {source}"));
    }
    let [model, sprite] = ["dancer.gltf", "boxer.json"].map(|file| format!("{FOLDER}/{file}"));
    let members = format!(
        "clips from {model:?}; clips from {sprite:?};
        clip hook = \"left hook\", marks(whoosh 1f); alias punch = random [jab, hook];
        layer fists {{ group gloves {{
            state guarding: flurry{} {{ hold; when alert -> punching; }}
            state punching: punch {} {{ {} window active {}..4f; at 2.5f {{ bark(); }} when !alert -> withdrawing; end -> guarding; }}
            state withdrawing: punch[1f..3f] reversed {{ {} end -> guarding; }}
        }} }} }}",
        dice.pick(&["", "[..1f]", "[1f..] reversed"]),
        dice.pick(&["", "for 333ms", "reversed"]),
        dice.pick(&["", "rate 37%;", "rate abs(speed);"]),
        dice.pick(&["0f", "2f", "1.5f"]),
        dice.pick(&["", "carry;"]),
    );
    text.replace_range(text.rfind('}').unwrap().., &members);
    text
}

fn root(dice: &mut Dice) -> String {
    let mut parts = vec!["forward", "right", "up", "turn"];
    parts.retain(|_| dice.one_in(2));
    match dice.roll(0..=4) {
        0 => String::new(),
        _ if parts.is_empty() => ", root none".to_owned(),
        _ => format!(", root({})", parts.join(", ")),
    }
}
