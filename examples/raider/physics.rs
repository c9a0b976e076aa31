//! The game's side of `specs/raider.sinew`: a body that turns, falls and bumps into one block.
//!
//! The world's axes are those of a body with a heading of 0. Angles are degrees to the right.

use super::raider;
use sinew::{Motion, Vec3};
use std::ops::Range;

/// Metres a second squared, metres a second, and degrees a second.
const GRAVITY: f32 = 14.0;
const LEAP: f32 = 4.5;
const TURN: f32 = 720.0;
/// Metres: how near the body gets to a wall, how far off it finds one, and how far in from the
/// edge it stands after a vault.
const RADIUS: f32 = 0.2;
const REACH: f32 = 1.3;
const FOOTING: f32 = 0.3;

pub struct Block {
    pub forward: Range<f32>,
    pub right: Range<f32>,
    pub height: f32,
}

pub const BLOCK: Block = Block {
    forward: 6.0..9.0,
    right: -1.5..1.5,
    height: 1.2,
};

impl Block {
    fn is_under(&self, place: Vec3, margin: f32) -> bool {
        let spans = |side: &Range<f32>, at| (side.start - margin..side.end + margin).contains(at);
        spans(&self.forward, &place.forward) && spans(&self.right, &place.right)
    }
}

/// What the player is doing.
#[derive(Clone, Copy, Default)]
pub struct Pad {
    /// Forward is the way that the player looks.
    pub stick: Vec3,
    pub look_heading: f32,
    pub look_pitch: f32,
    pub locked_on: bool,
    pub trigger: bool,
    pub jump: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Body {
    pub place: Vec3,
    pub heading: f32,
    velocity: Vec3,
    is_airborne: bool,
}

/// Whether the animation carries the body, through walls and with no gravity.
fn is_climbing(state: raider::State) -> bool {
    state.group() == raider::Group::Climbing
}

impl Body {
    /// Turns toward where the player looks if it is locked on, and otherwise where the stick points.
    pub fn turn(&mut self, pad: &Pad, state: raider::State, seconds: f32) {
        let wanted = match pad.stick {
            _ if is_climbing(state) => return,
            _ if pad.locked_on => pad.look_heading,
            Vec3::ZERO => return,
            Vec3 { forward, right, .. } => pad.look_heading + right.atan2(forward).to_degrees(),
        };
        self.heading += self.turn_to(wanted).clamp(-TURN * seconds, TURN * seconds);
    }

    pub fn input(&self, pad: &Pad) -> raider::Input {
        let yaw = self.turn_to(pad.look_heading);
        let (ledge, ledge_yaw) = self.ledge().unwrap_or_default();
        raider::Input {
            stick: turned(pad.stick, yaw),
            locked_on: pad.locked_on,
            trigger: pad.trigger,
            yaw,
            pitch: pad.look_pitch,
            grounded: !self.is_airborne,
            ledge,
            ledge_yaw,
            jump: pad.jump,
        }
    }

    pub fn hear(&mut self, event: raider::Event) {
        if event == raider::Event::Leap {
            (self.velocity.up, self.is_airborne) = (LEAP, true);
        }
    }

    /// Goes where a step's root motion says, or in the air where it was thrown.
    pub fn advance(&mut self, motion: Motion, state: raider::State, seconds: f32) {
        let travel = turned(motion.metres(), self.heading);
        self.heading += motion.degrees();
        if is_climbing(state) {
            (self.place, self.velocity) = (moved(self.place, travel, 1.0), Vec3::ZERO);
            return;
        }
        if !self.is_airborne {
            self.velocity = Vec3::new(travel.forward / seconds, travel.right / seconds, 0.0);
        }
        self.velocity.up -= GRAVITY * seconds;
        let mut next = moved(self.place, self.velocity, seconds);
        let is_at_block = BLOCK.is_under(next, RADIUS);
        let is_on_top = is_at_block && self.place.up > BLOCK.height - RADIUS;
        if is_at_block && !is_on_top {
            next = Vec3 {
                up: next.up,
                ..self.place
            };
        }
        let floor = if is_on_top { BLOCK.height } else { 0.0 };
        self.is_airborne = next.up > floor;
        self.place = Vec3 {
            up: next.up.max(floor),
            ..next
        };
    }

    /// The place on top of the side that it most nearly faces, and the turn to be square to that.
    fn ledge(&self) -> Option<(Vec3, f32)> {
        let square = (self.heading / 90.0).round() * 90.0;
        let ahead = turned(Vec3::new(1.0, 0.0, 0.0), square);
        let gap = |side: &Range<f32>, at: f32| (side.start - at).max(at - side.end);
        let gap = gap(&BLOCK.forward, self.place.forward).max(gap(&BLOCK.right, self.place.right));
        let way = gap + FOOTING;
        (gap > 0.0 && gap < REACH && BLOCK.is_under(moved(self.place, ahead, way), 0.0)).then(
            || {
                let turn = self.turn_to(square);
                (
                    turned(Vec3::new(way, 0.0, BLOCK.height - self.place.up), turn),
                    turn,
                )
            },
        )
    }

    /// The shorter turn to a heading.
    fn turn_to(&self, heading: f32) -> f32 {
        (heading - self.heading + 180.0).rem_euclid(360.0) - 180.0
    }
}

fn turned(Vec3 { forward, right, up }: Vec3, degrees: f32) -> Vec3 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    Vec3::new(forward * cos - right * sin, forward * sin + right * cos, up)
}

fn moved(from: Vec3, way: Vec3, times: f32) -> Vec3 {
    Vec3::new(
        from.forward + way.forward * times,
        from.right + way.right * times,
        from.up + way.up * times,
    )
}
