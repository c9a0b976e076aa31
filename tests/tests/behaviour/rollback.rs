//! Faults that rollback has brought out in other systems.

use sinew::{Fate, Ledger, Time};
use sinew_tests::specs::deathmatch::{DesertEagle, Grenade, desert_eagle, grenade};

const TICK: Time = Time::millis(100);

fn tick(gun: &mut DesertEagle, primary: bool) -> Vec<(Time, desert_eagle::Event)> {
    let mut events = Vec::new();
    gun.step(TICK, &desert_eagle::Input { primary }, |at, event| {
        events.push((at, event))
    });
    events
}

#[test]
fn restoring_is_no_transition() {
    let run = |gun: &mut DesertEagle| [(); 10].map(|()| tick(gun, true));
    let mut gun = DesertEagle::new(3);
    run(&mut gun);
    let saved = gun.to_bytes();
    let first = run(&mut gun);
    assert_eq!(first.concat().len(), 2);

    // At tick 10 it is in the middle of a shot, whose `enter` must not run again.
    let mut restored = DesertEagle::from_bytes(&saved).unwrap();
    assert_eq!(restored.state(), desert_eagle::State::FireShooting);
    assert_eq!(run(&mut restored), first);
    assert_eq!(restored.to_bytes(), gun.to_bytes());
}

/// Plays frames 0 to `last` again and reports, as a peer that knows of a trigger pull at `pulled`.
fn replay(
    ledger: &mut Ledger<desert_eagle::Event, 4>,
    pulled: Option<u32>,
    last: u32,
    certain: u32,
) -> Vec<(Fate, u32)> {
    let mut gun = DesertEagle::new(0);
    let mut told = Vec::new();
    for frame in 0..=last {
        ledger.begin_frame(frame);
        tick(&mut gun, pulled == Some(frame))
            .into_iter()
            .for_each(|(_, event)| ledger.record(event));
    }
    ledger
        .report(certain, |fate, frame, _| told.push((fate, frame)))
        .unwrap();
    told
}

#[test]
fn a_shot_that_is_learnt_of_late_is_shown_once() {
    let ledger = &mut Ledger::new();
    assert_eq!(replay(ledger, None, 19, 10), []);
    assert_eq!(replay(ledger, Some(12), 20, 11), [(Fate::New, 12)]);
    assert_eq!(replay(ledger, Some(12), 21, 12), []);
    assert_eq!(replay(ledger, Some(12), 22, 13), [(Fate::Confirmed, 12)]);
    assert_eq!(replay(ledger, Some(12), 23, 23), []);
}

#[test]
fn a_shot_that_was_wrongly_predicted_is_cancelled() {
    let ledger = &mut Ledger::new();
    assert_eq!(replay(ledger, Some(12), 15, 10), [(Fate::New, 12)]);
    assert_eq!(
        replay(ledger, Some(14), 16, 16),
        [
            (Fate::Cancelled, 12),
            (Fate::New, 14),
            (Fate::Confirmed, 14)
        ]
    );
}

#[test]
fn equal_events_in_one_frame_are_counted() {
    let mut ledger = Ledger::<char, 8>::new();
    let mut told = Vec::new();
    for events in ["aab", "ba", "abaa"] {
        ledger.begin_frame(5);
        events.chars().for_each(|event| ledger.record(event));
        ledger
            .report(0, |fate, _, event| told.push(format!("{fate:?} {event}")))
            .unwrap();
    }
    assert_eq!(
        told,
        ["New a", "New a", "New b", "Cancelled a", "New a", "New a"]
    );
}

#[test]
fn an_event_that_comes_and_goes_between_two_reports_is_never_told() {
    let mut ledger = Ledger::<char, 1>::new();
    ledger.begin_frame(0);
    ledger.record('a');
    ledger.begin_frame(0);
    assert_eq!(ledger.report(1, |fate, _, _| panic!("{fate:?}")), Ok(()));
}

#[test]
fn a_full_ledger_says_how_much_it_left_out_and_then_recovers() {
    let mut ledger = Ledger::<u8, 2>::new();
    let mut told = Vec::new();
    (0..5).for_each(|event| ledger.record(event));
    let overflow = ledger
        .report(1, |_, _, &event| told.push(event))
        .unwrap_err();
    assert_eq!((overflow.lost, told), (3, vec![0, 1, 0, 1]));
    ledger.begin_frame(1);
    ledger.record(9);
    assert_eq!(
        ledger.report(0, |fate, _, &event| assert_eq!(
            (fate, event),
            (Fate::New, 9)
        )),
        Ok(())
    );
}

#[test]
fn peers_pick_the_same_variants_whatever_else_one_of_them_does() {
    fn throw(grenade: &mut Grenade) -> grenade::Clip {
        loop {
            grenade.set_vars(grenade::Vars {
                loaded: 1,
                reserve: 7,
            });
            let mut thrown = false;
            grenade.step(TICK, &grenade::Input { primary: true }, |_, event| {
                thrown |= event == grenade::Event::Thrown
            });
            if thrown {
                return grenade.pose().newest().unwrap().clip;
            }
        }
    }
    let mut steady = Grenade::new(5);
    let mut rolling = Grenade::new(5);
    let mut other = Grenade::new(5);
    let picks = [(); 100].map(|()| throw(&mut steady));
    for pick in picks {
        let saved = rolling.to_bytes();
        [&mut rolling, &mut other]
            .into_iter()
            .for_each(|own| _ = [throw(own), throw(own)]);
        rolling = Grenade::from_bytes(&saved).unwrap();
        assert_eq!(throw(&mut rolling), pick);
    }
    use grenade::Clip::{Throw1, Throw2, Throw3};
    assert!(
        [Throw1, Throw2, Throw3]
            .iter()
            .all(|variant| picks.contains(variant))
    );
}
