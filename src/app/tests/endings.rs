//! How a game's end looks, sounds and reads, and the warnings before a draw.

use super::{
    board::{appearances, cells_where},
    rig::{FRAME, Rig},
};
use crate::{
    ai::{Analysis, Opponent},
    app::{board::Particle, model::*, sound::Sound},
    journey::{MAP_LEVELS, Stars},
    play::Lineup,
    rules::{tests::*, *},
};

const WIN: &str = "a1 a2 b1 c3 b3 c2 b2";
const LOSS: &str = "a1 a2 b1 b2 a3 c2";
const LOOP: &str = "c1 b2 a1 b1 b3 a3 a2 c2";

fn draw() -> String {
    format!("{LOOP} {LOOP} c1 b2 a1 b1 b3 a3")
}

/// Plays the player's moves and the computer's, and stops in the frame of the last one.
pub fn play_both_sides(rig: &mut Rig, moves: &str) {
    for cell in moves.split(' ').map(cell) {
        if rig.turn().awaits_person() {
            rig.send(MoveRequest::Place(cell));
        } else {
            let revision = rig.stage().revision();
            rig.send(MoveRequest::EngineResult {
                revision,
                result: EngineResult::ComputerMove(cell),
            });
        }
    }
}

fn finished_against_club(moves: &str, is_motion_reduced: bool) -> Rig {
    let mut rig = Rig::playing(Rules::VANISHING, Lineup::against(Opponent::Club));
    rig.send(SettingChange::ReducedMotion(Some(is_motion_reduced)));
    let (before, last) = moves.rsplit_once(' ').unwrap();
    play_both_sides(&mut rig, before);
    play_both_sides(&mut rig, last);
    rig
}

#[test]
fn each_ending_has_its_own_look_sound_and_words_and_is_over_in_a_second_and_a_half() {
    for (moves, sound, expected, glowing, dotted) in [
        (WIN, Sound::Victory, "You beat Club!", "b1 b2 b3", "a2 c2 c3"),
        (LOSS, Sound::Defeat, "Club won this one", "", "a1"),
        (&draw(), Sound::Draw, "You drew with Club", "", ""),
    ] {
        let mut rig = finished_against_club(moves, false);
        assert_eq!(rig.sounds.last(), Some(&sound));
        let mut seconds = 0.0;
        while rig.is_awake {
            rig.step();
            seconds += FRAME;
        }
        assert!((1.0..=1.5).contains(&seconds), "{expected}: {seconds} s");
        assert!(rig.shows(expected), "{expected}");
        assert_eq!(cells_where(&mut rig, |mark| mark.glow > 0.0), glowing);
        assert_eq!(cells_where(&mut rig, |mark| mark.crumbled > 0.0), dotted);
        assert_eq!(
            cells_where(&mut rig, |mark| mark.drawn == 1.0 && mark.dissolved == 0.0).len(),
            17
        );

        let mut reduced = finished_against_club(moves, true);
        assert_eq!(appearances(&mut reduced), appearances(&mut rig), "{expected}");
        assert!(reduced.all::<Particle>().is_empty());
    }
}

#[test]
fn an_ending_blocks_no_input() {
    let mut rig = finished_against_club(WIN, false);
    rig.push_key("U");
    rig.step();
    assert_eq!((rig.game().plies(), rig.turn()), (6, TurnState::Person(Side::X)));
}

/// Plays the game in progress to its end, with the best move each time or with the worst.
fn play_out(rig: &mut Rig, plays_well: bool) {
    rig.settle();
    while !rig.game().is_over() {
        let analysis = Analysis::of(&rig.game());
        let worst =
            analysis.moves().iter().min_by_key(|(_, value)| value.rank()).map(|&(cell, _)| cell);
        rig.send(MoveRequest::Place(
            if plays_well { analysis.suggestion() } else { worst }.unwrap(),
        ));
        rig.settle();
    }
}

