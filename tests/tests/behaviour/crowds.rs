use sinew::{Block, Crowd, Time};
use sinew_tests::specs::shotgun::Shotgun;
use sinew_tests::specs::shotgun::shotgun::{Event, Input};

fn input(index: usize, tick: usize) -> Input {
    let noise = (index * 7 + tick / (3 + index % 11)).wrapping_mul(0x9e37_79b9) >> 13;
    Input {
        trigger: noise.is_multiple_of(3),
        reload: noise.is_multiple_of(23),
    }
}

#[test]
fn a_crowd_of_any_size_in_chunks_of_any_size_does_what_its_members_would_alone() {
    for (size, chunk, ticks) in [
        (0, 1, 1),
        (1, 0, 60),
        (63, 64, 60),
        (64, 64, 60),
        (200, 65, 60),
        (16_500, 20_000, 12),
    ] {
        let mut alone = vec![Shotgun::new(0); size];
        let mut crowd: Crowd<_, Vec<_>> = alone.iter().copied().collect();
        let mut events = 0;
        for tick in 0..ticks {
            let inputs = Vec::from_iter((0..size).map(|index| input(index, tick)));
            let dt = Time::millis(130);
            let mut expected = Vec::new();
            let mut heard = Vec::<(usize, Time, Event)>::new();
            for (index, gun) in alone.iter_mut().enumerate() {
                gun.step(dt, &inputs[index], |at, event| {
                    expected.push((index, at, event))
                });
            }
            for mut part in crowd.chunks(chunk) {
                part.step_tuned(dt, &inputs, &Shotgun::TUNING, |index, turn| {
                    _ = turn.take(|at, event| heard.push((index, at, event)))
                });
                assert!(
                    part.indices()
                        .all(|index| part.get(index) == Some(alone[index]))
                );
            }
            heard.sort_by_key(|&(index, ..)| index);
            assert_eq!(heard, expected);
            events += heard.len();
        }
        assert_eq!(events > 0, size > 0);
        assert!(crowd.iter().eq(alone) && crowd.get(size).is_none());
    }
}

#[test]
fn a_sleeper_gets_no_turn_and_keeps_time_when_the_clock_wraps() {
    let mut alone = Shotgun::new(0);
    let mut crowd = Crowd::from_blocks([Block::new(|_| alone)]);
    let mut turns = 0;
    for _ in 0..50_000 {
        alone.step(Time::millis(100), &Input::default(), |_, _| {});
        crowd.step(Time::millis(100), &[Input::default(); 64], |index, turn| {
            turns += u32::from(index == 9);
            turn.take(|_, _| {});
        });
    }
    // Its first step, the end of its draw after a second, and then each wrap of a 750 ms loop.
    assert_eq!((turns, crowd.get(9)), (2 + 6_665, Some(alone)));
}

#[test]
#[should_panic = "out of range"]
fn every_member_needs_an_input() {
    Crowd::from_blocks([Block::new(|_| Shotgun::new(0))]).step(
        Time::millis(1),
        &[Input::default(); 63],
        |_, _| {},
    );
}
