//! `fleeting serve`

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use anstyle::{AnsiColor, Style};
use clap::Args;
use serde_json::json;

use super::{Output, drawing};
use crate::{
    protocol::QrPicture,
    server::{Config, DEFAULT_PORT, Server},
    text::{MessageId, phrase},
};

#[derive(Args)]
pub struct Serving {
    /// Such as 0.0.0.0:8417, for the whole network. Port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8417", value_parser = listening_address)]
    listen: SocketAddr,
    /// The web version [default: site beside the program, or dist]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Where the rooms are kept [default: server, beside your saves]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Take this proxy's X-Real-IP for a visitor's address, as is done for one on loopback
    #[arg(long, value_name = "IP")]
    proxy: Vec<IpAddr>,
}

fn listening_address(text: &str) -> Result<SocketAddr, &'static str> {
    let port_alone = || Some((Ipv4Addr::LOCALHOST, text.parse().ok()?).into());
    let host_alone = || Some(SocketAddr::new(text.parse().ok()?, DEFAULT_PORT));
    // No other name is looked up, since that would ask an outside host.
    let both = || text.replacen("localhost:", "127.0.0.1:", 1).parse().ok();
    both()
        .or_else(port_alone)
        .or_else(host_alone)
        .ok_or("give an IP address, a port or both, such as 0.0.0.0:8417")
}

pub fn run(serving: Serving, output: &mut Output) -> io::Result<()> {
    let usual = Config::listening_on(serving.listen);
    let site = serving.site.or(usual.site);
    let has_site = site.is_some();
    let config =
        Config { site, data: serving.data.unwrap_or(usual.data), proxies: serving.proxy, ..usual };
    let server = match Server::start(config) {
        Ok(server) => server,
        Err(reason) => return output.refuse(reason),
    };
    let address = server.address();
    server.run_until_signal(|| {
        output.answer(&json!({ "address": address }), |language| {
            let words = if has_site { MessageId::ServeOpen } else { MessageId::ServeWithoutSite };
            let picture = QrPicture::of(&address.to_string()).filter(|_| !address.is_loopback());
            let mut lines = vec![language.translate(phrase(words).with("address", &address))];
            lines.extend(picture.iter().flat_map(qr_lines));
            lines
        })
    })
}

/// Two rows of squares to a line. The blocks are the light ones, for where colour is stripped.
fn qr_lines(picture: &QrPicture) -> Vec<String> {
    let style = Style::new()
        .fg_color(Some(AnsiColor::BrightWhite.into()))
        .bg_color(Some(AnsiColor::Black.into()));
    let block = |column, row| match (picture.is_dark(column, row), picture.is_dark(column, row + 1))
    {
        (false, false) => '█',
        (false, true) => '▀',
        (true, false) => '▄',
        (true, true) => ' ',
    };
    let line = |row| (0..picture.width()).map(|column| block(column, row)).collect::<String>();
    (0..picture.width()).step_by(2).map(|row| drawing::paint(style, line(row))).collect()
}
