//! A plugin's server.

use std::convert::Infallible;
use std::io;

use futures_util::future::MapOk;
use futures_util::{Stream, TryFutureExt};
use tokio::net::TcpListener;
use tonic::body::Body;
use tonic::server::Grpc;
use tonic::transport::server::TcpIncoming;
use tonic::{Request, Response, Status};
use tonic_prost::ProstCodec;
use tower::service_fn;

use crate::{MESSAGE_LIMIT, Message};

/// A free port on the loopback interface.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    port: u16,
}

impl Server {
    /// Starts to listen, so that the port can be announced before calls are served.
    pub async fn bind() -> io::Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        Ok(Self { port: listener.local_addr()?.port(), listener })
    }

    /// The port, which a plugin prints as its first line.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// Answers calls until dropped. A handler is dropped when its caller cancels or goes away.
    pub async fn serve<F>(self, handler: impl Fn(Call) -> F + Clone + Send + 'static) -> io::Result<()>
    where
        F: Future<Output = Reply> + Send + 'static,
    {
        let service = service_fn(move |request| {
            let reply = handler(Call(request));
            async move { Ok::<_, Infallible>(reply.await.0) }
        });
        let incoming = TcpIncoming::from(self.listener).with_nodelay(Some(true));
        // `h2` takes a burst of small messages for an attack, unless the window has room for them.
        let server = tonic::transport::Server::builder().initial_connection_window_size(64 << 20);
        server.serve_with_incoming(service, incoming).await.map_err(io::Error::other)
    }
}

/// A call whose request has not been read yet.
#[derive(Debug)]
pub struct Call(http::Request<Body>);

/// The answer to a [`Call`].
#[derive(Debug)]
pub struct Reply(http::Response<Body>);

impl Call {
    /// The method's name, without its service.
    pub fn method(&self) -> &str {
        self.0.uri().path().rsplit('/').next().unwrap_or_default()
    }

    /// Answers with one message.
    pub async fn unary<In: Message, Out: Message, F>(self, handler: impl FnOnce(In) -> F) -> Reply
    where
        F: Future<Output = Result<Out, Status>>,
    {
        Reply(grpc().unary(service_fn(once(handler)), self.0).await)
    }

    /// Answers with a stream of messages, which fails by yielding a status.
    pub async fn streaming<In: Message, Out: Message, S>(self, handler: impl FnOnce(In) -> S) -> Reply
    where
        S: Stream<Item = Result<Out, Status>> + Send + 'static,
    {
        let handler = once(|message| std::future::ready(Ok(handler(message))));
        Reply(grpc().server_streaming(service_fn(handler), self.0).await)
    }

    /// Answers that there is no such method.
    pub fn unimplemented(self) -> Reply {
        Reply(Status::unimplemented(format!("`{}` is not supported", self.method())).into_http())
    }
}

fn grpc<In: Message, Out: Message>() -> Grpc<ProstCodec<Out, In>> {
    Grpc::new(ProstCodec::default()).max_decoding_message_size(MESSAGE_LIMIT)
}

type Responding<F, Out> = MapOk<F, fn(Out) -> Response<Out>>;

/// Fits a handler to tower's `FnMut`, which tonic calls once for each request.
fn once<In, Out, F: Future<Output = Result<Out, Status>>>(
    handler: impl FnOnce(In) -> F,
) -> impl FnMut(Request<In>) -> Responding<F, Out> {
    let mut handler = Some(handler);
    move |request| {
        let handler = handler.take().expect("a call has one request");
        handler(request.into_inner()).map_ok(Response::new as _)
    }
}
