//! `fleeting serve`: serves the web version and hosts live games.

use std::{net::SocketAddr, path::PathBuf};

use anstyle::AnsiColor;
use axum::http::HeaderName;
use clap::Args;
use ipnet::IpNet;
use serde_json::json;

use super::{CommandResult, Output, drawing};
use crate::{
    protocol::QrPicture,
    server::{Config, Proxies, Server, data_folder, listening_address, parse_proxy_range},
    text::{Language, MessageId, phrase},
};

#[derive(Args)]
pub struct ServeArgs {
    /// The address to listen on, such as 0.0.0.0:8417 for the whole network. Port 0 picks a free port
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8417", value_parser = parse_address)]
    listen: SocketAddr,
    /// The folder that holds the web version [default: site beside the program, or dist]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Where the rooms are kept [default: server, beside your saves]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The address of a proxy, or a range such as 10.88.0.0/16. A proxy on loopback need not be named
    #[arg(long, value_name = "IP-OR-RANGE", value_parser = parse_proxy_range)]
    proxy: Vec<IpNet>,
    /// The header in which the proxy names the visitor [default: X-Forwarded-For or X-Real-IP]
    #[arg(long, value_name = "NAME")]
    proxy_header: Option<HeaderName>,
    /// Serve /metrics for Prometheus on this private address, such as 127.0.0.1:9417
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address)]
    metrics: Option<SocketAddr>,
}

fn parse_address(text: &str) -> Result<SocketAddr, String> {
    listening_address::parse(text).map_err(|reason| Language::English.translate(reason))
}

pub fn run(args: ServeArgs, output: &mut Output) -> CommandResult {
    let defaults = Config::new(args.listen, data_folder(args.data)?);
    let site = args.site.or(defaults.site);
    let has_site = site.is_some();
    let config = Config {
        site,
        metrics: args.metrics,
        proxies: Proxies { named: args.proxy, header: args.proxy_header },
        ..defaults
    };
    let server = Server::start(config)?;
    let (address, other_addresses) = server.addresses();
    let mut fields = json!({ "address": address });
    if !other_addresses.is_empty() {
        fields["other_addresses"] = json!(other_addresses);
    }
    if let Some(metrics) = server.metrics_address {
        fields["metrics"] = format!("http://{metrics}/metrics").into();
    }
    server.run_until_signal(|| {
        output.answer(&fields, |language| {
            let id = if has_site { MessageId::ServeOpen } else { MessageId::ServeWithoutSite };
            let mut lines = vec![language.translate(phrase(id).with("address", &address))];
            // A QR code is for other devices, which cannot reach a loopback address.
            if !address.is_loopback()
                && let Some(picture) = QrPicture::of(&address.to_string())
            {
                lines.extend(qr_lines(&picture));
            }
            lines.extend(other_addresses.iter().map(|other| {
                language.translate(phrase(MessageId::ServeOtherAddress).with("address", other))
            }));
            lines
        })
    })
}

/// Draws a QR code with two rows of squares in each line of text. The block characters draw the
/// light squares, so that the code still scans on a dark terminal when colour is stripped.
fn qr_lines(picture: &QrPicture) -> Vec<String> {
    let style = AnsiColor::BrightWhite.on(AnsiColor::Black);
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
