//! The bytes that the engine reads and writes. The offline engine reads and writes the same ones.

pub(crate) mod decode;
pub(crate) mod encode;
pub(crate) mod messages;
pub(crate) mod protobuf;

/// The key that makes an object a special value, and the signatures that it can hold.
mod signature {
    pub const KEY: &str = "4dabf18193072939515e22adb298388d";
    pub const SECRET: &str = "1b47061264138c4ac30d75fd1eb44270";
    pub const ASSET: &str = "c44067f5952c0a294b673a41bacd8c17";
    pub const ARCHIVE: &str = "0def7320c3a5731c473e5ecbe6d01bc7";
    pub const RESOURCE: &str = "5cf8f73096256a8f31e491e813e4eb8e";
    pub const OUTPUT: &str = "d0e6a833031e9bbcd3f4e8bde6ca49a4";
    pub const BYTES: &str = "803fd3297a5875dc03ca845dda5d2a98";
}

/// The fields of `google.protobuf.Value`.
mod kind {
    pub const NULL: u32 = 1;
    pub const NUMBER: u32 = 2;
    pub const TEXT: u32 = 3;
    pub const BOOL: u32 = 4;
    pub const OBJECT: u32 = 5;
    pub const LIST: u32 = 6;
}

/// What is sent for an unknown of any type.
pub(crate) const UNKNOWN: &str = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

/// Whether the engine reads `text` as an unknown. It has a marker for each type.
fn is_unknown_marker(text: &str) -> bool {
    text.len() == UNKNOWN.len()
        && matches!(
            text,
            UNKNOWN
                | "1c4a061d-8072-4f0a-a4cb-0ff528b18fe7"
                | "3eeb2bf0-c639-47a8-9e75-3b44932eb421"
                | "6a19a0b0-7e62-4c92-b797-7f8e31da9cc2"
                | "dd056dcd-154b-4c76-9bd3-c8f88648b5ff"
                | "030794c1-ac77-496b-92df-f27374a8bd58"
                | "e48ece36-62e2-4504-bad9-02848725956a"
        )
}

/// The largest message that the engine takes.
pub(crate) const MAX_MESSAGE: usize = 400 << 20;

pub(crate) fn too_large() -> String {
    format!("the message is larger than {} MiB, which is the most that the engine takes", MAX_MESSAGE >> 20)
}
