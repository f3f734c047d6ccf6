//! The setup dialog and Settings start or change only what they show.

use super::rig::Rig;
use crate::{ai::Opponent, app::model::*, play::Lineup, rules::Rules};

#[test]
fn memory_mode_is_switched_on_by_start_and_not_by_cancel() {
    for (last_button, is_on) in [("Cancel", false), ("Start", true)] {
        let mut rig = Rig::new();
        rig.keys("O");
        for label in ["Variants", "Memory mode", "Back", last_button] {
            rig.press(label);
        }
        assert_eq!(rig.get::<Preferences>().settings.memory_mode, is_on);
    }
}

#[test]
fn a_shape_that_perfect_cannot_play_says_why_and_who_will() {
    let mut rig = Rig::playing(Rules::VANISHING, Lineup::against(Opponent::Perfect));
    let setup = Setup::of(rig.stage().saved_game(), Default::default());
    let rules = "4x4-4-5-a1a4d1d4".parse().unwrap();
    rig.send(Dialog::Shape(Setup { rules, ..setup }, None));
    rig.settle();
    assert!(rig.shows("with 5 marks kept. Perfect cannot play this board, so Master will."));
    rig.press("Use 3 marks");
    assert!(rig.shows("Perfect can play it."));
    rig.press("Start");
    assert_eq!(rig.stage().saved_game().lineup, Lineup::against(Opponent::Perfect));
}

#[test]
fn back_from_the_shortcuts_returns_to_where_they_were_opened() {
    let mut rig = Rig::new();
    rig.keys("S");
    rig.press("Shortcuts");
    rig.send(NavigationRequest::Back);
    assert_eq!(rig.interface().dialog, Some(Dialog::Settings));
    rig.keys("Escape F1 Escape");
    assert_eq!(rig.interface().dialog, None);
}
