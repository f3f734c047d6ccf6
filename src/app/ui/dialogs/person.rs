//! The dialog in which a person chooses a face and a name, and the button that leads to it.

use strum::IntoEnumIterator;

use super::dialog_box::DialogBox;
use crate::{
    app::ui::{
        banner,
        faces::{self, Mood},
        prelude::*,
    },
    play::{Face, Person, PersonName},
    rules::Side,
};

/// How many of the friends who were played last can be chosen again.
const RECENT_FRIENDS: usize = 4;

pub fn show(context: &Context, view: &View, who: Who) {
    let person = who.person(view.preferences.settings);
    let choose = |person| SettingChange::Person(who, person);
    // Two people at one screen must not look alike.
    let is_at_one_screen = (view.interface.dialog.as_ref().and_then(Dialog::parent))
        .is_some_and(|parent| matches!(parent, Dialog::Setup(_)));
    let other = view.preferences.settings.people()[1 - who as usize];
    DialogBox::default().show(context, view, |ui| {
        let columns = if ui.available_width() > theme::scaled(ui, 400.0) { 6 } else { 4 };
        let places = widgets::grid(ui, Face::iter().len(), columns, theme::scaled(ui, 20.0) + 48.0);
        for (face, (id, rect)) in Face::iter().zip(places) {
            let option = Action::new(face.phrase(), choose(Person { face, ..person }))
                .quietly_chosen(face == person.face)
                .enabled(!is_at_one_screen || face != other.face || face == person.face);
            let (picture, _) = widgets::picture_button(
                ui,
                view,
                id,
                rect,
                &option.in_group(MessageId::PersonTitle),
            );
            faces::still(
                ui,
                picture.shrink(2.0),
                face,
                if face == person.face { Mood::Winning } else { Mood::Resting },
            );
        }

        let label =
            if person.name.is_empty() { phrase(MessageId::PersonAddName) } else { person.phrase() };
        let spoken = phrase(MessageId::PersonChangeName).nest("name", person.phrase());
        widgets::actions(ui, view, &[Action::new(label, NameRequest::Ask).spoken_as(spoken)], 1);
        let limit = phrase(MessageId::MadeLongName).count("most", PersonName::MAX_CHARS);
        let refusal = banner::notice(view).filter(|(text, _)| *text == limit);
        widgets::centred_paragraph(
            ui,
            view.translate(limit),
            refusal.map_or(view.palette.muted, |it| it.1),
        );

        let friends = view.saves.friends().into_iter().filter_map(|record| record.friend);
        let named = friends.filter(|friend| who == Who::Guest && !friend.name.is_empty());
        let again =
            |friend: Person| Action::new(friend.phrase(), choose(friend)).chosen(friend == person);
        let recent: Vec<Action> = named.take(RECENT_FRIENDS).map(again).collect();
        if !recent.is_empty() {
            widgets::section(ui, view.translate(MessageId::RecordFriends));
            widgets::options(ui, view, MessageId::RecordFriends, recent, 2);
        }
    });
}

/// A row with a button for each of these people, in their own colours.
pub fn buttons(ui: &mut Ui, view: &View, people: &[Who]) {
    let places = widgets::grid(ui, people.len(), people.len(), theme::button_height(ui) + 8.0);
    for (&who, (id, rect)) in people.iter().zip(places) {
        let person = who.person(view.preferences.settings);
        let colours = theme::Palette::of(view.palette.theme).side([Side::X, Side::O][who as usize]);
        ui.painter().rect_filled(rect, CORNER_RADIUS, view.palette.button);
        let name = view.translate(phrase(MessageId::PersonChange).nest("name", person.phrase()));
        if widgets::pressable(ui, id, rect, &name) {
            view.send(Dialog::Person(who, view.interface.dialog.clone().map(Box::new)));
        }
        let face = square(rect.left_center() + vec2(28.0, -1.0), 38.0);
        faces::still(ui, face, person.face, Mood::Resting);
        let arrow = rect.right_center() - vec2(14.0, 0.0);
        Icon::Unfold.paint(ui, arrow, view.palette.muted);
        let text = rect.with_min_x(face.right() + GAP).with_max_x(arrow.x - 10.0);
        FittedText::bold(view.translate(person.phrase()), 16.0, colours.text).left(ui, text);
    }
}
