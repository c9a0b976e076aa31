extern crate std;
use super::*;
use std::vec::Vec;

const NONE: Fade = Fade::NONE;
const SCORE: Score = Score {
    plays: &[],
    numbers: &[],
    clips: 0,
};

fn shown(voice: Option<Voice>) -> Option<Shown> {
    voice.map(|voice| Shown {
        voice,
        spot: Spot::ZERO,
    })
}

fn follow(fade: &mut Fade, left: Option<Voice>, next: Play, length: u32, last: PlayId) -> PlayId {
    let blend = Blend {
        length,
        is_smooth: false,
    };
    fade.follow::<[Share; 0]>(shown(left), (next, blend), last, usize::MAX, &SCORE)
}

fn begin(fade: &mut Fade, left: Option<Voice>, length: u32) {
    follow(fade, left, CLIP, length, PlayId(0));
}

fn mix(fade: &Fade, current: Option<Voice>, ahead: u32) -> impl Iterator<Item = (Voice, u16)> {
    let mut all = Vec::new();
    crate::pose::each_voice::<[Share; 0]>(fade, shown(current), ahead, &SCORE, |shown, weight| {
        all.push((shown.voice, weight))
    });
    all.into_iter()
}

fn voice(play: u16) -> Option<Voice> {
    Some(Voice {
        play,
        length: 1000,
        id: PlayId(play as u8),
        ..Voice::NONE
    })
}

fn plays(fade: &Fade, current: u16) -> Vec<u16> {
    mix(fade, voice(current), 0)
        .map(|(voice, _)| voice.play)
        .collect()
}

/// A sixteenth of the full weight.
const PART: u16 = 2_048;

const CLIP: Play = Play {
    clip: Some(0),
    record: 0,
    cues: 0,
    ending: Ending::Once,
    reversed: false,
    measured: false,
    reach: crate::Reach::Fixed,
    look: Look::Clip,
};

fn voice_at(play: u16, position: u32, looping: bool) -> Option<Voice> {
    voice(play).map(|voice| Voice {
        position,
        course: if looping { Course::Loop } else { Course::Once },
        ..voice
    })
}

/// The play, position and weight of each track.
fn tracks(fade: &Fade, current: Option<Voice>, ahead: u32) -> Vec<(u16, u32, u16)> {
    mix(fade, current, ahead)
        .map(|(voice, weight)| (voice.play, voice.position, weight))
        .collect()
}

/// Play 0 was left at 200, and play 1 is a quarter of the way through a blend of 100.
fn a_quarter_through() -> Fade {
    let mut fade = NONE;
    follow(&mut fade, voice_at(0, 200, false), CLIP, 100, PlayId(0));
    fade.age(25);
    fade
}

#[test]
fn a_blend_is_linear_and_the_old_clip_plays_on() {
    let mut fade = a_quarter_through();
    assert_eq!(fade.progress(), Some((25, 100)));
    assert_eq!(
        tracks(&fade, voice(1), 0),
        [(0, 225, 12 * PART), (1, 0, 4 * PART)]
    );
    fade.age(50);
    assert_eq!(
        tracks(&fade, voice(1), 0),
        [(0, 275, 4 * PART), (1, 0, 12 * PART)]
    );
    fade.age(24);
    assert_eq!(fade.progress(), Some((99, 100)));
    fade.age(1);
    assert_eq!(fade, NONE);
    assert_eq!(tracks(&fade, voice(1), 0), [(1, 0, 16 * PART)]);
}

#[test]
fn looking_ahead_carries_the_blend_on_to_its_end() {
    let fade = a_quarter_through();
    assert_eq!(
        tracks(&fade, voice(1), 25),
        [(0, 250, 8 * PART), (1, 0, 8 * PART)]
    );
    for ahead in [75, u32::MAX] {
        assert_eq!(tracks(&fade, voice(1), ahead), [(1, 0, 16 * PART)]);
    }
}

#[test]
fn while_fading_out_a_loop_wraps_and_another_clip_stops() {
    for (looping, position) in [(true, 40), (false, 1000)] {
        let mut fade = NONE;
        follow(&mut fade, voice_at(0, 990, looping), CLIP, 100, PlayId(0));
        fade.age(50);
        assert_eq!(tracks(&fade, voice(1), 0)[0], (0, position, 8 * PART));
    }
}

#[test]
fn an_interrupted_blend_fades_out_in_the_same_proportions() {
    let mut fade = a_quarter_through();
    let id = follow(&mut fade, voice_at(1, 25, false), CLIP, 200, PlayId(1));
    assert_eq!(id, PlayId(2));
    assert_eq!(
        tracks(&fade, voice(2), 0),
        [(0, 225, 12 * PART), (1, 25, 4 * PART), (2, 0, 0)]
    );
    fade.age(100);
    assert_eq!(
        tracks(&fade, voice(2), 0),
        [(0, 325, 6 * PART), (1, 125, 2 * PART), (2, 0, 8 * PART)]
    );
}

#[test]
fn no_blend_is_a_cut() {
    let mut fade = a_quarter_through();
    follow(&mut fade, voice(1), CLIP, 0, PlayId(1));
    assert_eq!(tracks(&fade, voice(2), 0), [(2, 0, 16 * PART)]);
}

#[test]
fn the_first_clip_has_nothing_to_blend_from() {
    let mut fade = NONE;
    assert_eq!(tracks(&fade, None, 0), []);
    follow(&mut fade, None, CLIP, 100, PlayId(0));
    assert_eq!(tracks(&fade, voice(1), 0), [(1, 0, 16 * PART)]);
}

