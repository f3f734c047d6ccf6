//! Stores the saves in the browser's `localStorage`.

use std::io;

use wasm_bindgen::JsValue;

use super::host;
use crate::store::{Backend, Store};

pub fn store() -> Store {
    Store::open(LocalStorage)
}

struct LocalStorage;

fn refused(_: JsValue) -> io::Error {
    io::ErrorKind::PermissionDenied.into()
}

impl Backend for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        host::read(name).map_err(refused)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        host::write(name, text).map_err(refused)
    }

    fn protect_from_eviction(&self) {
        host::ask_to_persist();
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        host::remove(name).map_err(refused)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        host::list(folder).map_err(refused)
    }
}
