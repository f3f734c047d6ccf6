//! Faces, names, matches and reactions in a live game.

use super::*;
use crate::{
    app::theme::Palette,
    play::{Face, Person},
    store::Theme,
};

fn with_mia(terms: Terms) -> Terms {
    Terms { person: Some(Person { face: Face::Fox, name: "Mia".parse().unwrap() }), ..terms }
}

#[test]
fn a_match_is_played_to_three_and_each_player_keeps_their_face_and_colour() {
    let mut server = TestServer::new();
    let terms = with_mia(Terms { first_to_three: true, ..TERMS });
    let (mut rigs, link) = start_live_game(&server.proxy(), &MemoryStorage::default(), terms);
    let first_colour = Palette::of(Theme::Dark).side(Side::X);
    for (game, mias_side) in [Side::X, Side::O, Side::X].into_iter().enumerate() {
        assert_eq!(rigs[0].get::<Palette>().side(mias_side), first_colour);
        assert_eq!(rigs[1].get::<Palette>().side(!mias_side), first_colour);
        if mias_side == Side::X {
            play(&mut rigs, "a1 a2 b1 b2 c1");
        } else {
            rigs.reverse();
            play(&mut rigs, "a1 a2 b1 b2 c3 c2");
            rigs.reverse();
        }
        if game < 2 {
            wait_for_text(&mut rigs[0], "You beat Cat!");
            rigs[1].press("Next game");
            wait_for_text(&mut rigs[0], "Your friend is ready");
            rigs[0].press("Next game");
            rigs.iter_mut()
                .for_each(|rig| wait_until(rig, "a new game", |rig| rig.game().plies() == 0));
        }
    }
    wait_for_text(&mut rigs[0], "You win the match!");
    assert!(rigs[1].shows("Mia wins the match!") && rigs[1].shows("New match"));
    assert!(rigs[0].sounds.ends_with(&[Sound::Victory, Sound::Fanfare]));
    let mut watcher = Rig::new();
    paste(&mut watcher, &link);
    wait_for_text(&mut watcher, "Mia wins the match!");
    assert!(watcher.shows("The final score is 3–0."));
    rigs[1].press("Games");
    rigs[1].press("Your record");
    assert!(rigs[1].shows("Mia: Won 0 · Drawn 0 · Lost 3") && rigs[1].shows("Matches: 0–1"));
    let people = rigs[1].get::<Saves>().settings().people();
    assert_eq!(people, [Person::unnamed(Face::Cat), Person::USUAL_GUEST]);
}

#[test]
fn an_invited_friend_is_told_of_the_match_and_keeps_the_face_that_they_were_shown() {
    let (mut server, mut inviter, mut friend) = (TestServer::new(), Rig::new(), Rig::new());
    let proxy = server.proxy();
    inviter.send(LiveRequest::SetServer(Some(proxy.address())));
    inviter.send(LiveRequest::Invite(with_mia(Terms { first_to_three: true, ..TERMS })));
    paste(&mut friend, &invitation_link(&mut inviter));
    wait_for_text(&mut friend, "First to 3");
    friend.press("Face and name");
    assert!(friend.shows("Name: Cat"));
}

#[test]
fn a_reaction_reaches_the_friend_unless_they_have_muted_it() {
    let mut server = TestServer::new();
    let (mut rigs, _) =
        start_live_game(&server.proxy(), &MemoryStorage::default(), with_mia(TERMS));
    rigs[1].send(SettingChange::Reactions(false));
    for (index, reaction) in ["Hello!", "Nice move!"].into_iter().enumerate() {
        rigs[index].press("React");
        rigs[index].press(reaction);
        wait_for_text(&mut rigs[index], &format!("says: {reaction}"));
    }
    wait_for_text(&mut rigs[0], "O says: Nice move!");
    assert!(!rigs[1].shows("Hello!"));
    play(&mut rigs, "b2 a1");
}
