//! Live games between two whole apps, through a real server.

mod away;
mod card;
mod invitations;
mod offers;
mod rivals;

use std::time::{Duration, Instant};

use super::rig::Rig;
use crate::{
    app::{frame::RedrawScheduler, model::*, sound::Sound},
    protocol::{Terms, TimeControl, ToServer},
    rules::{
        Rules, Side,
        tests::{cell, game},
    },
    server::tests::{HANG_TIMEOUT, Proxy, TestServer},
    store::tests::MemoryStorage,
};

pub const TERMS: Terms = Terms::of(Rules::VANISHING);

fn wait_until(rig: &mut Rig, what: &str, condition: impl Fn(&Rig) -> bool) {
    let began = Instant::now();
    rig.settle();
    while !condition(rig) {
        assert!(began.elapsed() < HANG_TIMEOUT, "never saw {what}");
        std::thread::sleep(Duration::from_millis(5));
        rig.settle();
    }
}

fn wait_for_text(rig: &mut Rig, expected: &str) {
    wait_until(rig, expected, |rig| rig.shows(expected));
}

fn paste(rig: &mut Rig, text: &str) {
    rig.send(ShareRequest::Pasted(text.into()));
}

fn invitation_link(rig: &mut Rig) -> String {
    wait_for_text(rig, "Waiting for your friend");
    rig.press("Send the link");
    let Some(PlatformCommand::Invite(link)) = rig.commands.pop() else { panic!() };
    link
}

/// Starts a live game. Returns the inviter's app, which plays X, the friend's app, and the
/// invitation link.
pub fn start_live_game(proxy: &Proxy, storage: &MemoryStorage, terms: Terms) -> ([Rig; 2], String) {
    start_live_game_through([proxy, proxy], storage, terms)
}

fn start_live_game_through(
    proxies: [&Proxy; 2],
    storage: &MemoryStorage,
    terms: Terms,
) -> ([Rig; 2], String) {
    let mut rigs = [Rig::with_storage(storage), Rig::new()];
    rigs[0].send(LiveRequest::SetServer(Some(proxies[0].address())));
    rigs[0].send(LiveRequest::Invite(terms));
    let [own_server, friends_server] = proxies.map(|proxy| proxy.address().to_string());
    let link = invitation_link(&mut rigs[0]).replace(&own_server, &friends_server);
    paste(&mut rigs[1], &format!("Come and play: {link}"));
    wait_for_text(&mut rigs[1], "A friend has invited you");
    rigs[1].press("Join");
    rigs.iter_mut().for_each(|rig| wait_for_text(rig, "Both connected"));
    (rigs, link)
}

fn play(rigs: &mut [Rig; 2], moves: &str) {
    for name in moves.split(' ') {
        let mover = rigs[0].game().plies() % 2;
        let plies = rigs[mover].game().plies() + 1;
        rigs[mover].place(name);
        for rig in rigs.iter_mut() {
            wait_until(rig, name, |rig| rig.game().plies() == plies && !rig.shows("Sending"));
        }
    }
}

#[test]
fn a_game_is_played_kept_reviewed_and_played_again_with_the_sides_swapped() {
    let (mut server, storage) = (TestServer::new(), MemoryStorage::default());
    let (mut rigs, link) = start_live_game(&server.proxy(), &storage, TERMS);
    assert!(rigs[0].sounds == [Sound::Chime] && rigs[0].interface().dialog.is_none());
    rigs[0].keys("H P");
    assert!(rigs[0].shows("Help is off") && !rigs[0].get::<Coach>().gives_hints());
    let mut watcher = Rig::new();
    paste(&mut watcher, &link);
    play(&mut rigs, "a1 a2 b1 b2 c1");
    wait_for_text(&mut watcher, "X wins");
    assert!(rigs[0].shows("You beat Fox") && rigs[1].shows("Your friend beat you"));
    assert_eq!(
        [&rigs[0], &rigs[1]].map(|rig| *rig.sounds.last().unwrap()),
        [Sound::Victory, Sound::Defeat]
    );

    let mut second_tab = Rig::with_storage(&storage);
    paste(&mut second_tab, &link);
    wait_for_text(&mut second_tab, "You beat ");
    let saved = storage.as_seen_by_new_window();
    assert_eq!(
        Vec::from_iter(saved.games().map(|session| session.timeline.whole().clone())),
        [game("a1 a2 b1 b2 c1")]
    );
    assert_eq!(watcher.get::<Saves>().games().count(), 0);

    rigs[0].press("Review");
    rigs[1].press("Rematch");
    assert!(rigs[0].stage().review().is_some() && rigs[0].shows("Show that move"));
    rigs[0].keys("Escape");
    wait_for_text(&mut rigs[0], "Your friend wants a rematch");
    assert!(rigs[0].shows("You beat Fox") && rigs[1].shows("Your friend beat you"));
    rigs[0].press("Accept");
    wait_for_text(&mut rigs[1], "Your move, as X");
    assert!(rigs[1].shows("0 – 1"));
}

#[test]
fn a_move_is_plainly_pending_until_the_server_has_it() {
    let mut server = TestServer::new();
    let proxy = server.proxy();
    let (mut rigs, _) = start_live_game(&proxy, &MemoryStorage::default(), TERMS);
    proxy.faults().holds_to_server = true;
    rigs[0].place("b2 a1");
    rigs[0].settle();
    assert!(rigs[0].game() == game("b2") && rigs[0].shows("Sending"));
    server.stop();
    proxy.cut();
    wait_for_text(&mut rigs[0], "You are not connected");
    server.start();
    rigs.iter_mut().for_each(|rig| {
        wait_until(rig, "b2", |rig| rig.game() == game("b2") && rig.shows("Both connected"))
    });
}

