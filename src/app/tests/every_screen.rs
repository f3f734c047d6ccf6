//! A tour of the screens, which checks their buttons and their text in every language.

use bevy_egui::egui::{
    Rect, Shape, Vec2,
    epaint::{ClippedShape, TextShape},
    vec2,
};
use strum::IntoEnumIterator;

use super::{
    endings::play_both_sides,
    rig::{Rig, rect_of},
};
use crate::{
    ai::Opponent,
    app::{model::*, screen::UiContext},
    coach::lessons::Lesson,
    journey::{Land, MAP_LEVELS},
    play::Lineup,
    rules::{Rules, Side},
    text::Language,
};

const SMALL_PHONE: Vec2 = vec2(320.0, 568.0);

/// Calls `look` on each screen, once the app is idle there.
fn tour(language: Language, size: Vec2, text_size: u16, mut look: impl FnMut(&Rig, &str)) {
    let mut rig = Rig::new().resized(size);
    let mut go = |rig: &mut Rig, request: Request| {
        let name: String = format!("{request:?}").chars().take(50).collect();
        rig.send(request);
        rig.settle();
        look(rig, &format!("{language:?} at {size} and {text_size}%, after {name}"));
    };
    rig.send(SettingChange::ReducedMotion(Some(true)));
    rig.send(SettingChange::Language(language));
    go(&mut rig, SettingChange::TextSize(text_size.into()).into());
    rig.send(GameRequest::Start(Rules::VANISHING, Lineup::against(Opponent::Veteran)));
    play_both_sides(&mut rig, "a1 a2 b1 b2 c1");
    go(&mut rig, InterfaceRequest::CloseDialog.into());
    rig.send(GameRequest::Start(Rules::VANISHING, Lineup::TWO_PEOPLE));
    rig.place("b2 b1 a1 a2");
    go(&mut rig, InterfaceRequest::CloseDialog.into());
    go(&mut rig, ShareRequest::Pasted("b3 b3".into()).into());
    go(&mut rig, InterfaceRequest::DismissAlert.into());
    rig.place("c3");
    go(&mut rig, SettingChange::Hints(true).into());

    let (setup, today) =
        (Setup::of(rig.stage().saved_game(), Default::default()), rig.get::<Today>().date);
    let with_friend = Setup { lineup: Lineup::with_friend(Side::X), ..setup };
    for dialog in [
        Dialog::ResetScore,
        Dialog::Resign,
        Dialog::Variants(setup),
        Dialog::ReadMore,
        Dialog::Setup(setup),
        Dialog::Setup(Setup { lineup: Lineup::default(), rules: Rules::MEADOW, ..setup }),
        Dialog::Settings,
        Dialog::Shortcuts { is_from_settings: true },
        Dialog::Legend,
        Dialog::More,
        Dialog::Install,
        Dialog::Code("123".into()),
        Dialog::Person(Who::Guest, None),
        Dialog::MoreBoards { month_of: today },
        Dialog::Shape(Setup { rules: Rules::MEADOW, ..setup }, None),
        Dialog::Friend(with_friend),
        Dialog::Friend(with_friend.into_live()),
    ] {
        go(&mut rig, dialog.into());
    }
    let open = |location| StudyRequest::Open(location).into();
    let screens: [Request; 18] = [
        ProgressRequest::Show.into(),
        ShareRequest::Pasted(include_str!("../../../tests/saves/progress-link-1.txt").into())
            .into(),
        InterfaceRequest::CloseDialog.into(),
        NavigationRequest::Review.into(),
        HistoryRequest::Jump(2).into(),
        StudyRequest::Blunders.into(),
        NavigationRequest::Open(Tab::Games).into(),
        NavigationRequest::Record(today).into(),
        NavigationRequest::Open(Tab::Puzzles).into(),
        open(StudyLocation::TodaysBoard),
        open(StudyLocation::Level(&MAP_LEVELS[0])),
        StudyRequest::Hint.into(),
        open(StudyLocation::Level(Land::Courtyard.levels().next().unwrap())),
        open(StudyLocation::Map),
        open(StudyLocation::Step { lesson: Lesson::Loop, index: 0 }),
        open(StudyLocation::Maker),
        open(StudyLocation::Defences),
        open(StudyLocation::Defence { index: 0, is_guided: true }),
    ];
    for request in screens {
        let is_long = matches!(&request, Request::Navigation(NavigationRequest::Record(_)))
            || request == open(StudyLocation::Map);
        go(&mut rig, request);
        for _ in 0..if is_long { 16 } else { 0 } {
            rig.keys("PageDown");
            go(&mut rig, InterfaceRequest::CloseDialog.into());
        }
    }
}

