//! The fuzzer's targets, on what it starts from and on the first half of that.

use sinew_tests::fuzz;
use std::fs;

fn read(path: &str) -> Vec<u8> {
    fs::read(path).unwrap()
}

#[test]
fn each_holds_on_its_seed_whole_and_cut_short() {
    let archetype = fuzz::ARCHETYPE
        .map(|file| read(&format!("assets/wolf/{file}")))
        .join(&fuzz::SEPARATOR);
    let targets = [
        fuzz::spec,
        fuzz::black_ops,
        fuzz::torque,
        fuzz::gltf,
        fuzz::aseprite,
        fuzz::aseprite,
        fuzz::sheet,
        fuzz::snapshot,
    ];
    let seeds = [
        read("specs/everything.sinew"),
        archetype,
        read("assets/scout.cs"),
        read("../examples/assets/mannequin.glb"),
        read("../bevy/assets/knight.aseprite"),
        read("assets/boxer.json"),
        read("specs/variants/rifles.csv"),
        vec![0, 0, 0, 1],
    ];
    for (target, seed) in targets.into_iter().zip(seeds) {
        target(&seed);
        target(&seed[..seed.len() / 2]);
    }
}
