//! Offers of a draw, a takeback or a rematch, as the two players see them.

use super::*;

/// Runs frames in which no time passes, until the screen shows `expected`.
fn freeze_until(rig: &mut Rig, expected: &str) {
    let began = Instant::now();
    while !rig.shows(expected) {
        assert!(began.elapsed() < HANG_TIMEOUT, "never saw {expected}");
        rig.step_after(0.0);
    }
}

#[test]
fn an_offer_that_arrives_or_changes_under_a_finger_is_not_answered_by_it() {
    let mut server = TestServer::new();
    let (mut rigs, _) = start_live_game(&server.proxy(), &MemoryStorage::default(), TERMS);
    play(&mut rigs, "b2 a2");
    let [x, o] = &mut rigs;
    x.press("Take back");
    freeze_until(o, "Accept takeback");
    o.commands.clear();
    o.click_quickly(o.button("Accept"));
    o.settle();

    wait_for_text(x, "Cancel offer");
    x.press("Cancel offer");
    wait_for_text(x, "Your move, as X");
    x.press("Offer draw");
    freeze_until(o, "Accept draw");
    (0..45).for_each(|_| o.step());
    o.click_quickly(o.button("Accept"));
    o.click_quickly(o.button("Decline"));
    assert!(o.commands.is_empty() && o.shows("This is a new offer"));
    o.settle();
    o.press("Accept draw");
    wait_until(x, "the draw", |rig| rig.stage().result().is_some());

    // O's reply to the centre loses by force, but the game was drawn.
    x.press("Review");
    assert!(x.shows("O was losing after move 1, a2, but did not lose the game."));
    wait_for_text(o, "Rematch");
    o.press("Rematch");
    wait_for_text(x, "Your friend wants a rematch.");
    x.press("Return");
    x.press("Accept rematch");
    wait_for_text(o, "Your move, as X");
}

#[test]
fn a_takeback_is_announced_and_does_not_bring_back_call_off() {
    let mut server = TestServer::new();
    let (mut rigs, link) = start_live_game(&server.proxy(), &MemoryStorage::default(), TERMS);
    play(&mut rigs, "b2 a1 c3");
    let mut watcher = Rig::new();
    paste(&mut watcher, &link);
    wait_for_text(&mut watcher, "you are watching");
    let [x, o] = &mut rigs;
    o.press("Take back");
    wait_for_text(x, "Accept takeback");
    x.press("Accept takeback");
    wait_for_text(x, "O's move has been taken back.");
    wait_for_text(o, "O's move has been taken back.");
    wait_for_text(&mut watcher, "O's move has been taken back.");
    assert!(o.game() == game("b2") && o.shows("Resign") && !o.shows("Call off"));
}

#[test]
fn rematch_is_disabled_after_the_third_refusal() {
    let mut server = TestServer::new();
    let (mut rigs, _) = start_live_game(&server.proxy(), &MemoryStorage::default(), TERMS);
    play(&mut rigs, "a1 a2 b1 b2 c1");
    let [x, o] = &mut rigs;
    let can_offer =
        |rig: &Rig| rig.buttons().any(|it| it.label() == Some("Rematch") && !it.is_disabled());
    for _ in 0..3 {
        wait_until(o, "Rematch", can_offer);
        o.press("Rematch");
        wait_for_text(x, "Accept rematch");
        x.press("Decline");
        wait_until(x, "Rematch", can_offer);
    }
    wait_for_text(o, "You cannot ask again");
    assert!(!can_offer(o));
}

#[test]
fn the_countdown_tip_makes_way_for_an_offer() {
    let mut server = TestServer::new();
    let (mut rigs, _) = start_live_game(&server.proxy(), &MemoryStorage::default(), TERMS);
    play(&mut rigs, "b3 a1 b2 b1 c1 a3");
    let [x, o] = &mut rigs;
    assert!(x.get::<BoardNotes>().countdown_tip.is_some());
    o.press("Offer draw");
    wait_for_text(x, "Accept draw");
    assert_eq!(x.get::<BoardNotes>().countdown_tip, None);
}