#[test]
fn three_losses_in_a_row_offer_a_weaker_opponent() {
    let mut rig = Rig::new();
    for (plays_well, is_offered) in
        [(false, false), (true, false), (false, false), (false, false), (false, true)]
    {
        rig.send(GameRequest::Start(Rules::VANISHING, Lineup::against(Opponent::Expert)));
        play_out(&mut rig, plays_well);
        assert_eq!(rig.shows("Try Veteran"), is_offered);
    }
    rig.press("Try Veteran");
    assert_eq!(rig.stage().saved_game().lineup, Lineup::against(Opponent::Veteran));
}

#[test]
fn the_choice_of_opponent_ticks_unaided_wins_board_by_board() {
    let mut rig = Rig::new();
    play_out(&mut rig, true);
    rig.press("Play Novice");
    rig.keys("H H");
    play_out(&mut rig, true);
    rig.keys("O");
    assert!(rig.shows("Gentle, beaten without help") && !rig.shows("Novice, beaten without help"));
    rig.press("Courtyard");
    assert!(!rig.shows("beaten without help"));
}

#[test]
fn a_win_offers_the_next_opponent_and_after_perfect_a_larger_board() {
    let mut rig = finished_against_club(WIN, true);
    rig.settle();
    rig.press("Play Veteran");
    assert_eq!(
        (rig.stage().saved_game().lineup, rig.game()),
        (Lineup::against(Opponent::Veteran), game(""))
    );

    rig.send(GameRequest::Start(Rules::VANISHING, Lineup::against(Opponent::Perfect)));
    while let Some(cell) = Analysis::of(&rig.game()).suggestion() {
        rig.send(MoveRequest::Place(cell));
        rig.settle();
    }
    assert!(rig.shows("You beat Perfect!"));
    rig.press("Next: the Journey");
    assert!(rig.shows("The Molehill"));
    let mut saves = rig.app.world_mut().resource_mut::<Saves>();
    saves.change_journey(|journey| {
        MAP_LEVELS.iter().for_each(|level| journey.stars.raise(level.id, Stars::ONE))
    });
    rig.press("Play");
    rig.press("Next board: 6×6");
    assert_eq!(rig.game().rules(), Rules::COURTYARD);
}

#[test]
fn a_win_that_does_not_score_says_why() {
    let mut rig = finished_against_club(LOSS, true);
    rig.send(HistoryRequest::Undo);
    rig.place("c1");
    rig.settle();
    assert!(rig.shows("You beat Club, with help") && rig.shows("does not count"));
    assert_eq!(rig.score(), [0, 0, 1]);
    rig.send(SettingChange::Hints(true));
    rig.press("Try without help");
    assert!(rig.game().plies() == 0 && !rig.stage().saved_game().helped);

    rig.send(ShareRequest::Load("a1 a2 b1 b2".parse()));
    rig.keys("3");
    assert!(rig.shows("does not count") && rig.shows("Rematch"));
}

#[test]
fn both_players_are_warned_before_the_third_repetition() {
    let mut rig = Rig::after_moves(&draw());
    for (ply, expected) in [
        (14, "has come up twice"),
        (20, "If you play b3, O can draw by repeating"),
        (21, "If you play a3, the game is a draw by repeating"),
    ] {
        rig.send(HistoryRequest::Jump(ply));
        rig.settle();
        assert!(rig.shows(expected), "{expected}");
    }
    rig.send(HistoryRequest::Jump(13));
    assert_eq!(DrawWarning::of(rig.stage()), None);
}

