//! Turns the ids in the English Fluent files into the enum `text::MessageId`, so that the compiler
//! rejects an id with no message and reports a message that nothing uses.

use std::{env, error::Error, fs, path::Path};

use fluent_syntax::{ast::Entry, parser};

const FILES: [&str; 2] = ["assets/locales/en.ftl", "assets/locales/command-line/en.ftl"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut source = String::new();
    for file in FILES {
        println!("cargo::rerun-if-changed={file}");
        source += &fs::read_to_string(file)?;
    }
    let resource = parser::parse(source.as_str())
        .map_err(|(_, errors)| format!("{FILES:?} is not valid Fluent: {errors:?}"))?;
    let ids = resource
        .body
        .iter()
        .filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            _ => None,
        })
        // Only the web page's own scripts read these.
        .filter(|id| !id.starts_with("page-"));

    let mut variants = String::new();
    let mut arms = String::new();
    for id in ids {
        let variant: String = id.split('-').map(capitalised).collect();
        variants += &format!("{variant},\n");
        arms += &format!("Self::{variant} => \"{id}\",\n");
    }
    let source = format!(
        "/// A message: `MessageId::NewGame` is `new-game` in the Fluent files.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum MessageId {{ {variants} }}

        impl MessageId {{
            fn fluent_id(self) -> &'static str {{
                match self {{ {arms} }}
            }}
        }}"
    );
    fs::write(Path::new(&env::var("OUT_DIR")?).join("message_id.rs"), source)?;
    Ok(())
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_ascii_uppercase(), letters.as_str()),
        None => String::new(),
    }
}
