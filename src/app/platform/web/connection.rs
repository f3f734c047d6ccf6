//! Drives a [`ConnectionMachine`] with the socket and the timer of `web/live.js`. It runs in the
//! browser's callbacks, so it goes on in a hidden tab, which draws no frames.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use chrono::Utc;
use wasm_bindgen::prelude::*;

use crate::protocol::{
    Client, Event, Fault, Invitation, PlayerAction,
    connection::{ConnectionMachine, Input, Output, Timeouts},
};

#[wasm_bindgen(js_namespace = fleetingHost)]
extern "C" {
    type LiveSocket;

    /// The listener is given the kind of each event, and the text if it is a message.
    #[wasm_bindgen(constructor)]
    fn new(listener: JsValue) -> LiveSocket;
}

#[wasm_bindgen]
extern "C" {
    /// With `server`, the socket is opened only once that server has answered a plain request.
    #[wasm_bindgen(method)]
    fn open(this: &LiveSocket, address: &str, server: Option<String>);
    #[wasm_bindgen(method)]
    fn send(this: &LiveSocket, text: &str);
    #[wasm_bindgen(method)]
    fn close(this: &LiveSocket);
    #[wasm_bindgen(method, js_name = setTimer)]
    fn set_timer(this: &LiveSocket, milliseconds: u32);
    /// Closes the socket, and stops the timer and the listener for good.
    #[wasm_bindgen(method)]
    fn dispose(this: &LiveSocket);
}

/// Dropping this closes the socket.
pub struct Connection(Rc<Driver>);

struct Driver {
    machine: RefCell<ConnectionMachine>,
    socket: LiveSocket,
    invitation: Invitation,
    report: Box<dyn Fn(Event)>,
}

impl Connection {
    pub fn open(client: &Client, report: impl Fn(Event) + 'static) -> Self {
        let driver = Rc::new_cyclic(|driver| Driver {
            machine: ConnectionMachine::new(client, Timeouts::default(), Utc::now()).into(),
            socket: LiveSocket::new(listener_for(driver.clone())),
            invitation: client.invitation.clone(),
            report: Box::new(report),
        });
        driver.handle(Input::Check);
        Self(driver)
    }

    pub fn send(&self, action: PlayerAction) {
        self.0.handle(Input::Act(action));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.socket.dispose();
    }
}

fn listener_for(driver: Weak<Driver>) -> JsValue {
    let listener = move |kind: String, text: String| {
        let input = match kind.as_str() {
            "opened" => Input::SocketOpened,
            "message" => Input::Received(text),
            "timer" => Input::TimerFired,
            "check" => Input::Check,
            "server-down" => Input::SocketFailed(Fault::ServerDown),
            "not-a-server" => Input::SocketFailed(Fault::NotAServer),
            _ => Input::SocketFailed(Fault::NoAnswer),
        };
        if let Some(driver) = driver.upgrade() {
            driver.handle(input);
        }
    };
    Closure::<dyn Fn(String, String)>::new(listener).into_js_value()
}

impl Driver {
    fn handle(&self, input: Input) {
        let outputs = self.machine.borrow_mut().handle(input, Utc::now());
        for output in outputs {
            match output {
                Output::OpenSocket { is_retry } => {
                    let server = is_retry.then(|| self.invitation.server.to_string());
                    self.socket.open(&self.invitation.socket_address(), server);
                }
                Output::Send(text) => self.socket.send(&text),
                Output::CloseSocket => self.socket.close(),
                Output::SetTimer(delay) => self.socket.set_timer(delay.as_millis() as u32),
                Output::Report(event) => (self.report)(event),
            }
        }
    }
}
