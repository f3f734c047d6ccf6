//! Finds the addresses at which other devices may be able to reach this machine.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

pub fn best_first() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let ips = interfaces
        .iter()
        .filter(|interface| interface.is_oper_up() && !interface.is_loopback())
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if !ip.is_link_local() => Some(ip),
            _ => None,
        });
    sorted(ips.collect(), ip_of_default_route())
}

/// Connecting a UDP socket sends nothing, but makes the system choose the route and the own address.
fn ip_of_default_route() -> Option<IpAddr> {
    /// This address is reserved for documentation, so no network has a route of its own to it.
    const ANY_REMOTE_IP: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((ANY_REMOTE_IP, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// The default route's address comes first. Then come 192.x.x.x and 10.x.x.x, because containers and
/// tunnels mostly use the other private ranges.
fn sorted(mut ips: Vec<Ipv4Addr>, default: Option<IpAddr>) -> Vec<Ipv4Addr> {
    ips.sort_by_key(|&ip| match ip.octets() {
        _ if default == Some(ip.into()) => 0,
        [192, ..] => 1,
        [10, ..] => 2,
        _ => 3,
    });
    ips
}

#[test]
fn the_address_with_the_default_route_comes_before_a_virtual_machines() {
    let [container, machine, wifi] =
        [[172, 17, 0, 1], [192, 168, 56, 1], [172, 20, 10, 3]].map(Ipv4Addr::from);
    let all = vec![container, machine, wifi];
    assert_eq!(sorted(all.clone(), Some(wifi.into())), [wifi, machine, container]);
    assert_eq!(sorted(all, None), [machine, container, wifi]);
}
