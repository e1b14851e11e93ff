//! Protobuf messages from a table of field numbers, on prost's primitives.
//!
//! prost's derive would do the same, but compiling it and a second `syn` would add a fifth to every user's cold build.

use prost::encoding::{WireType, decode_key, decode_varint, encode_key, encode_varint};

use crate::value::text::Text;

/// The bytes were not the message that they should be.
#[derive(Debug)]
pub(crate) struct Malformed;

pub(crate) enum Payload<'a> {
    Number(u64),
    Bytes(&'a [u8]),
}

impl<'a> Payload<'a> {
    pub fn bytes(&self) -> Result<&'a [u8], Malformed> {
        match self {
            Self::Bytes(bytes) => Ok(bytes),
            Self::Number(_) => Err(Malformed),
        }
    }

    pub fn text(&self) -> Result<&'a str, Malformed> {
        str::from_utf8(self.bytes()?).map_err(|_| Malformed)
    }

    pub fn number(&self) -> Result<u64, Malformed> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Bytes(_) => Err(Malformed),
        }
    }
}

/// Takes the next field off the front of `input`.
pub(crate) fn next_field<'a>(input: &mut &'a [u8]) -> Result<Option<(u32, Payload<'a>)>, Malformed> {
    if input.is_empty() {
        return Ok(None);
    }
    let (tag, wire_type) = decode_key(input).map_err(|_| Malformed)?;
    let length = match wire_type {
        WireType::Varint => return Ok(Some((tag, Payload::Number(decode_varint(input).map_err(|_| Malformed)?)))),
        WireType::LengthDelimited => decode_varint(input).map_err(|_| Malformed)? as usize,
        WireType::SixtyFourBit => 8,
        WireType::ThirtyTwoBit => 4,
        WireType::StartGroup | WireType::EndGroup => return Err(Malformed),
    };
    Ok(Some((tag, Payload::Bytes(input.split_off(..length).ok_or(Malformed)?))))
}

#[derive(Default)]
pub(crate) struct Writer(pub Vec<u8>);

/// A nested message whose length is not written yet.
pub(crate) struct Open(usize);

/// A varint may be padded, so a length gets the most room that it could need and nothing is measured or moved.
const LENGTH_ROOM: usize = 5;

impl Writer {
    pub fn number(&mut self, tag: u32, number: u64) {
        encode_key(tag, WireType::Varint, &mut self.0);
        encode_varint(number, &mut self.0);
    }

    pub fn double(&mut self, tag: u32, number: f64) {
        encode_key(tag, WireType::SixtyFourBit, &mut self.0);
        self.0.extend_from_slice(&number.to_le_bytes());
    }

    pub fn bytes(&mut self, tag: u32, bytes: &[u8]) {
        encode_key(tag, WireType::LengthDelimited, &mut self.0);
        encode_varint(bytes.len() as u64, &mut self.0);
        self.0.extend_from_slice(bytes);
    }

    pub fn open(&mut self, tag: u32) -> Open {
        encode_key(tag, WireType::LengthDelimited, &mut self.0);
        self.0.extend_from_slice(&[0; LENGTH_ROOM]);
        Open(self.0.len())
    }

    pub fn close(&mut self, Open(start): Open) {
        let length = self.0.len() - start;
        let more = |shift: u32| (length >> shift) as u8 | 0x80;
        self.0[start - LENGTH_ROOM..start].copy_from_slice(&[
            more(0),
            more(7),
            more(14),
            more(21),
            (length >> 28) as u8,
        ]);
    }
}

/// A type that a message's field can have.
pub(crate) trait Wire: Default {
    /// Whether proto3 leaves this out, where it is not in an `Option` or a list.
    fn is_blank(&self) -> bool;

    fn write(&self, tag: u32, out: &mut Writer);