#[test]
fn a_state_with_no_clip_freezes_a_blend_until_the_next_clip() {
    let mut fade = a_quarter_through();
    let pause = Play { clip: None, ..CLIP };
    let id = follow(&mut fade, voice_at(1, 25, false), pause, 100, PlayId(1));
    assert_eq!(id, PlayId(1));
    fade.age(500);
    assert_eq!(
        tracks(&fade, None, 9),
        [(0, 225, 12 * PART), (1, 25, 4 * PART)]
    );
    follow(&mut fade, None, CLIP, 100, id);
    assert_eq!(
        tracks(&fade, voice(2), 50),
        [(0, 275, 6 * PART), (1, 75, 2 * PART), (2, 0, 8 * PART)]
    );
}

#[test]
fn putting_the_weapon_away_empties_the_pose() {
    let mut fade = a_quarter_through();
    let away = Play {
        clip: None,
        ending: Ending::Away,
        ..CLIP
    };
    follow(&mut fade, voice(1), away, 100, PlayId(1));
    assert_eq!(tracks(&fade, None, 0), []);
}

#[test]
fn retuning_keeps_the_time_of_a_fade_and_the_phase_of_its_clips() {
    // 225 of 1000 is 450 of 2000.
    let mut fade = a_quarter_through();
    fade.swap_numbers(&[CLIP], &[0, 2000, 2000]);
    assert_eq!(fade.progress(), Some((25, 100)));
    assert_eq!(tracks(&fade, voice(1), 0)[0], (0, 450, 12 * PART));

    // 250 of 1000 is 10 of 40, though the fade has run for more than a lap of that.
    let mut fade = NONE;
    follow(&mut fade, voice_at(0, 200, true), CLIP, 100, PlayId(0));
    fade.age(50);
    fade.swap_numbers(&[CLIP], &[0, 40, 40]);
    assert_eq!(tracks(&fade, voice(1), 0)[0], (0, 10, 8 * PART));
}

#[test]
fn retuning_keeps_the_phase_of_a_clip_that_becomes_shorter_than_its_fade_has_run() {
    // 225 of 1000 is 9 of 40, and the fade has run for 25.
    let mut fade = a_quarter_through();
    fade.swap_numbers(&[CLIP], &[0, 40, 40]);
    let positions = [0, 20, 50].map(|ahead| tracks(&fade, voice(1), ahead)[0].1);
    assert_eq!(positions, [9, 29, 40]);
    fade.swap_numbers(&[CLIP], &[0, 1000, 1000]);
    assert_eq!(fade, a_quarter_through());
}

#[test]
fn a_loop_in_step_with_a_dropped_one_does_not_jump_to_the_next() {
    let mut fade = NONE;
    let synced = voice_at(0, 100, true).map(|voice| voice.steered(Course::InStep));
    begin(&mut fade, synced, 100);
    // It is left at once, so it never has any weight.
    begin(&mut fade, voice_at(1, 100, true), 100);
    assert_eq!(
        tracks(&fade, voice_at(2, 700, true), 50),
        [(0, 150, 8 * PART), (2, 700, 8 * PART)]
    );
}

#[test]
fn the_weight_of_a_dropped_track_goes_to_the_others_in_proportion() {
    let mut fade = a_quarter_through();
    for left in [1, 2] {
        begin(&mut fade, voice(left), 100);
        fade.age(50);
    }
    assert_eq!(
        tracks(&fade, voice(3), 0),
        [
            (0, 325, 3 * PART),
            (1, 100, PART),
            (2, 50, 4 * PART),
            (3, 0, 8 * PART)
        ]
    );
    // 3, 4 and 8 fifteenths of 32,768.
    begin(&mut fade, voice(3), 100);
    assert_eq!(
        tracks(&fade, voice(4), 0),
        [(0, 325, 6_553), (2, 50, 8_738), (3, 0, 17_477), (4, 0, 0)]
    );
}

#[test]
fn a_fifth_track_drops_the_lightest() {
    let mut fade = NONE;
    for (left, time) in [(0, 50), (1, 5), (2, 40)] {
        begin(&mut fade, voice(left), 100);
        fade.age(time);
    }
    assert_eq!(plays(&fade, 3), [0, 1, 2, 3]);
    begin(&mut fade, voice(3), 100);
    assert_eq!(plays(&fade, 4), [0, 1, 3, 4]);
    assert_eq!(
        mix(&fade, voice(4), 7)
            .map(|(_, weight)| weight)
            .sum::<u16>(),
        FULL_WEIGHT
    );
}

#[test]
fn an_id_that_still_shows_is_skipped() {
    let mut fade = NONE;
    begin(&mut fade, voice(0), 100);
    assert_eq!(fade.next_id(PlayId(15)), PlayId(1));
}

#[test]
fn a_frozen_pose_does_not_move() {
    let mut fade = NONE;
    follow(
        &mut fade,
        voice(0),
        Play { clip: None, ..CLIP },
        0,
        PlayId(0),
    );
    fade.age(500);
    assert_eq!(
        mix(&fade, None, 9).collect::<Vec<_>>(),
        [(voice(0).unwrap(), FULL_WEIGHT)]
    );
}

#[test]
fn a_smooth_blend_follows_its_curve() {
    let mut fade = NONE;
    let blend = Blend {
        length: 100,
        is_smooth: true,
    };
    fade.follow::<[Share; 0]>(
        shown(voice(0)),
        (CLIP, blend),
        PlayId(0),
        usize::MAX,
        &SCORE,
    );
    // 3t² − 2t³ is 5, 16 and 27 thirty-seconds.
    assert_eq!(
        [0, 25, 50, 75, 100].map(|ahead| fade.incoming(ahead)),
        [0, 5_120, 16_384, 27_648, FULL_WEIGHT]
    );
}
