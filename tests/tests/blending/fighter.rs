//! Two of the example's fighters, frame by frame, always within reach of one another.

use sinew::Time;
use sinew_tests::specs::fighter::Fighter;
use sinew_tests::specs::fighter::fighter::{Event, Hit, Input, Landed, State, Window};

const FRAME: Time = Time::hz(60);

struct Bout {
    fighters: [Fighter; 2],
    /// What each is to be told in the next frame.
    inputs: [Input; 2],
    /// The first's states and the second's, at the end of each frame.
    states: Vec<[State; 2]>,
    /// The frames in which the first struck.
    strikes: Vec<usize>,
}

type Button = fn(&mut Input);
const LIGHT: Button = |input| input.light = true;
const HEAVY: Button = |input| input.heavy = true;
const SPECIAL: Button = |input| input.special = true;

fn bout(presses: &[(usize, Button)], frames: usize, reaches: bool) -> Bout {
    let mut bout = Bout {
        fighters: [Fighter::new(0); 2],
        inputs: Default::default(),
        states: Vec::new(),
        strikes: Vec::new(),
    };
    for frame in 0..frames {
        let [mut first, second] = std::mem::take(&mut bout.inputs);
        for (_, press) in presses.iter().filter(|(at, _)| *at == frame) {
            press(&mut first);
        }
        bout.fighters[0].step(FRAME, &first, |_, event| {
            if let Event::Strike { damage, stun, stop } = event {
                bout.strikes.push(frame);
                bout.inputs[0].landed = reaches.then_some(Landed { stop });
                bout.inputs[1].hit = reaches.then_some(Hit { damage, stun, stop });
            }
        });
        bout.fighters[1].step(FRAME, &second, |_, _| {});
        bout.states.push(bout.fighters.map(|own| own.state()));
    }
    bout
}

impl Bout {
    fn frames(&self, side: usize, name: &str) -> usize {
        self.states
            .iter()
            .filter(|both| both[side].name().starts_with(name))
            .count()
    }
}

#[test]
fn a_jab_has_its_startup_active_and_recovery_frames() {
    let active = |frames| bout(&[(0, LIGHT)], frames, false).fighters[0].is_open(Window::Active);
    assert_eq!([4, 5, 6, 7].map(active), [false, true, true, false]);
    let whiff = bout(&[(0, LIGHT)], 60, false);
    assert_eq!(
        (&whiff.strikes[..], whiff.frames(0, "jabbing")),
        (&[4][..], 14)
    );
}

#[test]
fn a_hit_stops_both_sides_for_as_long() {
    let bout = bout(&[(0, LIGHT)], 60, true);
    assert_eq!(
        (bout.frames(0, "jabbing"), bout.frames(1, "stunned")),
        (14 + 6, 20 + 6)
    );
    assert_eq!(bout.fighters[1].vars().health, 190);
}

#[test]
fn a_move_is_cancelled_only_if_it_has_connected_and_in_its_window() {
    // The press comes during the stop, and is seen as that ends.
    assert_eq!(
        bout(&[(0, LIGHT), (7, SPECIAL)], 40, true).strikes,
        [4, 11 + 5]
    );
    assert_eq!(
        bout(&[(0, LIGHT), (7, SPECIAL)], 40, false).strikes,
        [4, 14 + 5]
    );
    assert_eq!(
        bout(&[(0, LIGHT), (16, SPECIAL)], 40, true).strikes,
        [4, 20 + 5]
    );
}

#[test]
fn a_buffered_link_comes_on_the_first_frame_and_restarts_the_stun() {
    let linked = bout(&[(0, LIGHT), (14, HEAVY)], 90, true);
    assert_eq!(linked.strikes, [4, 20 + 8]);
    // Never free between frame 5 and the second hit, which stops for 9 and stuns for 22.
    assert_eq!(linked.frames(1, "stunned"), (29 - 5) + 9 + 22);
    assert_eq!(bout(&[(0, LIGHT), (13, HEAVY)], 90, true).strikes, [4]);
}

#[test]
fn the_last_hit_is_final() {
    let presses = Vec::from_iter((0..7).map(|round| (70 * round, SPECIAL)));
    let bout = bout(&presses, 600, true);
    assert_eq!((bout.strikes.len(), bout.fighters[1].vars().health), (7, 0));
    assert_eq!(bout.frames(1, "down"), 600 - (4 * 70 + 6));
}
