//! Inputs, events and hosts, in an app that has no assets at all.

use crate::support::{Driven, bare};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_sinew::SharedTuning;
use bevy_sinew::prelude::*;

sinew::spec! {
    weapon Gun {
        const PERIOD = 25ms;
        input trigger: bool;
        request tap;
        event Shot;
        event Tapped;
        idle { state ready { when tap { emit Tapped; } -> stay; } }
        activity fire when trigger { state shooting for PERIOD { enter { emit Shot; } end -> idle; } }
    }

    weapon Slow like Gun {
        const PERIOD = 50ms;
    }

    character Holder {
        input arms: Gun;
        machine {
            group main {
                state calm { when in(arms.fire) -> braced; }
                state braced { when !in(arms.fire) -> calm; }
            }
        }
    }

    character Target {
        request hit { damage: u8 };
        event Hurt { damage: u8 }
        machine {
            group main { state standing { when hit { emit Hurt { damage: hit.damage }; } -> stay; } }
        }
    }

    character Diver {
        extern fn under_water() -> bool;
        extern fn splash();
        event Dived;
        machine {
            group main {
                state dry { when under_water() { splash(); emit Dived; } -> wet; }
                state wet { when !under_water() -> dry; }
            }
        }
    }
}

#[derive(Resource, Default)]
struct Heard(Vec<(Entity, sinew::Time, gun::Event)>);

fn listen(mut events: MessageReader<SinewEvent<Gun>>, mut heard: ResMut<Heard>) {
    heard.0.extend(
        events
            .read()
            .map(|event| (event.entity, event.at, event.event)),
    );
}

fn range(plugin: SinewPlugin<Gun>) -> (App, Entity) {
    let mut app = bare().start(plugin);
    app.init_resource::<Heard>().add_systems(Last, listen);
    let entity = app.world_mut().spawn(Sinew::new(Gun::new(0))).id();
    (app, entity)
}

fn heard(app: &mut App) -> Vec<(Entity, sinew::Time, gun::Event)> {
    std::mem::take(&mut app.world_mut().resource_mut::<Heard>().0)
}

#[test]
fn events_come_as_messages_and_to_observers() {
    #[derive(Resource, Default)]
    struct Observed(Vec<sinew::Time>);

    let (mut app, entity) = range(SinewPlugin::new());
    let observer = |event: On<SinewEvent<Gun>>, mut seen: ResMut<Observed>| seen.0.push(event.at);
    app.init_resource::<Observed>()
        .world_mut()
        .entity_mut(entity)
        .observe(observer);
    app.controls::<Gun>(entity).trigger = true;
    app.frame(60);
    let times = [0, 5, 0].map(sinew::Time::millis);
    assert_eq!(
        heard(&mut app),
        times.map(|at| (entity, at, gun::Event::Shot))
    );
    assert_eq!(app.world().resource::<Observed>().0, times);
}

#[test]
fn a_request_is_seen_once_at_any_frame_rate() {
    for millis in [1, 3, 10, 45] {
        let (mut app, _) = range(SinewPlugin::new());
        let press = |mut controls: Single<&mut Controls<Gun>>, mut frame: Local<u32>| {
            *frame += 1;
            controls.tap = *frame % 23 == 1;
        };
        app.add_systems(Update, press);
        (0..5 * 23).for_each(|_| app.frame(millis));
        assert_eq!(
            Vec::from_iter(heard(&mut app).iter().map(|heard| heard.2)),
            [gun::Event::Tapped; 5]
        );
    }
}

#[test]
fn a_press_between_steps_keeps_its_fields_and_the_latest_counts() {
    for (frames, expected) in [
        ([Some(20), None, None], 20),
        ([Some(20), Some(30), None], 30),
        ([Some(20), None, Some(40)], 40),
    ] {
        let mut app = bare().start(SinewPlugin::<Target>::new());
        let entity = app.world_mut().spawn(Sinew::new(Target::new(0))).id();
        // Only the third frame has a step.
        for damage in frames {
            app.controls::<Target>(entity).hit = damage.map(|damage| target::Hit { damage });
            app.frame(4);
        }
        app.frame(30);
        let mut messages = app
            .world_mut()
            .resource_mut::<Messages<SinewEvent<Target>>>();
        assert_eq!(
            Vec::from_iter(messages.drain().map(|heard| heard.event)),
            [target::Event::Hurt { damage: expected }]
        );
    }
}

