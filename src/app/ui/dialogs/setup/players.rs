//! The choice of who plays: the computer, two people at this screen, or a friend.

use super::{Page, friend, ladder, square_in};
use crate::{
    ai::Opponent,
    app::ui::{
        dialogs::person,
        faces::{self, Mood},
        prelude::*,
    },
    play::{Lineup, Seat},
    rules::Side,
};

pub fn show(ui: &mut Ui, page: Page) {
    let setup = page.setup;
    let lineup = setup.lineup.fit_for(setup.rules);
    let opponent = lineup.seats[1].opponent().unwrap_or(Opponent::Gentle);
    let rival = lineup.rival().and_then(Seat::opponent);
    let is_two_people = lineup.seats == Lineup::TWO_PEOPLE.seats;
    let mode = |label: MessageId, is_on: bool, changed: Setup| {
        page.option(label, if is_on { setup } else { changed }).chosen(is_on)
    };
    let at_this_screen = |lineup| Setup { lineup, is_live: false, ..setup };
    let [computer, two_here, two_phones] = page.tiles(
        ui,
        MessageId::SetupPlayers,
        [
            mode(
                MessageId::ModeComputer,
                rival.is_some(),
                at_this_screen(Lineup::against(opponent)),
            ),
            mode(MessageId::ModeTwoPeople, is_two_people, at_this_screen(Lineup::TWO_PEOPLE)),
            mode(
                MessageId::ModeAFriend,
                lineup.has_friend(),
                Setup { lineup: Lineup::with_friend(Side::X), ..setup }.into_live(),
            ),
        ],
    );
    faces::still(ui, square_in(computer, 0.0, 0.88), opponent, Mood::Resting);
    for (person, right) in page.view.preferences.settings.people().into_iter().zip([-0.38, 0.38]) {
        faces::still(ui, square_in(two_here, right, 0.74), person.face, Mood::Resting);
    }
    friend::paint_two_phones(ui, two_phones);

    if let Some(rival) = rival {
        page.heading(ui, MessageId::SetupOpponent);
        ladder::show(ui, page, !lineup.first_plays, MessageId::SetupOpponent);
        page.caption(ui, ladder::weakness(rival, setup.rules));
    } else if lineup.has_friend() {
        page.caption(ui, MessageId::AboutAFriend);
    } else if is_two_people {
        person::buttons(ui, page.view, &[Who::Player, Who::Guest]);
    }
}
