//! Unary gRPC calls on `h2`. tonic would nearly double every user's cold build.

use bytes::{Buf, Bytes};
use h2::RecvStream;
use h2::client::SendRequest;
use http::header::{CONTENT_TYPE, TE};
use http::uri::{Authority, PathAndQuery, Scheme};
use http::{HeaderMap, HeaderValue, Method, Request, Uri};
use tokio::net::TcpStream;
use tokio::task::JoinHandle;

use crate::wire::protobuf::Malformed;
use crate::wire::{MAX_MESSAGE, too_large};

/// Flow control is no use on loopback between two parts of one deployment.
pub(crate) const WINDOW: u32 = 64 << 20;
pub(crate) const MAX_FRAME: u32 = 1 << 20;
/// A flag byte and a length precede each message.
const PREFIX: usize = 5;

/// A call that did not succeed.
#[derive(Debug)]
pub(crate) struct Status {
    code: u32,
    pub message: String,
}

impl Status {
    const UNKNOWN: u32 = 2;
    const UNIMPLEMENTED: u32 = 12;
    const UNAVAILABLE: u32 = 14;

    pub fn error(message: impl ToString) -> Self {
        Self { code: Self::UNKNOWN, message: message.to_string() }
    }

    pub fn unavailable(message: impl ToString) -> Self {
        Self { code: Self::UNAVAILABLE, message: message.to_string() }
    }

    pub fn is_unavailable(&self) -> bool {
        self.code == Self::UNAVAILABLE
    }

    pub fn is_unimplemented(&self) -> bool {
        self.code == Self::UNIMPLEMENTED
    }

    /// The outcome that these headers or trailers state, if they state one.
    fn stated(headers: &HeaderMap) -> Option<Result<(), Self>> {
        let code = headers.get("grpc-status")?.to_str().ok().and_then(|code| code.parse().ok());
        if code == Some(0) {
            return Some(Ok(()));
        }
        let message = headers.get("grpc-message").map_or(&[][..], HeaderValue::as_bytes);
        let message = percent_encoding::percent_decode(message).decode_utf8_lossy().into_owned();
        Some(Err(Self { code: code.unwrap_or(Self::UNKNOWN), message }))
    }
}

impl From<h2::Error> for Status {
    fn from(error: h2::Error) -> Self {
        Self::unavailable(error)
    }
}

impl From<Malformed> for Status {
    fn from(_: Malformed) -> Self {
        Self::error("the engine sent a message that cannot be read")
    }
}

pub(crate) struct Channel {
    sender: SendRequest<Bytes>,
    authority: Authority,
}

impl Channel {
    /// The channel, and a task that ends when the connection does.
    pub async fn connect(address: &str) -> Result<(Self, JoinHandle<()>), Status> {
        let unreachable =
            |error: &dyn std::fmt::Display| Status::unavailable(format!("cannot reach {address}: {error}"));
        let authority = address.parse().map_err(|error| unreachable(&error))?;
        let socket = TcpStream::connect(address).await.map_err(|error| unreachable(&error))?;
        socket.set_nodelay(true).map_err(|error| unreachable(&error))?;
        let mut settings = h2::client::Builder::new();
        settings.initial_window_size(WINDOW).initial_connection_window_size(WINDOW).max_frame_size(MAX_FRAME);
        let (sender, connection) = settings.handshake(socket).await?;
        // Each open call reports how the connection ended.
        Ok((Self { sender, authority }, tokio::spawn(async { drop(connection.await) })))
    }

    pub async fn call(&self, method: &'static str, message: Vec<u8>) -> Result<Bytes, Status> {
        let message = framed(message)?;
        let (response, mut upload) = self.sender.clone().ready().await?.send_request(self.request(method), false)?;
        // A server may answer and close the stream before it has read everything, and its answer says more.
        drop(upload.send_data(message, true));
        drop(upload);
        let (head, mut body) = response.await?.into_parts();
        Status::stated(&head.headers).transpose()?;
        let reply = read_message(&mut body).await?;
        let outcome = body.trailers().await?.as_ref().and_then(Status::stated);
        outcome.unwrap_or_else(|| Err(Status::unavailable("the reply ended with no status")))?;
        Ok(reply.ok_or(Malformed)?)
    }

    fn request(&self, method: &'static str) -> Request<()> {
        const GRPC: HeaderValue = HeaderValue::from_static("application/grpc");
        const TRAILERS: HeaderValue = HeaderValue::from_static("trailers");
        let mut parts = http::uri::Parts::default();
        parts.scheme = Some(Scheme::HTTP);
        parts.authority = Some(self.authority.clone());
        parts.path_and_query = Some(PathAndQuery::from_static(method));
        let mut request = Request::new(());
        *request.method_mut() = Method::POST;
        *request.uri_mut() = Uri::from_parts(parts).expect("all three parts are given");
        request.headers_mut().insert(CONTENT_TYPE, GRPC);
        request.headers_mut().insert(TE, TRAILERS);
        request
    }
}

pub(crate) fn framed(message: Vec<u8>) -> Result<Bytes, Status> {
    if message.len() > MAX_MESSAGE {
        return Err(Status::error(too_large()));
    }
    Ok([&[0][..], &(message.len() as u32).to_be_bytes(), &message].concat().into())
}

/// The one message in `body`, if it holds exactly one.
pub(crate) async fn read_message(body: &mut RecvStream) -> Result<Option<Bytes>, Status> {
    let mut whole = Vec::new();
    while let Some(chunk) = body.data().await {
        let chunk = chunk?;
        body.flow_control().release_capacity(chunk.len())?;
        whole.extend_from_slice(&chunk);
        if whole.len() > PREFIX + MAX_MESSAGE {
            return Err(Status::error(too_large()));
        }
    }
    let mut whole = Bytes::from(whole);
    let complete = whole.len() >= PREFIX && whole.get_u8() == 0 && whole.get_u32() as usize == whole.len();
    Ok(complete.then_some(whole))
}
