//! The match. Each `Input` is written out in full, so a new input does not compile until it is played.

use crate::dice::Dice;
use crate::record::{Checksum, Record, Records, identity};
use crate::{Body, Carbine, Hound, Kit, Lobby, Mode, Rifle, Team, Tempo, body, hound, kit, lobby};
use crate::{Dancer, Gatling, Runner, dancer, gatling, runner};
use sinew::{Motion, Save, SeatEvent, SeatId, Time, Vec3};
use std::fmt::Write;

/// About ten minutes.
const TICKS: u32 = 36_000;
const TICKS_PER_LINE: u32 = 60;

/// Notes an item's snapshot and its save, and carries on from each, as a late joiner would.
macro_rules! reopen {
    ($record:expr, $item:expr, $type:ident) => {
        let bytes = $item.to_bytes();
        $record.snapshot(&bytes);
        $item = $type::from_bytes(&bytes).unwrap();
        let mut room = [0; $type::SAVE_SIZE];
        let save = $item.save(&mut room).unwrap();
        $record.snapshot(save);
        $item = $type::restore(save).unwrap().0;
    };
}

macro_rules! identities {
    ($($type:ident),*) => {
        [$(identity(stringify!($type), $type::FINGERPRINT, $type::TUNING.fingerprint())),*].concat()
    };
}

trait Player {
    fn tick(&mut self, dt: Time, dice: &mut Dice, records: &mut Records);
}

/// The whole transcript.
///
/// # Panics
/// If some clip was never played, since what leads to it would then not be compared.
pub fn play() -> String {
    let mut players: Vec<Box<dyn Player>> = vec![
        Box::new(Soldier::new()),
        Box::new(Athlete::new()),
        Box::new(Performer(Dancer::new(6), Motion::ZERO)),
        Box::new(Animal::new()),
        Box::new(Server(Lobby::new())),
    ];
    let mut records = Records::default();
    let mut out = identities!(
        Rifle, Gatling, Carbine, Kit, Body, Runner, Dancer, Hound, Lobby
    );
    for variant in gatling::Variant::all() {
        let name = format!("Gatling::{variant:?}");
        out += &identity(&name, Gatling::FINGERPRINT, variant.tuning().fingerprint());
    }
    let mut dice = Dice(1);
    for tick in 1..=TICKS {
        let dt = match dice.below(200) {
            0 => Time::millis(dice.below(900)),
            1..50 => Time::hz(144),
            _ => Time::hz(60),
        };
        for player in &mut players {
            player.tick(dt, &mut dice, &mut records);
        }
        if tick % TICKS_PER_LINE == 0 {
            for (name, record) in records.iter() {
                writeln!(out, "tick {tick} {name} {record}").unwrap();
            }
        }
    }
    for (name, record) in records.iter() {
        let unplayed = record.unplayed();
        assert!(unplayed.is_empty(), "{name} never played {unplayed:?}");
    }
    // This must differ on wasm32, which shows that a difference would be seen.
    writeln!(out, "control {:016x}", Checksum::of(1_usize)).unwrap();
    out
}

struct Soldier {
    kit: Kit,
    hands: kit::Input,
    body: Body,
    legs: body::Input,
    place: Motion,
}

impl Soldier {
    fn new() -> Self {
        Self {
            kit: Kit::new(2),
            hands: kit::Input::default(),
            body: Body::new(3),
            legs: body::Input::default(),
            place: Motion::ZERO,
        }
    }

