//! The character on its stage.

use super::Page;
use crate::support::{Scratch, root};
use std::fs;

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_skeleton_follows_the_weights_masks_and_differences_of_its_layers() {
    let scratch = Scratch::new();
    let model = fs::read(root().join("examples/assets/mannequin.glb")).unwrap();
    scratch.file("mannequin.glb", model);
    let spec = r#"character Runner {
        clips from "mannequin.glb";
        clip walk = "Walk", loop;
        clip run = "Run", loop;
        clip aim = "Aim", loop;
        meter pace: 0..=2 = 1 toward 1 by 1 per 1s;
        space gait(pace) { 0 => walk; 2 => run; }
        machine { group legs { state moving: gait; } }
        layer sway { additive from aim; weight pace / 4; group chest { state swaying: walk; } }
        layer arms { group hands { state lowered: none; } }
    }"#;
    let page = Page::open(&scratch.file("runner.sinew", spec));
    page.wait_for_text("#vars", "pace1.0");
    page.wait_for_text("#tracks", "sway at 25%: walk");
    page.wait_for_text("#masks", "arms from");
    page.step(1);
    assert_eq!(page.evaluate("$('#status').textContent"), "");

    // Three joints in a chain, which each clip moves and turns alike. The second gets half of a
    // difference of 4 m and 179 degrees, and the third goes a quarter of the way from 1 m to 5 m.
    page.evaluate(
        "void import('./skeleton.js').then(({ posed }) => {
            const joints = ['a', 'b', 'c'].map((name, place) => ({ name, parent: place - 1 }));
            const clip = (x, degrees) => {
                const half = degrees * Math.PI / 360;
                const parts = [x, 0, 0, 0, 0, Math.sin(half), Math.cos(half), 1, 1, 1];
                return { joints, frames: [{ time: 0, joints: joints.map(() => parts) }] };
            };
            const clips = [clip(1, 0), clip(7, 149), clip(3, -30), clip(5, 0)];
            const app = {
                recording: (place) => clips[place],
                machine: { styles: [{}, { additive: true, reference: 2 }, {}] },
                frame: { tracks: [[0, 0, 0, 1], [1, 1, 0, 1], [2, 3, 0, 1]], layers: [1, 0.5, 0.25] },
            };
            const masks = [{ joints: ['b'], except: ['c'] }, { joints: ['c'], except: [] }];
            const base = { origin: [0, 0, 0], axes: [[1, 0, 0], [0, 1, 0], [0, 0, 1]] };
            window.places = posed(app, clips[0], masks, base).map(({ place }) => place.origin.map(Math.round).join());
        })",
    );
    page.wait_for("window.places?.join(' ') == '1,0,0 4,0,0 4,2,0'");
}
