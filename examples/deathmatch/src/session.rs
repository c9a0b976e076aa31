//! The match under GGRS.

use crate::game::{Game, News};
use crate::players::{self, Pad};
use crate::socket::Loopback;
use ggrs::{GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use sinew::{Fate, Ledger};
use std::error::Error;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

const ROLLBACK: usize = 8;

#[derive(Debug)]
struct Config;

impl ggrs::Config for Config {
    type Input = Pad;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Game;
    type Address = SocketAddr;
}

/// One copy of the match, and what is kept out of its rollbacks.
struct Screen {
    game: Game,
    ledger: Ledger<News, 256>,
    last_frame: u32,
    /// As the latest playing of `last_frame` left it.
    outcome: Game,
    /// The frame in which this copy does what no other does.
    fault: Option<u32>,
}

impl Screen {
    fn new(bots: usize, last_frame: u32) -> Self {
        Self {
            game: Game::new(bots),
            ledger: Ledger::new(),
            last_frame,
            outcome: Game::new(bots),
            fault: None,
        }
    }

    fn handle(&mut self, requests: Vec<GgrsRequest<Config>>) {
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(self.game), Some(self.game.checksum().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    self.game = cell.load().expect("it was saved")
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let pads: Vec<Pad> = inputs.into_iter().map(|(pad, _)| pad).collect();
                    self.ledger.begin_frame(self.game.frame);
                    self.game.advance(&pads, |news| self.ledger.record(news));
                    if Some(self.game.frame) == self.fault {
                        self.game.steal_a_bullet();
                    }
                    if self.game.frame == self.last_frame {
                        self.outcome = self.game;
                    }
                }
            }
        }
    }
}

/// Sixteen people, rolled back on every frame. Returns the last checksum.
pub fn sync_test(frames: u32) -> Result<u64, Box<dyn Error>> {
    let builder = SessionBuilder::<Config>::new().with_num_players(16)?;
    let mut session = builder
        .with_max_prediction_window(ROLLBACK + 1)
        .with_check_distance(ROLLBACK)
        .start_synctest_session()?;
    let mut screen = Screen::new(4, frames);
    for frame in 0..frames {
        (0..16).try_for_each(|handle| {
            session.add_local_input(handle, players::person(handle, frame))
        })?;
        screen.handle(session.advance_frame()?);
        // With the same input each time, a frame that is played again must tell the same news.
        screen
            .ledger
            .report(frame.saturating_sub(ROLLBACK as u32), |fate, _, news| {
                assert_ne!(fate, Fate::Cancelled, "{news:?}");
            })?;
    }
    Ok(screen.outcome.checksum())
}

struct Peer {
    session: P2PSession<Config>,
    screen: Screen,
    is_done: bool,
}

impl Peer {
    /// Of four people, the even are at one peer and the odd at the other.
    fn new(
        side: usize,
        socket: Loopback,
        other: SocketAddr,
        frames: u32,
    ) -> Result<Self, Box<dyn Error>> {
        let mut builder = SessionBuilder::<Config>::new()
            .with_num_players(4)?
            .with_max_prediction_window(ROLLBACK);
        for handle in 0..4 {
            builder = builder.add_player(
                if handle % 2 == side {
                    PlayerType::Local
                } else {
                    PlayerType::Remote(other)
                },
                handle,
            )?;
        }
        Ok(Self {
            session: builder.start_p2p_session(socket)?,
            screen: Screen::new(2, frames),
            is_done: false,
        })
    }

    fn tick(&mut self, mut tell: impl FnMut(Fate, u32, &News)) -> Result<(), Box<dyn Error>> {
        self.session.poll_remote_clients();
        if self
            .session
            .events()
            .any(|event| matches!(event, GgrsEvent::Disconnected { .. }))
        {
            return Err("a peer was lost".into());
        } else if self.session.current_state() != SessionState::Running {
            return Ok(());
        }
        for handle in self.session.local_player_handles() {
            self.session
                .add_local_input(handle, players::person(handle, self.screen.game.frame))?;
        }
        self.screen.handle(self.session.advance_frame()?);
        let certain = (self.session.confirmed_frame() + 1) as u32;
        let last = self.screen.last_frame;
        self.is_done = certain.min(self.screen.game.frame) >= last;
        Ok(self.screen.ledger.report(certain, |fate, frame, news| {
            if frame < last {
                tell(fate, frame, news);
            }
        })?)
    }
}

/// Plays until both peers are certain of `frames`. `tell` hears the first, and the second has the `fault`.
pub fn two_peers(
    frames: u32,
    fault: Option<u32>,
    mut tell: impl FnMut(Fate, u32, &News),
) -> Result<[Game; 2], Box<dyn Error>> {
    let (first, here) = Loopback::bind()?;
    let (second, there) = Loopback::bind()?;
    let mut ours = Peer::new(0, first, there, frames)?;
    let mut theirs = Peer::new(1, second, here, frames)?;
    theirs.screen.fault = fault;
    let began = Instant::now();
    while !(ours.is_done && theirs.is_done) {
        if ours.screen.game.frame == 0 && began.elapsed() > Duration::from_secs(10) {
            return Err("the peers cannot reach each other".into());
        }
        // Loopback has no lag, so the peers take turns of several frames to give each other some.
        (0..7).try_for_each(|_| ours.tick(&mut tell))?;
        (0..7).try_for_each(|_| theirs.tick(|_, _, _| {}))?;
    }
    Ok([ours.screen.outcome, theirs.screen.outcome])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The same match with no network and no rollback: its news, and its checksum.
    fn straight(people: usize, bots: usize, frames: u32) -> (Vec<(u32, News)>, u64) {
        let mut game = Game::new(bots);
        let mut told = Vec::new();
        for frame in 0..frames {
            let pads: Vec<Pad> = (0..people)
                .map(|handle| players::person(handle, frame))
                .collect();
            game.advance(&pads, |news| told.push((frame, news)));
        }
        (told, game.checksum())
    }

    #[test]
    fn sixteen_players_stay_in_sync_when_every_frame_is_rolled_back() {
        assert_eq!(sync_test(600).unwrap(), straight(16, 4, 600).1);
    }

    #[test]
    fn the_modern_weapons_are_in_the_match() {
        let (news, _) = straight(16, 4, 2_400);
        let has = |wanted: &dyn Fn(News) -> bool| news.iter().any(|&(_, own)| wanted(own));
        assert!(has(&|news| matches!(news, News::Overheated(_))));
        for slot in ["carbine", "plasma"] {
            assert!(
                has(&|news| matches!(news, News::Killed { with, .. } if with == slot)),
                "{slot}"
            );
        }
    }

    #[test]
    fn two_peers_agree_and_confirm_just_what_happened() {
        let mut confirmed = Vec::new();
        let mut cancelled = 0;
        let games = two_peers(2_400, None, |fate, frame, &news| match fate {
            Fate::Confirmed => confirmed.push((frame, news)),
            Fate::Cancelled => cancelled += 1,
            Fate::New => {}
        });
        let (mut happened, checksum) = straight(4, 2, 2_400);
        assert_eq!(games.unwrap().map(|game| game.checksum()), [checksum; 2]);
        // Within a frame, news that a rollback brought comes after what was known.
        [&mut confirmed, &mut happened]
            .into_iter()
            .for_each(|all| all.sort_by_key(|(frame, news)| (*frame, format!("{news:?}"))));
        assert_eq!(confirmed, happened);
        assert!(cancelled > 0, "some prediction should have been wrong");
    }
}