    fn use_weapons(&mut self, dt: Time, dice: &mut Dice, records: &mut Records) {
        let Self { kit, hands, .. } = self;
        let record = records.of::<Kit>();
        match dice.below(900) {
            0 => record.hash(kit.pick_up(kit::Slot::Carbine)),
            1 => record.hash(kit.select(dice.pick(kit::Slot::all()))),
            2 => record.hash(kit.cycle(1)),
            3 | 4 => record.hash(kit.collect(kit::Pickup::Ammunition)),
            _ => {}
        }
        *hands = kit::Input {
            trigger: dice.toggle(hands.trigger, if hands.trigger { 30 } else { 150 }),
            mode: dice.drift(hands.mode, 300, |dice| dice.pick(Mode::all())),
            haste: 50 + dice.below(151) as u8,
            sway: dice.drift(hands.sway, 20, Dice::fraction),
            reload: dice.one_in(200),
        };
        kit.step(dt, hands, |at, event| record.show(&(at, event)));
        record.machine(kit);
        record.hash((kit.pools(), kit.weapons(), kit.arms()));
        kit.state().into_iter().for_each(|state| record.hash(state));
        reopen!(record, *kit, Kit);
    }

    fn move_about(&mut self, dt: Time, dice: &mut Dice, records: &mut Records) {
        let Self { body, legs, .. } = self;
        let record = records.of::<Body>();
        if dice.one_in(700) {
            body.set_skin(dice.pick(body::Skin::all()));
        }
        *legs = body::Input {
            arms: self.kit.arms(),
            moving: dice.toggle(legs.moving, 200),
            tempo: dice.drift(legs.tempo, 150, |dice| dice.pick(Tempo::all())),
            velocity: dice.drift(legs.velocity, 40, |dice| {
                Vec3::new(
                    dice.fraction() * 5.0 - 1.0,
                    dice.fraction() * 4.0 - 2.0,
                    0.0,
                )
            }),
            ducking: dice.toggle(legs.ducking, if legs.ducking { 100 } else { 600 }),
            damage: dice.drift(legs.damage, 100, Dice::fraction),
            hit: dice.one_in(500),
            shove: dice.one_in(400).then(|| body::Shove {
                force: dice.fraction(),
                from: dice.pick(&[crate::Side::Left, crate::Side::Right]),
            }),
        };
        let motion = body.step(dt, legs, |at, event| record.hash((at, event)));
        self.place = self.place.then(motion);
        record.machine(body);
        record.hash((self.place, body.state(), body.skin()));
        body.row().into_iter().for_each(|row| record.hash(row));
        reopen!(record, *body, Body);
    }
}

impl Player for Soldier {
    fn tick(&mut self, dt: Time, dice: &mut Dice, records: &mut Records) {
        self.use_weapons(dt, dice, records);
        self.move_about(dt, dice, records);
    }
}

struct Athlete {
    runner: Runner,
    pad: runner::Input,
    place: Motion,
}

impl Athlete {
    fn new() -> Self {
        Self {
            runner: Runner::new(5),
            pad: runner::Input::default(),
            place: Motion::ZERO,
        }
    }
}

/// Within `reach` of zero, or now and then what no game should give.
fn reading(dice: &mut Dice, reach: f32) -> f32 {
    match dice.one_in(30) {
        true => dice.pick(&[f32::NAN, f32::INFINITY, -1e30, 1e-40]),
        false => (dice.fraction() * 2.0 - 1.0) * reach,
    }
}

impl Player for Athlete {
    fn tick(&mut self, dt: Time, dice: &mut Dice, records: &mut Records) {
        let Self { runner, pad, .. } = self;
        let record = records.of::<Runner>();
        let vector = |dice: &mut Dice| [3.0, 2.0, 2.0].map(|reach| reading(dice, reach)).into();
        *pad = runner::Input {
            velocity: dice.drift(pad.velocity, 25, vector),
            ledge: dice.drift(pad.ledge, 50, vector),
            yaw: dice.drift(pad.yaw, 10, |dice| reading(dice, 120.0)),
            pitch: dice.drift(pad.pitch, 10, |dice| reading(dice, 70.0)),
            locked_on: dice.toggle(pad.locked_on, 40),
            vault: dice.one_in(400),
            wave: dice.one_in(200),
        };
        let motion = runner.step(dt, pad, |at, event| record.hash((at, event)));
        self.place = self.place.then(motion);
        record.machine(runner);
        record.hash((self.place, runner.state()));
        record.show(&runner.meters());
        reopen!(record, *runner, Runner);
    }
}

