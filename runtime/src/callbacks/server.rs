//! The `Callbacks` gRPC service, which has one method.
//!
//! Every function here is inline, so `h2`'s server is compiled only into a program that has a hook or a transform.

use std::sync::{Arc, Weak};

use bytes::Bytes;
use h2::RecvStream;
use h2::server::SendResponse;
use http::header::CONTENT_TYPE;
use http::{HeaderMap, HeaderValue, Response};
use tokio::net::{TcpListener, TcpStream};

use crate::engine::grpc::{MAX_FRAME, Status, WINDOW, framed, read_message};
use crate::program::state::Run;
use crate::value::text::Text;
use crate::wire::messages::{CallbackReply, CallbackRequest};
use crate::wire::protobuf::{Encoded, Malformed, Message};

/// Listens on loopback until the program ends, and gives the address.
#[inline]
pub(super) fn start(run: &Arc<Run>) -> std::io::Result<Text> {
    let listener = std::net::TcpListener::bind("127.0.0.1:0")?;
    listener.set_nonblocking(true)?;
    let (address, _inside) = (listener.local_addr()?, run.tasks.enter());
    let (listener, run) = (TcpListener::from_std(listener)?, Arc::downgrade(run));
    tokio::spawn(async move {
        while let Ok((socket, _)) = listener.accept().await {
            tokio::spawn(serve(socket, run.clone()));
        }
    });
    Ok(address.to_string().into())
}

/// If the connection fails, the engine's call fails with it and the engine reports that.
#[inline]
async fn serve(socket: TcpStream, run: Weak<Run>) -> Option<()> {
    socket.set_nodelay(true).ok()?;
    let mut settings = h2::server::Builder::new();
    settings.initial_window_size(WINDOW).initial_connection_window_size(WINDOW).max_frame_size(MAX_FRAME);
    let mut connection = settings.handshake(socket).await.ok()?;
    loop {
        let (request, response) = connection.accept().await?.ok()?;
        let run = run.upgrade()?;
        run.clone().spawn(Box::pin(async move { drop(respond(response, answer(&run, request.into_body()).await)) }));
    }
}

#[inline]
async fn answer(run: &Arc<Run>, mut body: RecvStream) -> Result<Bytes, Status> {
    let call = CallbackRequest::decode(&read_message(&mut body).await?.ok_or(Malformed)?)?;
    let reply = run.run_callback(&call.token, call.request.0).await.map_err(Status::error)?;
    framed(CallbackReply { reply: Encoded(reply) }.encoded())
}

#[inline]
fn respond(mut response: SendResponse<Bytes>, outcome: Result<Bytes, Status>) -> Result<(), h2::Error> {
    let mut head = Response::new(());
    head.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/grpc"));
    let (mut stream, mut trailers) = (response.send_response(head, false)?, HeaderMap::new());
    trailers.insert("grpc-status", HeaderValue::from_static(if outcome.is_ok() { "0" } else { "2" }));
    match outcome {
        Ok(message) => stream.send_data(message, false)?,
        Err(status) => {
            let message = percent_encoding::utf8_percent_encode(&status.message, percent_encoding::NON_ALPHANUMERIC);
            trailers.insert(
                "grpc-message",
                message.to_string().try_into().expect("percent-encoded text is a valid header"),
            );
        }
    }
    stream.send_trailers(trailers)
}
