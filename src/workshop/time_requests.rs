//! Times the native engine on requests that the web page made, so that the two builds can be
//! compared.

use std::{error::Error, io, time::Instant};

use crate::{ai::block_on, coach::engine_request::EngineRequest};

/// Reads one request as JSON from each line of standard input. For each it prints the milliseconds
/// taken, a space, and the reply as JSON.
pub fn run() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let (line, started) = (line?, Instant::now());
        let request: EngineRequest = serde_json::from_str(&line)?;
        let reply = serde_json::to_string(&block_on(request.run()))?;
        println!("{:.3} {reply}", started.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