struct Performer(Dancer, Motion);

impl Player for Performer {
    fn tick(&mut self, dt: Time, dice: &mut Dice, records: &mut Records) {
        let Self(dancer, place) = self;
        let record = records.of::<Dancer>();
        let input = dancer::Input {
            tempo: dice.fraction(),
            punch: dice.one_in(90),
        };
        *place = place.then(dancer.step(dt, &input, |at, event| record.hash((at, event))));
        record.machine(dancer);
        record.hash(*place);
        record.show(&Vec::from_iter(dancer.pose().iter().map(Dancer::frame)));
        reopen!(record, *dancer, Dancer);
    }
}

struct Animal {
    hound: Hound,
    senses: hound::Input,
    place: Motion,
}

impl Animal {
    fn new() -> Self {
        Self {
            hound: Hound::new(4),
            senses: hound::Input::default(),
            place: Motion::ZERO,
        }
    }
}

struct Nose<'a>(&'a mut Record);

impl hound::Host for Nose<'_> {
    fn on_event(&mut self, at: Time, event: hound::Event) {
        self.0.hash((at, event));
    }

    fn sniff(&mut self) {
        self.0.hash("sniff");
    }
}

impl Player for Animal {
    fn tick(&mut self, dt: Time, dice: &mut Dice, records: &mut Records) {
        let Self { hound, senses, .. } = self;
        let record = records.of::<Hound>();
        *senses = hound::Input {
            distance: dice.drift(senses.distance, 120, |dice| dice.fraction() * 12.0),
        };
        let motion = hound.step(dt, senses, Nose(record));
        self.place = self.place.then(motion);
        record.machine(hound);
        record.hash((self.place, hound.state(), &Hound::TUNING));
        reopen!(record, *hound, Hound);
    }
}

struct Server(Lobby);

struct Pads<'a>(&'a mut Dice, &'a mut Vec<SeatEvent>);

impl lobby::Host for Pads<'_> {
    fn on_event(&mut self, _: Time, event: SeatEvent) {
        self.1.push(event);
    }

    fn human(&mut self, _: SeatId, _: &lobby::Seat) -> lobby::Desires {
        lobby::Desires {
            firing: self.0.one_in(2),
            wave: false,
        }
    }

    fn bot(&mut self, _: SeatId, _: &lobby::Seat) -> lobby::Desires {
        lobby::Desires::default()
    }
}

impl Player for Server {
    fn tick(&mut self, dt: Time, dice: &mut Dice, records: &mut Records) {
        let lobby = &mut self.0;
        let record = records.of::<Lobby>();
        let seat = SeatId(dice.below(3) as u8);
        let joiner = lobby::Joiner {
            user: u64::MAX - u64::from(dice.below(5)),
            team: dice.pick(Team::all()),
        };
        match dice.below(600) {
            0 | 1 => record.hash((joiner, lobby.join(&joiner))),
            2 => record.hash(lobby.disconnect(seat)),
            3 => record.hash(lobby.kill(seat)),
            4 => record.hash(lobby.command(seat, lobby::Request::Wave)),
            5 => record.show(&lobby.remove(seat)),
            6 => record.show(&lobby.add_bot(lobby::Fields { team: joiner.team })),
            _ => {}
        }
        let mut events = Vec::new();
        for desires in lobby.step(dt, Pads(dice, &mut events)) {
            record.hash(desires);
        }
        for event in events {
            record.hash(event);
            if let SeatEvent::Spawn(seat) = event {
                lobby.attach(seat, seat.0.into());
            }
        }
        record.hash(*lobby);
        lobby.seats().for_each(|seat| record.hash(seat));
        reopen!(record, *lobby, Lobby);
    }
}
