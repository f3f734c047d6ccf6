//! The live connection in a browser. `web/live.js` owns the WebSocket and reconnects it. Only one
//! can be open at a time.

use chrono::Utc;
use wasm_bindgen::prelude::*;

use crate::protocol::{Event, ToServer};

#[wasm_bindgen(js_namespace = fleetingHost)]
extern "C" {
    /// The listener is called with the text of each message, or with nothing when the socket has
    /// failed.
    #[wasm_bindgen(js_name = openConnection)]
    fn open_connection(address: &str, listener: JsValue);
    /// Sets the messages that are sent first each time the socket connects.
    #[wasm_bindgen(js_name = setReconnectMessages)]
    fn set_reconnect_messages(messages: Vec<String>);
    #[wasm_bindgen(js_name = sendOnConnection)]
    fn send_on_connection(message: &str);
    #[wasm_bindgen(js_name = closeConnection)]
    fn close_connection();
}

/// Has the same methods as the desktop's `protocol::Connection`.
pub struct Connection;

impl Connection {
    pub fn open(
        address: String,
        greeting: Vec<ToServer>,
        report: impl Fn(Event) + 'static,
    ) -> Self {
        let listener = Closure::<dyn Fn(Option<String>)>::new(move |text: Option<String>| {
            let Some(text) = text else {
                report(Event::Dropped);
                return;
            };
            // A message that does not parse is ignored, because it may be a new kind from a later
            // server.
            if let Ok(message) = serde_json::from_str(&text) {
                report(Event::Received(message, Utc::now()));
            }
        });
        open_connection(&address, listener.into_js_value());
        let connection = Self;
        connection.set_greeting(greeting);
        connection
    }

    pub fn set_greeting(&self, greeting: Vec<ToServer>) {
        set_reconnect_messages(greeting.iter().map(ToServer::to_text).collect());
    }

    pub fn send(&self, message: ToServer) {
        send_on_connection(&message.to_text());
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        close_connection();
    }
}
