use super::*;
use crate::rules::{GameResult, Side, tests::game};

fn friends() -> [Tab; 2] {
    let mut host = Tab::on(&MemoryStorage::default());
    host.start(Lineup::with_friend(Side::X));
    [host, Tab::on(&MemoryStorage::default())]
}

#[test]
fn a_game_by_link_is_one_game_on_each_side_and_counts_on_both() {
    let mut players = friends();
    for (ply, name) in X_WINS.split(' ').enumerate() {
        players[ply % 2].play(name);
        assert!(players[ply % 2].session.needs_sending());
        let link = players[ply % 2].link();
        let receiver = &mut players[1 - ply % 2];
        // Another game in between, and the link opened twice, change nothing.
        receiver.start(Lineup::default());
        assert_eq!(receiver.open(&link), if ply == 0 { Arrival::New } else { Arrival::Continued });
        assert_eq!(receiver.open(&link), Arrival::Known);
        assert!(!receiver.session.needs_sending());
    }
    assert_eq!(players.each_ref().map(|tab| records(tab)), [[X_WINS]; 2]);
    assert_eq!(players.each_ref().map(Tab::running_score), [[1, 0, 0], [0, 0, 1]]);
}

#[test]
fn games_that_began_alike_are_told_apart() {
    let [mut host, _] = friends();
    let replies = ["a1", "c3"].map(|reply| {
        host.start(Lineup::with_friend(Side::X));
        host.play("b2");
        let mut guest = Tab::on(&MemoryStorage::default());
        guest.open(&host.link());
        guest.play(reply);
        (host.session.id, guest.link())
    });
    for (id, link) in replies {
        assert_eq!((host.open(&link), host.session.id), (Arrival::Continued, id));
    }
    assert_eq!(records(&host), ["b2 a1", "b2 c3"]);
}

#[test]
fn an_invitation_a_changed_move_and_a_resignation_all_arrive() {
    let [mut host, mut guest] = friends();
    host.start(Lineup::with_friend(Side::O));
    assert_eq!(
        (guest.open(&host.link()), guest.session.lineup),
        (Arrival::New, Lineup::with_friend(Side::X))
    );
    guest.play("b2");
    let first_move = guest.link();
    host.open(&first_move);
    host.play("a1");
    assert_eq!((host.open(&first_move), host.session.timeline.cursor()), (Arrival::Earlier, 2));
    assert_eq!(host.open(&format!("{first_move}c3a3")), Arrival::Differing);
    assert_eq!(records(&host), ["b2 a1", "b2 c3 a3"]);

    host.open(&first_move);
    guest.open(&host.link());
    guest.change(|session| session.end_early(GameResult::resignation_of(Side::X)));
    assert_eq!(
        (host.open(&guest.link()), host.open(&guest.link())),
        (Arrival::Continued, Arrival::Known)
    );
    assert_eq!((host.running_score(), guest.running_score()), ([1, 0, 0], [0, 0, 1]));
}

#[test]
fn an_older_address_is_your_own_game_with_or_without_its_id() {
    let mut tab = Tab::on(&MemoryStorage::default());
    tab.play("b2 a1");
    let older = tab.link();
    tab.play("c3 a3");
    let own = tab.session.clone();
    for (address, arrival) in
        [(older.as_str(), Arrival::Earlier), ("#vanishing:b2a1", Arrival::ProbablyOwn)]
    {
        tab.start(Lineup::TWO_PEOPLE);
        assert_eq!((tab.open(address), &tab.session), (arrival, &own));
    }
    assert_eq!((tab.open("#vanishing:"), &tab.session), (Arrival::Known, &own));
    // A record is no address, and nobody else moves in a game against the computer.
    assert_eq!(tab.open("b2 a1"), Arrival::New);
    assert_eq!(tab.open(&format!("{older}c3a3a2")), Arrival::New);
    assert_eq!(tab.game(own.id), Some(&own));
}

#[test]
fn links_with_no_id_go_back_and_forth_as_one_game() {
    let mut tab = Tab::on(&MemoryStorage::default());
    assert_eq!((tab.open("#vanishing:b2"), tab.session.lineup), (Arrival::New, Lineup::TWO_PEOPLE));
    tab.play("a1");
    assert_eq!(tab.open("#vanishing:b2a1c3"), Arrival::Continued);

    tab.start(Lineup::with_friend(Side::X));
    tab.play("a2");
    tab.change(|session| session.sent = true);
    assert_eq!(tab.open("vanishing: a2 c2"), Arrival::Continued);
    assert!(tab.session.lineup.has_friend());
    assert_eq!(records(&tab), ["a2 c2", "b2 a1 c3"]);
}

