use bevy_egui::egui::{accesskit::Role, vec2};

use super::rig::Rig;
use crate::{
    app::{
        announce::Announcement,
        interface::Dialog,
        request::{Errand, Request, Study, Tab},
        sound::Sound,
        ui::setup_of,
    },
    coach::lessons::Lesson,
    rules::tests::game,
    text::Language,
};

fn tab_to(rig: &mut Rig, label: &str) {
    for _ in 0..60 {
        rig.keys("Tab");
        if rig
            .focus
            .as_ref()
            .and_then(|node| node.label())
            .is_some_and(|text| text.starts_with(label))
        {
            return;
        }
    }
    panic!("Tab never reaches {label}");
}

#[test]
fn digits_are_a_number_pad_and_arrows_stay_on_the_board() {
    let mut rig = Rig::after("");
    rig.keys("8 1 Right Right Right Enter Up Space");
    assert_eq!(rig.game(), game("b3 a1 c1 c2"));
}

#[test]
fn enter_presses_a_button_or_plays_a_cell_and_never_both() {
    let mut rig = Rig::after("a1");
    tab_to(&mut rig, "Undo");
    rig.keys("Enter Enter");
    assert_eq!(rig.game(), game(""));
    tab_to(&mut rig, "Board");
    rig.keys("Enter");
    assert_eq!(rig.game(), game("b2"));
}

#[test]
fn dialogs_and_lessons_work_by_keyboard_alone() {
    let mut rig = Rig::new();
    for label in ["You", "Classic", "Two people", "Start"] {
        tab_to(&mut rig, label);
        rig.keys("Enter");
    }
    rig.keys("5 1");
    assert_eq!(rig.game(), game("classic: b2 a1"));
    for label in ["Learn", "False threats"] {
        tab_to(&mut rig, label);
        rig.keys("Enter");
    }
    rig.keys("5");
    assert!(rig.shows("Well done"));
}

#[test]
fn each_move_what_vanished_and_the_result_are_announced() {
    let mut rig = Rig::after("a1 a2 b1 c3 b3 c2 b2");
    assert_eq!(rig.get::<Announcement>().0, "X plays b2. X's mark on a1 vanishes. X wins.");
    assert!(
        rig.nodes.iter().any(|node| node.live().is_some()
            && node.label().is_some_and(|text| text.ends_with("X wins.")))
    );
    let sounds = rig
        .errands
        .iter()
        .rev()
        .take(3)
        .map(|errand| if let Errand::Play { sound, .. } = errand { *sound } else { panic!() });
    assert_eq!(sounds.collect::<Vec<_>>(), [Sound::Win, Sound::Vanish, Sound::PlaceX]);
    rig.errands.clear();
    rig.keys("M N 5");
    assert_eq!(rig.errands, []);
}

#[test]
fn every_screen_has_large_named_buttons_and_rests_in_every_language_and_size() {
    let sizes = [vec2(320.0, 568.0), vec2(568.0, 320.0), vec2(390.0, 844.0), vec2(1040.0, 720.0)];
    for (language, size) in
        Language::ALL.into_iter().flat_map(|language| sizes.map(|size| (language, size)))
    {
        let mut rig = Rig::after("b2 b1 a1 a2 c3");
        rig.size = size;
        rig.change(|settings| (settings.language, settings.hints) = (Some(language), true));
        let dialogs = [
            Dialog::Setup(setup_of(&rig.stage().session)),
            Dialog::Settings,
            Dialog::Shortcuts,
            Dialog::More,
        ];
        let screens = [
            Request::ShowDialog(None),
            Request::Review,
            Request::Jump(2),
            Request::Study(Study::Blunders),
            Request::Open(Tab::Games),
            Request::Open(Tab::Puzzles),
            Request::Study(Study::DailyPuzzle),
            Request::Open(Tab::Learn),
            Request::Study(Study::Lesson(Lesson::Loop)),
            Request::Study(Study::Lesson(Lesson::Edge)),
            Request::Study(Study::Defence { index: 0, is_guided: true }),
        ];
        for request in
            dialogs.map(|dialog| Request::ShowDialog(Some(dialog))).into_iter().chain(screens)
        {
            rig.ask(request.clone());
            rig.settle();
            for node in rig.nodes.iter().filter(|node| node.role() == Role::Button) {
                let (bounds, place) = (
                    node.bounds().unwrap(),
                    format!("{:?} after {request:?} at {size}", node.label()),
                );
                assert!(
                    node.label().is_some() && bounds.width() >= 43.9 && bounds.height() >= 43.9,
                    "{place}"
                );
                assert!(bounds.x0 >= 0.0 && bounds.x1 <= size.x.into(), "{place}");
            }
        }
    }
}
