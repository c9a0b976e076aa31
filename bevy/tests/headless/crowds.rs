//! Many machines at once: on several threads, and with no allocation.

use crate::alone::on_threads;
use crate::figure;
use crate::support::{Driven, app, bare};
use bevy::app::AnimationSystems;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_sinew::prelude::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use std::alloc::System;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Condvar, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

sinew::spec! {
    character Dancer {
        blend 40ms;
        input lively: bool;
        input strength: f32;
        request wave;
        event Began;
        event Ended;
        extern clip zero = "Zero", loop;
        extern clip lunge = "Lunge", loop;
        extern clip ten = "Ten";
        extern clip kick = "Kick", loop;

        machine {
            group legs {
                state still: zero { when lively -> moving; }
                state moving: lunge { enter { emit Began; emit Ended; emit Began; } when !lively -> still; }
            }
        }
        layer upper {
            mask "spine";
            group arms {
                state off: none { when wave -> on; }
                state on: ten for 50ms { end { emit Ended; } -> off; }
            }
        }
        layer flair {
            additive from zero;
            weight strength;
            group all { state kicking: kick; }
        }
    }

    character Sentry {
        extern fn is_alarmed() -> bool;
        event Cry;

        machine { group main { state calm { when is_alarmed() { emit Cry; } -> alert; } state alert; } }
    }
}

/// Its place in the crowd. Entities themselves are numbered by when files happen to load.
#[derive(Component, Clone, Copy)]
struct Number(usize);

#[derive(Component)]
struct Odd;

/// It repeats itself every twelve frames, and differs from one dancer to the next.
fn lead(mut all: Query<(&Number, &mut Controls<Dancer>)>, mut frame: Local<usize>) {
    *frame += 1;
    for (number, mut controls) in &mut all {
        let beat = (*frame + number.0) % 12;
        (controls.lively, controls.wave) = (beat < 6, beat == number.0 % 5);
        controls.strength = (beat % 3) as f32 / 2.0;
    }
}

fn dancers(test: &str, count: usize) -> (App, Vec<Entity>) {
    let mut app = app(figure::assets(test), SinewPlugin::<Dancer>::new());
    let rig = Rig::<Dancer>::new(app.load("figure.glb"));
    let spawn = |number| {
        let own = (Sinew::new(Dancer::new(0)), rig.clone(), Number(number));
        app.world_mut().spawn(own).id()
    };
    let all = Vec::from_iter((0..count).map(spawn));
    for &entity in &all {
        assert!(matches!(app.settled(entity), RigStatus::Ready { .. }));
    }
    // So the order of a query is not that of the entities.
    for &entity in all.iter().rev().step_by(3) {
        app.world_mut().entity_mut(entity).insert(Odd);
    }
    app.add_systems(Update, lead);
    (app, all)
}

#[derive(Resource, Default)]
struct Observed(Vec<(Entity, dancer::Event)>);

#[test]
fn events_machines_and_joints_are_the_same_on_any_number_of_threads() {
    let work = |_| {
        let (mut app, all) = dancers("threads", 300);
        let observe = |heard: On<SinewEvent<Dancer>>, mut observed: ResMut<Observed>| {
            observed.0.push((heard.entity, heard.event));
        };
        app.init_resource::<Observed>().add_observer(observe);
        let (mut sum, mut events) = (DefaultHasher::new(), 0);
        for _ in 0..12 {
            app.frame(15);
            let world = app.world_mut();
            let messages =
                Vec::from_iter(world.resource_mut::<Messages<SinewEvent<Dancer>>>().drain());
            let observed = std::mem::take(&mut world.resource_mut::<Observed>().0);
            assert!(
                messages
                    .iter()
                    .map(|own| (own.entity, own.event))
                    .eq(observed)
            );
            events += messages.len();
            for SinewEvent {
                entity, at, event, ..
            } in messages
            {
                (app.get::<Number>(entity).0, at, format!("{event:?}")).hash(&mut sum);
            }
        }
        for entity in all {
            app.get::<Sinew<Dancer>>(entity).hash(&mut sum);
            for joint in ["head", "leg"] {
                app.place_of(entity, joint)
                    .to_array()
                    .map(f32::to_bits)
                    .hash(&mut sum);
            }
        }
        assert!(events > 900, "there were {events} events");
        sum.finish().to_string()
    };
    on_threads([1, 2, 5], work, |[one, two, five]| {
        assert_eq!([&two, &five], [&one; 2])
    });
}

