//! The browser's own WebSocket, which `web/live.js` keeps up. There is one at a time.

use chrono::Utc;
use wasm_bindgen::prelude::*;

use crate::protocol::{Event, ToServer};

#[wasm_bindgen(js_namespace = fleetingHost)]
extern "C" {
    /// The listener is given each message, and no text when the socket has failed.
    #[wasm_bindgen(js_name = openLine)]
    fn open_line(address: &str, listener: JsValue);
    #[wasm_bindgen(js_name = setGreeting)]
    fn set_greeting(messages: Vec<String>);
    #[wasm_bindgen(js_name = sendOnLine)]
    fn send_on_line(message: &str);
    #[wasm_bindgen(js_name = closeLine)]
    fn close_line();
}

pub struct Connection;

impl Connection {
    pub fn open(
        address: String,
        greeting: Vec<ToServer>,
        report: impl Fn(Event) + 'static,
    ) -> Self {
        let listener =
            Closure::<dyn Fn(Option<String>)>::new(move |text: Option<String>| match text {
                // A kind of message from a later version is passed over.
                Some(text) => serde_json::from_str(&text)
                    .into_iter()
                    .for_each(|message| report(Event::Received(message, Utc::now()))),
                None => report(Event::Dropped),
            });
        open_line(&address, listener.into_js_value());
        let connection = Self;
        connection.set_greeting(greeting);
        connection
    }

    pub fn set_greeting(&self, greeting: Vec<ToServer>) {
        set_greeting(greeting.iter().map(ToServer::to_text).collect());
    }

    pub fn send(&self, message: ToServer) {
        send_on_line(&message.to_text());
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        close_line();
    }
}
