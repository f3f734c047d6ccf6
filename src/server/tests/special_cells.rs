//! Tests of live games on boards with special cells.

use super::{
    bad_input::{HOME, RawClient},
    *,
};
use crate::rules::{GameResult, WonBy, special_tests::EVERY_KIND};

fn terms(rules: &str) -> Terms {
    Terms { rules: rules.parse().unwrap(), ..TERMS }
}

#[test]
fn a_game_is_played_to_its_end_across_a_restart() {
    let mut server = TestServer::new();
    let [mut x, mut o] = server.start_game(terms(EVERY_KIND), "b2 a2");
    server.stop();
    x.wait_until(|x| !x.client.is_connected);
    server.start();
    for (closed, refusals) in [("d2", 1), ("b1", 2)] {
        x.wait_until_connected();
        x.send(ToServer::Move { at: x.state().position_id(), cell: cell(closed) });
        x.wait_until(|x| x.refusals == vec![Refusal::IllegalMove; refusals]);
    }
    x.play("c2");
    o.wait_for_record(&format!("{EVERY_KIND}: b2 a2 c2"));
    assert_eq!(o.state().result, Some(GameResult::Won { winner: Side::X, by: WonBy::Line }));
}

#[test]
fn a_fair_start_is_dealt_only_if_the_board_has_one() {
    for (rules, plies) in [("3x3-3-3-bell-b2", 4), ("3x3-3-3-amber-a1", 0)] {
        let mut server = TestServer::new();
        let mut x = server.connect(1, 1, Some(Terms { fair: true, ..terms(rules) }));
        x.wait_until_connected();
        let mut o = server.connect(1, 2, None);
        o.send_until(ToServer::Join { person: None }, RoomState::is_under_way);
        assert_eq!((o.state().record.plies(), o.state().no_fair_start), (plies, plies == 0));
    }
}

#[test]
fn a_client_of_version_1_is_told_to_update_and_takes_neither_a_seat_nor_a_code() {
    let mut server = TestServer::new();
    let mut x = server.connect(1, 1, Some(terms(EVERY_KIND)));
    x.wait_until_connected();
    let hello = |room, version, open| {
        let hello = ToServer::Hello { version, secret: Secret(9), open, passive: false };
        RawClient::connect(&server, room, HOME).answer_to(hello.to_text())
    };
    assert_eq!(hello(1, 1, None), Some(Refusal::TooOld));
    assert_eq!(hello(2, 1, Some(terms(EVERY_KIND))), Some(Refusal::TooOld));
    assert_eq!(hello(2, VERSION, None), Some(Refusal::NoSuchRoom));
    server.connect(1, 2, None).send_until(ToServer::Join { person: None }, RoomState::is_full);
}