#[test]
fn another_schedule_steps_by_its_own_time_and_keeps_requests_over_a_pause() {
    let (mut app, entity) = range(SinewPlugin::new().in_schedule(Update));
    **app.controls::<Gun>(entity) = gun::Input {
        trigger: true,
        tap: true,
    };
    app.frame(0);
    assert_eq!(heard(&mut app), []);
    app.frame(33);
    let expected = [
        (0, gun::Event::Tapped),
        (0, gun::Event::Shot),
        (25, gun::Event::Shot),
    ];
    assert_eq!(
        heard(&mut app),
        expected.map(|(at, event)| (entity, sinew::Time::millis(at), event))
    );
}

#[test]
fn a_machine_has_its_own_numbers_or_the_shared_ones() {
    let (mut app, follower) = range(SinewPlugin::new());
    let loner = app
        .world_mut()
        .spawn(Sinew::tuned(Gun::new(0), Gun::TUNING))
        .id();
    app.world_mut()
        .resource_mut::<SharedTuning<Gun>>()
        .set(Slow::TUNING);
    let shots = |app: &mut App| {
        [follower, loner]
            .into_iter()
            .for_each(|entity| app.controls::<Gun>(entity).trigger = true);
        app.frame(1000);
        let heard = heard(app);
        [follower, loner].map(|entity| heard.iter().filter(|heard| heard.0 == entity).count())
    };
    assert_eq!(shots(&mut app), [20, 40]);
    app.world_mut()
        .get_mut::<Sinew<Gun>>(follower)
        .unwrap()
        .set_tuning(Some(Gun::TUNING));
    app.world_mut()
        .get_mut::<Sinew<Gun>>(loner)
        .unwrap()
        .set_tuning(None);
    assert_eq!(shots(&mut app), [40, 20]);
}

#[test]
fn a_body_sees_what_its_weapon_did_in_the_same_step() {
    let mut app = bare();
    let show = |mut body: Single<(&Sinew<Gun>, &mut Controls<Holder>)>| body.1.arms = body.0.arms();
    let between = show
        .after(SinewSystems::step_of::<Gun>())
        .before(SinewSystems::step_of::<Holder>());
    app.add_plugins(SinewPlugin::<Gun>::new())
        .add_systems(FixedUpdate, between);
    let mut app = app.start(SinewPlugin::<Holder>::new());
    let firing = Controls::<Gun>::new(gun::Input {
        trigger: true,
        ..default()
    });
    let entity = app
        .world_mut()
        .spawn((Sinew::new(Gun::new(0)), firing, Sinew::new(Holder::new(0))))
        .id();
    app.frame(10);
    assert_eq!(
        app.get::<Sinew<Holder>>(entity).state(),
        holder::State::MainBraced
    );
}

#[derive(Component)]
struct Splashed;

#[derive(SystemParam)]
struct Water<'w, 's> {
    places: Query<'w, 's, &'static Transform>,
    commands: Commands<'w, 's>,
}

impl diver::Host for Ecs<'_, Water<'_, '_>> {
    fn on_event(&mut self, _at: sinew::Time, _event: diver::Event) {}

    fn under_water(&mut self) -> bool {
        self.param
            .places
            .get(self.entity)
            .is_ok_and(|place| place.translation.y < 0.0)
    }

    fn splash(&mut self) {
        self.param.commands.entity(self.entity).insert(Splashed);
    }
}

#[test]
fn extern_functions_are_answered_for_each_entity() {
    let mut app = bare().start(SinewPlugin::<Diver>::with_host::<Water>());
    let divers = [1.0, -1.0].map(|y| {
        app.world_mut()
            .spawn((Sinew::new(Diver::new(0)), Transform::from_xyz(0.0, y, 0.0)))
            .id()
    });
    app.frame(10);
    let outcomes = divers.map(|diver| {
        (
            app.get::<Sinew<Diver>>(diver).state(),
            app.world().entity(diver).contains::<Splashed>(),
        )
    });
    assert_eq!(
        outcomes,
        [
            (diver::State::MainDry, false),
            (diver::State::MainWet, true)
        ]
    );
    let mut events = app
        .world_mut()
        .resource_mut::<Messages<SinewEvent<Diver>>>();
    assert_eq!(
        Vec::from_iter(events.drain().map(|event| event.entity)),
        [divers[1]]
    );
}