#[test]
fn a_link_is_still_a_record_and_its_parameters_survive_a_message() {
    let tail = "?game=0123456789ab&you=o&resigned=x#vanishing:b2";
    let link: Link =
        format!("Over to you (https://example.org/{tail})!").replace('&', "&amp;").parse().unwrap();
    assert_eq!(
        (link.query_and_fragment().as_str(), game(&format!("example.org/{tail}"))),
        (tail, game("b2"))
    );
    let odd: Link = "example.org/?game=7&you=z#b2".parse().unwrap();
    assert_eq!((odd.id, odd.you), (None, None));
}

#[test]
fn a_resignation_that_crosses_a_move_ends_the_one_game_on_both_sides() {
    let [mut host, mut guest] = friends();
    host.play("b2");
    guest.open(&host.link());
    guest.play("a1");
    host.change(|session| session.end_early(GameResult::resignation_of(Side::X)));
    let (reply, resignation) = (guest.link(), host.link());
    assert_eq!((host.open(&reply), guest.open(&resignation)), (Arrival::Known, Arrival::Continued));
    assert_eq!([records(&host), records(&guest)], [["b2"]; 2]);
    assert_eq!((host.running_score(), guest.running_score()), ([0, 0, 1], [1, 0, 0]));
}

#[test]
fn your_own_link_on_another_device_does_not_leave_you_on_the_wrong_side() {
    let [mut host, mut guest] = friends();
    let mut laptop = Tab::on(&MemoryStorage::default());
    host.play("b2");
    laptop.open(&host.link());
    guest.open(&host.link());
    guest.play("a1");
    // Looking back does not change what is sent.
    guest.change(|session| session.timeline.jump(0));
    assert_eq!(
        (laptop.open(&guest.link()), laptop.session.lineup),
        (Arrival::Continued, host.session.lineup)
    );
}

#[test]
fn a_link_with_no_id_is_not_taken_for_a_game_that_only_began_alike() {
    let mut tab = Tab::on(&MemoryStorage::default());
    for (lineup, cell, arrival) in [
        (Lineup::default().swapped(), "b2", Arrival::New),
        (Lineup::default(), "a1", Arrival::ProbablyOwn),
    ] {
        tab.start(lineup);
        tab.play(cell);
        tab.start(Lineup::default());
        assert_eq!(tab.open(&format!("#vanishing:{cell}")), arrival);
    }
}

#[test]
fn your_own_winning_link_scores_nothing_until_you_say_which_side_you_were() {
    let [mut phone, mut laptop] = friends();
    phone.play(X_WINS);
    laptop.open(&phone.link());
    assert_eq!(laptop.running_score(), [0; 3]);
    laptop.change(|session| session.confirm_side(Side::X));
    assert_eq!(laptop.running_score(), [1, 0, 0]);
}

#[test]
fn your_own_link_from_another_device_does_not_change_the_side_that_you_have_played() {
    let [mut phone, mut laptop] = friends();
    phone.play("a1 a2 b1 b2");
    laptop.open(&phone.link());
    laptop.change(|session| session.confirm_side(Side::X));
    laptop.play("c1");
    assert_eq!(
        (phone.open(&laptop.link()), phone.running_score()),
        (Arrival::Continued, [1, 0, 0])
    );
}

#[test]
fn a_deleted_win_counts_once_on_a_device_that_also_opened_its_link() {
    let [mut phone, mut laptop] = friends();
    phone.play(X_WINS);
    laptop.open(&phone.link());
    let before_deleting = phone.export();
    let id = phone.session.id;
    phone.delete(id);
    for export in [phone.export(), before_deleting] {
        laptop.import(export).unwrap();
        laptop.change(|session| session.confirm_side(Side::X));
        assert_eq!(laptop.running_score(), [1, 0, 0]);
    }
}

#[test]
fn a_game_that_came_from_a_link_is_the_same_after_a_restart() {
    for link in ["#vanishing:b3a1", "?game=0123456789ab&you=o#vanishing:b3"] {
        for is_first_read_blocked in [false, true] {
            let storage = MemoryStorage::default();
            let mut tab = Tab::on(&storage);
            tab.open(&format!("https://example.org/{link}"));
            let files = storage.texts();

            storage.block_reads_of(is_first_read_blocked.then_some("games/"));
            let mut restarted = Tab::on(&storage);
            storage.block_reads_of(None);
            restarted.change(|_| {});
            assert_eq!(restarted.session, tab.session, "{link}");
            assert_eq!(storage.texts(), files, "{link}");
        }
    }
}