#[test]
fn a_move_that_comes_while_looking_back_or_on_another_tab_is_there_afterwards() {
    let mut server = TestServer::new();
    let (mut rigs, _) = start_live_game(&server.proxy(), &MemoryStorage::default(), TERMS);
    play(&mut rigs, "b2 a1 c3");
    let [x, o] = &mut rigs;
    x.keys("Home");
    o.place("a3");
    wait_for_text(x, "Your move, as");
    x.place("c1");
    x.step();
    assert!(x.game().plies() == 0 && x.shows("This is an earlier position"));
    x.press("Back to game");
    x.place("a2");
    x.press("Puzzles");
    x.sounds.clear();
    wait_for_text(o, "Your move");
    o.place("c2");
    wait_until(x, "a chime", |rig| rig.sounds == [Sound::Chime]);
    assert_eq!(crate::text::Language::English.translate(x.stage().title()), "Your move · Fleeting");
    x.press("Play");
    assert_eq!(x.game(), game("b2 a1 c3 a3 a2 c2"));
}

#[test]
fn takebacks_draws_and_leaving_and_coming_back() {
    let (mut server, storage) = (TestServer::new(), MemoryStorage::default());
    let (mut rigs, _) = start_live_game(&server.proxy(), &storage, TERMS);
    play(&mut rigs, "c1 a1");
    let [mut x, mut o] = rigs;
    x.place("b2");
    wait_for_text(&mut x, "Your friend's move");
    x.press("Take back");
    wait_for_text(&mut o, "Your friend asks to take a move back");
    o.press("Accept");
    wait_until(&mut x, "the takeback", |rig| rig.game().plies() == 2);
    x.press("Offer draw");
    wait_for_text(&mut o, "Your friend offers a draw");
    o.press("Decline");
    wait_for_text(&mut x, "said no");

    drop(x);
    wait_for_text(&mut o, "Friend not connected");
    x = Rig::with_storage(&storage);
    x.press("Games");
    x.press("Back to game");
    wait_for_text(&mut x, "Both connected");
    x.press("Resign");
    assert!(x.shows("Resign this game?") && x.stage().result().is_none());
    x.press_in_dialog("Resign");
    wait_for_text(&mut o, "X resigned.");
}

/// Runs `events` while nothing from the server reaches X. X then reconnects, and receives only the
/// final state.
fn while_x_misses_states(
    rigs: &mut [Rig; 2],
    proxy_of_x: &Proxy,
    events: impl FnOnce(&mut [Rig; 2]),
) {
    proxy_of_x.faults().holds_to_client = true;
    rigs[0].sounds.clear();
    events(rigs);
    proxy_of_x.cut();
}

#[test]
fn a_player_who_misses_states_is_still_told_what_happened() {
    let mut server = TestServer::new();
    let proxy = server.proxy();
    let (mut rigs, _) =
        start_live_game_through([&proxy, &server.proxy()], &MemoryStorage::default(), TERMS);
    play(&mut rigs, "c1 a1");

    while_x_misses_states(&mut rigs, &proxy, |[x, o]| {
        x.press("Offer draw");
        wait_for_text(o, "Your friend offers a draw");
        o.press("Decline");
        wait_for_text(o, "Your friend's move");
    });
    wait_for_text(&mut rigs[0], "Your friend said no to your offer");

    // The state that confirms X's own move also brings an offer.
    while_x_misses_states(&mut rigs, &proxy, |[x, o]| {
        x.place("b2");
        wait_for_text(o, "Your move");
        o.press("Offer draw");
        wait_for_text(o, "Your move, as");
    });
    wait_for_text(&mut rigs[0], "Your friend offers a draw");
    assert_eq!(rigs[0].sounds, [Sound::Place(Side::X, cell("b2")), Sound::Chime]);
    rigs[0].press("Accept");
    wait_until(&mut rigs[0], "the draw", |rig| rig.stage().result().is_some());

    // X goes straight from the end of one game to the end of the next.
    while_x_misses_states(&mut rigs, &proxy, |[x, o]| {
        x.press("Rematch");
        wait_for_text(o, "Your friend wants a rematch");
        o.press("Accept");
        wait_for_text(o, "Your move, as X");
        o.send(LiveRequest::SendToServer(ToServer::Resign { game: 2 }));
        wait_for_text(o, "X resigned.");
    });
    wait_for_text(&mut rigs[0], "X resigned.");
    assert_eq!(rigs[0].sounds, [Sound::Victory]);
}

#[test]
fn the_app_redraws_only_for_a_running_clock() {
    let mut server = TestServer::new();
    let (mut rigs, _) = start_live_game(
        &server.proxy(),
        &MemoryStorage::default(),
        Terms { clock: Some(TimeControl::Calm), ..TERMS },
    );
    let ([untimed, _friend], _) =
        start_live_game(&server.proxy(), &MemoryStorage::default(), TERMS);
    assert_eq!(untimed.get::<RedrawScheduler>().redraw_delay(), None);
    play(&mut rigs, "b2 a1");
    assert!(
        !rigs[0].is_awake
            && rigs[0]
                .get::<RedrawScheduler>()
                .redraw_delay()
                .is_some_and(|rest| rest.as_millis() <= 1005)
    );
}
