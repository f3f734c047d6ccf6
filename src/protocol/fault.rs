//! Why a connection to a room could not be made, or has ended.

use super::{Refusal, ServerAddress};
use crate::text::{MessageId, Phrase, phrase};

/// A browser does not say why a socket failed, so the page can tell only some of these apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub enum Fault {
    /// The socket broke, or the server was silent for too long.
    NoAnswer,
    UnknownHost,
    /// The host is there, but nothing listens on the port.
    NotListening,
    /// The TLS handshake failed, most often because of the certificate.
    Insecure,
    /// A proxy answered that the server behind it is down.
    ServerDown,
    /// An ordinary web site answered, or something else that does not speak the protocol.
    NotAServer,
    Refused(Refusal),
}

impl Fault {
    /// The room has expired or been cancelled, or it never existed.
    pub const NO_SUCH_ROOM: Self = Self::Refused(Refusal::NoSuchRoom);

    pub fn phrase(self, server: &ServerAddress) -> Phrase {
        let message_id = match self {
            Self::NoAnswer => MessageId::FaultNoAnswer,
            Self::UnknownHost => MessageId::FaultUnknownHost,
            Self::NotListening => MessageId::FaultNotListening,
            Self::Insecure => MessageId::FaultInsecure,
            Self::ServerDown => MessageId::FaultServerDown,
            Self::NotAServer => MessageId::FaultNotAServer,
            Self::Refused(refusal) => return refusal.phrase(),
        };
        phrase(message_id).with("server", server)
    }
}