#[test]
fn the_move_limit_is_counted_down_from_five_moves() {
    // Each move is the first that neither ends the game nor repeats a position.
    let mut long = game("7x7-5-8:");
    while long.plies() < 99 {
        let goes_on = |next: &Game| !next.is_over() && next.repeated_positions().is_empty();
        let cells = long.legal_moves().iter().cycle().skip(long.plies() * long.plies()).take(49);
        long = cells.map(|cell| long.followed_by([cell])).find(goes_on).unwrap();
    }
    let mut rig = Rig::new();
    rig.send(ShareRequest::Load(Ok(long.into())));
    for (ply, warning) in [(89, None), (90, Some(5)), (91, Some(5)), (92, Some(4)), (99, Some(1))] {
        rig.send(HistoryRequest::Jump(ply));
        assert_eq!(DrawWarning::of(rig.stage()), warning.map(DrawWarning::Limit), "{ply}");
    }
    rig.settle();
    assert!(rig.shows("This is O's last move"));
}

#[test]
fn a_tap_on_a_finished_board_leaves_the_result_on_its_card() {
    let mut rig = Rig::after_moves("a1 a2 b1 b2 c1");
    rig.click(rig.centre_of("c3"));
    rig.keys("D 1");
    assert!(rig.interface().notice.is_none() && rig.shows("The winning line is"));
}

#[test]
fn the_celebration_grows_with_the_feat_and_always_comes_to_rest() {
    let celebration = |opponent, is_helped: bool| {
        let mut rig = Rig::playing(Rules::VANISHING, Lineup::against(opponent));
        rig.send(SettingChange::Hints(is_helped));
        rig.send(SettingChange::Hints(false));
        play_both_sides(&mut rig, WIN);
        let (mut frames, mut particle_frames) = (0_u16, 0);
        while rig.is_awake {
            rig.step();
            frames += 1;
            particle_frames += rig.all::<Particle>().len();
        }
        assert!(f32::from(frames) * FRAME < 3.6, "{opponent}");
        (particle_frames, rig.sounds.contains(&Sound::Fanfare))
    };
    let feats = [
        celebration(Opponent::Perfect, true),
        celebration(Opponent::Novice, false),
        celebration(Opponent::Expert, false),
        celebration(Opponent::Perfect, false),
    ];
    assert!(feats.windows(2).all(|pair| pair[0].0 < pair[1].0), "{feats:?}");
    assert_eq!(feats.map(|(_, has_fanfare)| has_fanfare), [false, false, true, true]);
}

#[test]
fn a_move_that_breaks_a_line_on_the_way_to_a_win_is_not_called_a_miss() {
    let mut rig = Rig::playing(Rules::VANISHING, Lineup::against(Opponent::Perfect));
    play_both_sides(&mut rig, "b3 a1 b2 b1 c1 a3 c3 c2 a1");
    rig.step();
    assert!(rig.shows("Your mark on b2 vanished") && !rig.shows("So close"));
    rig.settle();
    assert_eq!(rig.game().plies(), 10);
    assert!(rig.shows("Your mark on b2 vanished") && !rig.shows("So close"));
}

#[test]
fn between_two_people_the_card_moves_on_from_a_broken_line_with_the_next_move() {
    for (reply, expected) in [("a3", "The winning line is a3–b3–c3"), ("b2", "X's mark on b1")]
    {
        let mut rig = Rig::after_moves("b2 a1 a3 c1 b1 b3 a2 c3 a1");
        assert!(rig.shows("X's mark on a3 vanished just"));
        rig.place(reply);
        rig.settle();
        assert!(rig.shows(expected) && !rig.shows("vanished just"), "{reply}");
    }
}

#[test]
fn the_list_and_the_review_say_that_a_game_was_lost_on_time() {
    use crate::{play::*, rules::*};

    let mut rig = Rig::new();
    let game = tests::game("b2 a2 c3");
    let mut session = Session::from_game(GameId::default(), game, Lineup::with_friend(Side::O));
    session.end_early(GameResult::Won { winner: Side::X, by: WonBy::Time });
    let mut saves = rig.app.world_mut().resource_mut::<Saves>();
    saves.save_live_game(Session { sent: true, ..session }, chrono::Utc::now());
    rig.press("Games");
    rig.press("Friend won · on time");
    assert!(rig.shows("O ran out of time. O was losing on the board after move 1, a2."));
}