fn faults_of_buttons(rig: &Rig) -> Vec<String> {
    let screen = rig.get::<UiContext>().content_rect().expand(0.5);
    let faulty = rig.buttons().filter(|node| {
        let rect = rect_of(node);
        let is_within = rect.left() >= 0.0 && rect.right() <= screen.right();
        node.label().is_none() || rect.size().min_elem() < 43.9 || !is_within
    });
    faulty.map(|node| format!("the button {:?} is {}", node.label(), rect_of(node))).collect()
}

fn has_broken_word(text: &TextShape) -> bool {
    // Chinese may wrap anywhere.
    let is_letter = |c: char| c.is_alphabetic() && c < '\u{2000}';
    text.galley.rows.windows(2).any(|rows| {
        let ends = rows[0].glyphs.last().zip(rows[1].glyphs.first());
        !rows[0].ends_with_newline
            && ends.is_some_and(|(a, b)| is_letter(a.chr) && is_letter(b.chr))
    })
}

/// Text that is cut off at the side, is partly covered, breaks a word, leaves the card or button behind it, or runs
/// into other text.
fn faults_of_text(rig: &Rig) -> Vec<String> {
    let mut faults = Vec::new();
    let (mut grounds, mut texts): (Vec<Rect>, Vec<(Rect, &str)>) = Default::default();
    let mut shapes: Vec<(Rect, &Shape)> = rig
        .shapes
        .iter()
        .rev()
        .map(|ClippedShape { clip_rect, shape }| (*clip_rect, shape))
        .collect();
    while let Some((clip, shape)) = shapes.pop() {
        match shape {
            Shape::Vec(parts) => shapes.extend(parts.iter().rev().map(|part| (clip, part))),
            Shape::Rect(ground) if ground.fill.is_opaque() => {
                let ground = ground.rect.intersect(clip);
                for (ink, words) in texts.extract_if(.., |(ink, _)| ground.intersects(*ink)) {
                    if !ground.contains_rect(ink) && rig.interface().dialog.is_none() {
                        faults.push(format!("“{words}” is partly covered"));
                    }
                }
                grounds.push(ground);
            }
            Shape::Text(text) => {
                let (whole, words) = (text.visual_bounding_rect().shrink(1.0), text.galley.text());
                // A list may be scrolled to any height.
                let ink = Rect::from_x_y_ranges(whole.x_range(), whole.intersect(clip).y_range());
                if !ink.is_positive() {
                    continue;
                }
                let ground = grounds.iter().rfind(|ground| ground.contains(ink.center()));
                if !clip.contains_rect(ink)
                    || ground.is_some_and(|ground| !ground.contains_rect(ink))
                {
                    faults.push(format!("“{words}” does not fit"));
                }
                if has_broken_word(text) {
                    faults.push(format!("“{words}” has a broken word"));
                }
                if let Some((_, other)) = texts.iter().find(|(other, _)| other.intersects(ink)) {
                    faults.push(format!("“{words}” runs into “{other}”"));
                }
                texts.push((ink, words));
            }
            _ => {}
        }
    }
    faults
}

fn assert_faultless(tours: impl IntoIterator<Item = (Language, Vec2, u16)>) {
    let mut faults = std::collections::BTreeMap::new();
    for (language, size, text_size) in tours {
        tour(language, size, text_size, |rig, place| {
            for fault in [faults_of_buttons(rig), faults_of_text(rig)].concat() {
                faults.entry(fault).or_insert(place.to_owned());
            }
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_language_fits_the_smallest_phone_with_the_largest_text() {
    assert_faultless(Language::iter().map(|language| (language, SMALL_PHONE, 150)));
}

#[test]
fn every_screen_fits_every_size() {
    assert_faultless([
        (Language::English, SMALL_PHONE, 100),
        (Language::English, vec2(320.0, 400.0), 100),
        (Language::English, vec2(568.0, 320.0), 150),
        (Language::Traditional, vec2(568.0, 320.0), 100),
        (Language::French, vec2(568.0, 320.0), 100),
        (Language::German, vec2(390.0, 844.0), 100),
        (Language::Russian, vec2(1040.0, 720.0), 100),
        (Language::Spanish, vec2(1040.0, 720.0), 150),
    ]);
}