/// The threads that have asked the host something.
#[derive(Resource, Default)]
struct Askers(Mutex<HashSet<ThreadId>>, Condvar);

#[derive(SystemParam)]
struct Senses<'w, 's> {
    numbers: Query<'w, 's, &'static Number>,
    askers: Res<'w, Askers>,
}

impl sentry::Host for Ecs<'_, &Senses<'_, '_>> {
    fn on_event(&mut self, _at: sinew::Time, _event: sentry::Event) {}

    fn is_alarmed(&mut self) -> bool {
        // The first thread waits for a second, or it might do all the work itself.
        let Askers(threads, news) = &*self.param.askers;
        let mut threads = threads.lock().unwrap();
        threads.insert(thread::current().id());
        news.notify_all();
        let wait = news.wait_timeout_while(threads, Duration::from_secs(60), |all| all.len() < 2);
        assert!(!wait.unwrap().1.timed_out(), "no other thread is stepping");
        self.param.numbers.get(self.entity).unwrap().0 % 100 == 7
    }
}

#[test]
fn a_host_that_only_reads_is_asked_by_several_threads_at_once() {
    let work = |_| {
        let mut app = bare().start(SinewPlugin::<Sentry>::with_shared_host::<Senses>());
        app.init_resource::<Askers>();
        for number in 0..500 {
            app.world_mut()
                .spawn((Sinew::new(Sentry::new(0)), Number(number)));
        }
        app.frame(10);
        let messages = app.world().resource::<Messages<SinewEvent<Sentry>>>();
        let criers = messages
            .iter_current_update_messages()
            .map(|own| app.get::<Number>(own.entity).0);
        format!("{:?}", Vec::from_iter(criers))
    };
    on_threads([4], work, |criers| {
        assert_eq!(criers, ["[7, 107, 207, 307, 407]"])
    });
}

/// The allocations between each `open` and the next `close`.
#[derive(Resource, Default)]
struct Tally {
    opened_at: usize,
    total: usize,
}

fn allocations() -> usize {
    let stats = ALLOCATOR.stats();
    stats.allocations + stats.reallocations
}

fn open(mut tally: ResMut<Tally>) {
    tally.opened_at = allocations();
}

fn close(mut tally: ResMut<Tally>) {
    tally.total += allocations() - tally.opened_at;
}

/// What the plugin's systems allocate in twelve frames of fades, events and root motion.
fn steady_allocations(count: usize) -> usize {
    let (mut app, _) = dancers("allocations", count);
    let around_step = (
        open.before(SinewSystems::Step),
        close.after(SinewSystems::Step),
    );
    let after_pose = close.after(SinewSystems::Pose).before(AnimationSystems);
    app.init_resource::<Tally>()
        .add_observer(|_: On<SinewEvent<Dancer>>| {})
        .add_systems(FixedUpdate, around_step)
        .add_systems(PostUpdate, (open.before(SinewSystems::Pose), after_pose));
    // The other executor allocates for each system that it runs, whatever that does.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    let mut twelve_frames = || {
        for _ in 0..12 {
            app.frame(10);
            // The plugin's system there is in no set.
            let before = allocations();
            app.world_mut().run_schedule(Last);
            app.world_mut().resource_mut::<Tally>().total += allocations() - before;
        }
        std::mem::take(&mut app.world_mut().resource_mut::<Tally>().total)
    };
    assert!(twelve_frames() > 0, "queues have to grow at first");
    twelve_frames();
    twelve_frames()
}

#[test]
fn a_steady_frame_allocates_nothing_but_the_tasks_of_a_crowd() {
    let work = |threads| match threads {
        1 => steady_allocations(150).to_string(),
        _ => {
            // Bevy's pool allocates for each batch, and now and then for a thread that waits.
            let in_a_frame = steady_allocations(300) / 12;
            assert!(in_a_frame <= 16, "{in_a_frame} allocations in a frame");
            steady_allocations(24).to_string()
        }
    };
    on_threads([1, 2], work, |counts| assert_eq!(counts, ["0"; 2]));
}