    fn merge(&mut self, payload: Payload<'_>) -> Result<(), Malformed>;
}

macro_rules! scalars {
    ($($type:ty, |$value:ident| $blank:expr, $method:ident($written:expr), |$payload:ident| $read:expr;)*) => {$(
        impl Wire for $type {
            fn is_blank(&self) -> bool {
                let $value = self;
                $blank
            }

            fn write(&self, tag: u32, out: &mut Writer) {
                let $value = self;
                out.$method(tag, $written);
            }

            fn merge(&mut self, $payload: Payload<'_>) -> Result<(), Malformed> {
                *self = $read;
                Ok(())
            }
        }
    )*};
}

/// Bytes, or a nested message that is encoded and decoded elsewhere.
#[derive(Clone, Default)]
pub(crate) struct Encoded(pub Vec<u8>);

scalars! {
    bool, |value| !*value, number(u64::from(*value)), |payload| payload.number()? != 0;
    u64, |value| *value == 0, number(*value), |payload| payload.number()?;
    Text, |value| value.is_empty(), bytes(value.as_bytes()), |payload| payload.text()?.into();
    Encoded, |value| value.0.is_empty(), bytes(&value.0), |payload| Encoded(payload.bytes()?.to_vec());
}

impl<T: Wire> Wire for Option<T> {
    fn is_blank(&self) -> bool {
        self.is_none()
    }

    fn write(&self, tag: u32, out: &mut Writer) {
        self.iter().for_each(|value| value.write(tag, out));
    }

    fn merge(&mut self, payload: Payload<'_>) -> Result<(), Malformed> {
        self.get_or_insert_default().merge(payload)
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn is_blank(&self) -> bool {
        self.is_empty()
    }

    fn write(&self, tag: u32, out: &mut Writer) {
        self.iter().for_each(|value| value.write(tag, out));
    }

    fn merge(&mut self, payload: Payload<'_>) -> Result<(), Malformed> {
        self.push_mut(T::default()).merge(payload)
    }
}

/// A repeated enum whose members are below 64, as a set of bits.
#[derive(Clone, Copy, Default)]
pub(crate) struct EnumSet(pub u64);

impl Wire for EnumSet {
    fn is_blank(&self) -> bool {
        self.0 == 0
    }

    fn write(&self, tag: u32, out: &mut Writer) {
        (0..64).filter(|member| self.0 >> member & 1 == 1).for_each(|member| out.number(tag, member));
    }

    fn merge(&mut self, payload: Payload<'_>) -> Result<(), Malformed> {
        let mut add = |member: u64| self.0 |= 1_u64.unbounded_shl(member.min(64) as u32);
        match payload {
            Payload::Number(member) => add(member),
            Payload::Bytes(mut packed) => {
                while !packed.is_empty() {
                    add(decode_varint(&mut packed).map_err(|_| Malformed)?);
                }
            }
        }
        Ok(())
    }
}

pub(crate) trait Message: Default {
    fn write_fields(&self, out: &mut Writer);

    fn merge_field(&mut self, tag: u32, payload: Payload<'_>) -> Result<(), Malformed>;

    fn encoded(&self) -> Vec<u8> {
        let mut out = Writer::default();
        self.write_fields(&mut out);
        out.0
    }

    fn decode(mut bytes: &[u8]) -> Result<Self, Malformed> {
        let mut message = Self::default();
        while let Some((tag, payload)) = next_field(&mut bytes)? {
            message.merge_field(tag, payload)?;
        }
        Ok(message)
    }
}

impl<M: Message> Wire for M {
    fn is_blank(&self) -> bool {
        false
    }

    fn write(&self, tag: u32, out: &mut Writer) {
        let open = out.open(tag);
        self.write_fields(out);
        out.close(open);
    }

    fn merge(&mut self, payload: Payload<'_>) -> Result<(), Malformed> {
        *self = Self::decode(payload.bytes()?)?;
        Ok(())
    }
}

macro_rules! messages {
    ($($(#[$attribute:meta])* $name:ident { $($tag:literal $field:ident: $type:ty),* $(,)? })*) => {$(
        $(#[$attribute])*
        #[derive(Default)]
        pub(crate) struct $name {
            $(pub $field: $type,)*
        }

        impl $crate::wire::protobuf::Message for $name {
            fn write_fields(&self, _out: &mut $crate::wire::protobuf::Writer) {
                $(if !$crate::wire::protobuf::Wire::is_blank(&self.$field) {
                    $crate::wire::protobuf::Wire::write(&self.$field, $tag, _out);
                })*
            }

            fn merge_field(
                &mut self,
                tag: u32,
                _payload: $crate::wire::protobuf::Payload<'_>,
            ) -> Result<(), $crate::wire::protobuf::Malformed> {
                match tag {
                    $($tag => $crate::wire::protobuf::Wire::merge(&mut self.$field, _payload),)*
                    _ => Ok(()),
                }
            }
        }
    )*};
}

pub(crate) use messages;
