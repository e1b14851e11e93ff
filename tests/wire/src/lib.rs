//! A resource monitor that echoes inputs and records what it was asked.
//!
//! It is built on tonic and prost's derives, so it shares no encoding with the runtime.

pub mod messages;

use std::io;
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};

use pulumi_args_grpc::{Reply, Server, Status};
use tokio::sync::Notify;

use self::messages::{Call, Called, DeploymentInfo, Invoke, Invoked, Log, Register, RegisterOutputs, Registered};

const PROJECT: &str = "wire";
const STACK: &str = "dev";
const ORGANIZATION: &str = "organization";
const LAST_FEATURE: i32 = 19;

/// The URN that the monitor gives to a child of the stack.
pub fn urn(token: &str, name: &str) -> String {
    format!("urn:pulumi:{STACK}::{PROJECT}::{token}::{name}")
}

/// Why a registration gets no ordinary reply.
pub enum Refusal {
    /// A gRPC error with this message.
    Error(&'static str),
    /// The monitor closes its port and its connections.
    Vanish,
}

type OnRegister = dyn Fn(&Register, &mut Registered) -> Result<(), Refusal> + Send + Sync;

/// How a monitor behaves.
pub struct Monitor {
    /// Whether the run is a preview.
    pub preview: bool,
    /// What `GetDeploymentInfo` lists. With `None`, that method is unimplemented, as in older engines.
    pub features: Option<Vec<i32>>,
    /// The names that `SupportsFeature` says yes to.
    pub named_features: Vec<&'static str>,
    /// Whether `SignalAndWaitForShutdown` is implemented.
    pub takes_signal: bool,
    /// Changes the reply to a registration, which starts as an echo of the inputs.
    pub on_register: Box<OnRegister>,
    /// Answers a function. By default, with its arguments.
    pub on_invoke: Box<dyn Fn(&Invoke) -> Invoked + Send + Sync>,
    /// Answers a method. By default, with nothing.
    pub on_call: Box<dyn Fn(&Call) -> Called + Send + Sync>,
}

/// What a program asked for, in order.
#[derive(Default)]
pub struct Journal {
    /// The name of every method called but `Log`.
    pub methods: Vec<String>,
    /// The registrations, with the stack's own.
    pub resources: Vec<Register>,
    /// The outputs of the stack and of components.
    pub outputs: Vec<RegisterOutputs>,
    /// The calls of functions.
    pub invokes: Vec<Invoke>,
    /// The calls of methods.
    pub calls: Vec<Call>,
    /// The messages logged.
    pub logs: Vec<Log>,
}

impl Default for Monitor {
    /// An update on a current engine.
    fn default() -> Self {
        Self {
            preview: false,
            features: Some((0..=LAST_FEATURE).collect()),
            named_features: vec!["secrets", "resourceReferences", "outputValues", "aliasSpecs"],
            takes_signal: true,
            on_register: Box::new(|_, _| Ok(())),
            on_invoke: Box::new(|request| Invoked { result: request.args.clone() }),
            on_call: Box::new(|_| Called::default()),
        }
    }
}

impl Monitor {
    /// Serves the monitor's and the engine's methods on a free loopback port, and points `program` at it.
    pub fn serve(self, program: &mut Command) -> io::Result<Serving> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let server = runtime.block_on(Server::bind())?;
        let address = format!("127.0.0.1:{}", server.port());
        program.envs([("PULUMI_MONITOR", &address), ("PULUMI_ENGINE", &address)]).envs([
            ("PULUMI_PROJECT", PROJECT),
            ("PULUMI_STACK", STACK),
            ("PULUMI_ROOT_DIRECTORY", "."),
            ("PULUMI_ORGANIZATION", ORGANIZATION),
            ("PULUMI_DRY_RUN", if self.preview { "true" } else { "false" }),
        ]);
        let state = Arc::new(State { monitor: self, journal: Mutex::default(), stop: Notify::new() });
        let (served, stopped) = (state.clone(), state.clone());
        let thread = thread::spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    ended = server.serve(move |call| served.clone().answer(call)) => ended,
                    () = stopped.stop.notified() => Ok(()),
                }
            })
        });
        Ok(Serving { state, thread })
    }
}

/// A monitor that is listening.
pub struct Serving {
    state: Arc<State>,
    thread: JoinHandle<io::Result<()>>,
}

impl Serving {
    /// Closes the port.
    pub fn stop(self) -> io::Result<Journal> {
        self.state.stop.notify_one();
        self.thread.join().expect("the monitor panicked")?;
        Ok(std::mem::take(&mut self.state.journal()))
    }
}

struct State {
    monitor: Monitor,
    journal: Mutex<Journal>,
    stop: Notify,
}

impl State {
    fn journal(&self) -> MutexGuard<'_, Journal> {
        self.journal.lock().expect("a handler panicked")
    }

    async fn answer(self: Arc<Self>, call: pulumi_args_grpc::Call) -> Reply {
        let monitor = &self.monitor;
        if call.method() != "Log" {
            self.journal().methods.push(call.method().to_owned());
        }
        match (call.method(), &monitor.features) {
            ("GetDeploymentInfo", Some(features)) => call.unary(async |()| Ok(self.info(features))).await,
            // prost reads a `String` or a `bool` as a message with that one field.
            ("SupportsFeature", _) => call.unary(async |id: String| Ok(monitor.named_features.contains(&&*id))).await,
            ("RegisterResource", _) => call.unary(|request| self.register(request)).await,
            ("RegisterResourceOutputs", _) => self.record(call, |j| &mut j.outputs, |_| ()).await,
            ("Invoke", _) => self.record(call, |j| &mut j.invokes, &monitor.on_invoke).await,
            ("Call", _) => self.record(call, |j| &mut j.calls, &monitor.on_call).await,
            ("Log", _) => self.record(call, |j| &mut j.logs, |_| ()).await,
            ("SignalAndWaitForShutdown", _) if monitor.takes_signal => call.unary(async |()| Ok(())).await,
            _ => call.unimplemented(),
        }
    }

    async fn record<In: pulumi_args_grpc::Message, Out: pulumi_args_grpc::Message>(
        &self,
        call: pulumi_args_grpc::Call,
        list: fn(&mut Journal) -> &mut Vec<In>,
        answer: impl FnOnce(&In) -> Out,
    ) -> Reply {
        call.unary(|request| {
            let reply = answer(&request);
            list(&mut self.journal()).push(request);
            std::future::ready(Ok(reply))
        })
        .await
    }

    fn info(&self, features: &[i32]) -> DeploymentInfo {
        DeploymentInfo {
            project: PROJECT.into(),
            stack: STACK.into(),
            organization: ORGANIZATION.into(),
            dry_run: self.monitor.preview,
            features: features.into(),
        }
    }

    async fn register(&self, request: Register) -> Result<Registered, Status> {
        let created = request.custom && !self.monitor.preview;
        let mut reply = Registered {
            urn: urn(&request.token, &request.name),
            id: if created { format!("{}-id", request.name) } else { String::new() },
            object: request.object.clone(),
            failed: false,
        };
        let outcome = (self.monitor.on_register)(&request, &mut reply);
        self.journal().resources.push(request);
        match outcome {
            Ok(()) => Ok(reply),
            Err(Refusal::Error(message)) => Err(Status::unknown(message)),
            Err(Refusal::Vanish) => {
                self.stop.notify_one();
                std::future::pending().await
            }
        }
    }
}
