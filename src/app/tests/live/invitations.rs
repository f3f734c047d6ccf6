//! Hosting a live game, and opening its link or its code.

use super::*;

#[test]
fn loading_the_link_takes_no_seat_and_the_inviters_second_tab_has_the_first() {
    let (mut server, storage) = (TestServer::new(), MemoryStorage::default());
    let mut inviter = Rig::with_storage(&storage);
    inviter.send(LiveRequest::SetServer(Some(server.proxy().address())));
    inviter.keys("O");
    ["A friend", "Next", "1 min + 2 s", "Invite"]
        .into_iter()
        .for_each(|label| inviter.press(label));
    let link = invitation_link(&mut inviter);
    wait_until(&mut inviter, "a dealt opening", |rig| rig.game().plies() == 4);

    let mut friend = Rig::new();
    friend.send(LiveRequest::SetServer(inviter.get::<Saves>().rooms().server.clone()));
    friend.send(Dialog::Code(String::new()));
    link[link.len() - 8..].chars().for_each(|digit| friend.keys(&digit.to_string()));
    wait_for_text(&mut friend, "You would be O · 1 min + 2 s. Get");
    let mut second_tab = Rig::with_storage(&storage);
    paste(&mut second_tab, &link);
    wait_for_text(&mut second_tab, "Waiting for your friend");
    assert!(!second_tab.shows("Join"));
}

#[test]
fn a_code_or_link_with_punctuation_opens_and_one_of_the_wrong_length_says_so() {
    let mut server = TestServer::new();
    let proxy = server.proxy();
    let (_players, link) = start_live_game(&proxy, &MemoryStorage::default(), TERMS);
    let code = &link[link.len() - 8..];
    let mut rig = Rig::new();
    rig.send(LiveRequest::SetServer(Some(proxy.address())));
    for text in [format!("?room={code}."), format!("{code}."), format!("{link}%E3%80%82")] {
        paste(&mut rig, &text);
        wait_for_text(&mut rig, "you are watching");
        rig.press("Leave");
    }
    for text in [&code[1..], &link[..link.len() - 1]] {
        paste(&mut rig, text);
        rig.settle();
        assert!(rig.shows("eight digits, but this one has 7"));
        rig.press("OK");
    }
}

#[test]
fn a_window_that_hosts_offers_its_other_addresses() {
    let (mut server, mut rig) = (TestServer::new(), Rig::new());
    let system = &mut rig.app.world_mut().resource_mut::<Preferences>().into_inner().system;
    system.server = Some(server.proxy().address());
    system.other_addresses = vec!["192.168.56.1:8417".parse().unwrap()];
    rig.send(LiveRequest::Invite(TERMS));
    assert!(invitation_link(&mut rig).starts_with("http://127.0.0.1:"));
    rig.press("Try another address");
    assert!(invitation_link(&mut rig).starts_with("http://192.168.56.1:8417/?room="));
}

#[test]
fn with_no_server_the_window_asks_before_it_hosts() {
    let mut rig = Rig::new();
    rig.app.world_mut().resource_mut::<Preferences>().system.can_host = true;
    rig.send(LiveRequest::Invite(TERMS));
    rig.settle();
    assert!(rig.shows("Host on this network?") && rig.commands.is_empty());
    rig.press("Use a server");
    paste(&mut rig, "example.org");
    rig.settle();
    ["End", "/", "A", "B", "Backspace", "Enter"].into_iter().for_each(|key| rig.push_key(key));
    rig.settle();
    assert!(rig.shows("https://example.org/a/"));
}

#[test]
fn a_reload_keeps_the_seat_even_if_storage_is_blocked_or_full() {
    for is_blocked in [false, true] {
        let (mut server, storage) = (TestServer::new(), MemoryStorage::default());
        storage.set_full(true);
        storage.block_reads_of(is_blocked.then_some(""));
        let proxy = server.proxy();
        let (rigs, _) = start_live_game(&proxy, &storage, TERMS);
        wait_for_text(&mut rigs[0].reloaded(&storage), "Your move, as X");
    }
}

#[test]
fn two_tabs_that_open_an_invitation_at_once_share_one_seat() {
    let (mut server, storage) = (TestServer::new(), MemoryStorage::default());
    let (proxy, mut inviter) = (server.proxy(), Rig::new());
    inviter.send(LiveRequest::SetServer(Some(proxy.address())));
    inviter.send(LiveRequest::Invite(TERMS));
    let link = invitation_link(&mut inviter);
    let mut tabs = [Rig::with_storage(&storage), Rig::with_storage(&storage)];
    tabs.iter_mut().for_each(|tab| paste(tab, &link));
    wait_for_text(&mut tabs[1], "A friend has invited you");
    tabs[1].press("Join");
    tabs.iter_mut().for_each(|tab| wait_for_text(tab, "Your friend's move"));
}

#[test]
fn an_invitation_made_offline_opens_its_room_after_a_reload() {
    let (mut server, storage) = (TestServer::new(), MemoryStorage::default());
    let proxy = server.proxy();
    server.stop();
    let mut rig = Rig::with_storage(&storage);
    rig.send(LiveRequest::SetServer(Some(proxy.address())));
    rig.send(LiveRequest::Invite(TERMS));
    let mut reloaded = rig.reloaded(&storage);
    drop(rig);
    reloaded.press("Games");
    wait_for_text(&mut reloaded, "cannot reach this game");
    let mut shown = reloaded.nodes.iter().filter(|node| node.live().is_none());
    assert!(!shown.any(|node| node.value().is_some_and(|text| text.contains("127.0.0.1"))));
    reloaded.press("Play");
    server.start();
    wait_for_text(&mut reloaded, "Waiting for your friend");
}

#[test]
fn a_code_that_no_game_has_leads_back_to_the_keypad() {
    let (mut server, mut rig) = (TestServer::new(), Rig::new());
    let proxy = server.proxy();
    rig.send(LiveRequest::SetServer(Some(proxy.address())));
    paste(&mut rig, "1234 5678");
    wait_for_text(&mut rig, "No game has that code");
    rig.press("Enter a code");
    assert_eq!(rig.interface().dialog, Some(Dialog::Code(String::new())));
}
