//! An engine inside the program, for `cargo run` and for tests. It reads the same bytes as the real one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::Engine;
use super::grpc::Status;
use crate::program::state::Run;
use crate::resource::urn::STACK_TOKEN;
use crate::testing::mock::{Mocked, Mocks};
use crate::testing::plan::{LogLine, Plan, PlannedCall, PlannedResource};
use crate::value::node::{Node, Why};
use crate::value::text::Text;
use crate::wire::encode::{self, Dependencies};
use crate::wire::messages::*;
use crate::wire::protobuf::{Encoded, Message};
use crate::wire::{UNKNOWN, decode};
use crate::{Level, Value, lock};

#[derive(Default)]
pub(crate) struct Offline {
    mocks: Mocks,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    plan: Plan,
    by_urn: HashMap<String, Known>,
    resource_transforms: Vec<Callback>,
    function_transforms: Vec<Callback>,
}

struct Known {
    /// Its place in the plan. The stack has none.
    index: Option<usize>,
    /// The types of its ancestors and itself, as a URN has them.
    types: String,
    /// Its own and its ancestors', nearest first.
    transforms: Vec<Callback>,
}

type Answer = Result<Vec<u8>, Status>;

impl Run {
    /// What the offline engine saw.
    pub(crate) fn take_plan(&self) -> Plan {
        let Engine::Offline(offline) = &self.engine else { unreachable!("only an offline run has a plan") };
        let plan = std::mem::take(&mut lock(&offline.seen).plan);
        Plan {
            stack: self.deployment.stack.clone(),
            project: self.deployment.project.clone(),
            skipped_callbacks: self.skipped_callbacks(),
            ..plan
        }
    }
}

fn decoded(run: &Arc<Run>, object: Option<&Encoded>) -> Node {
    decode::object(object.map_or(&[], |object| &object.0), run, Why::NotComputed)
}

fn encoded(object: &Node) -> Result<Encoded, Status> {
    encode::object(&object.substituted(), Dependencies::Beside)
        .map_err(|why| Status::error(format!("in its mock, {why}")))
}

impl Offline {
    pub fn with(mocks: Mocks) -> Self {
        Self { mocks, seen: Mutex::default() }
    }

    pub async fn answer(&self, run: &Arc<Run>, method: &str, request: &[u8]) -> Answer {
        match method {
            method::REGISTER => return self.register(run, Register::decode(request)?).await,
            method::INVOKE => return self.invoke(run, Invoke::decode(request)?).await,
            method::READ => return self.read(run, Read::decode(request)?),
            method::EXISTS => return self.exists(run, &Exists::decode(request)?),
            method::CALL => {
                let call = Call::decode(request)?;
                let result = self.function(run, &call.token, decoded(run, call.args.as_ref()))?.unwrap_or_default();
                return Ok(Called { result, ..Called::default() }.encoded());
            }
            method::REGISTER_PACKAGE => return Ok(OneText { text: RegisterPackage::decode(request)?.name }.encoded()),
            method::REGISTER_OUTPUTS => self.record_outputs(run, &RegisterOutputs::decode(request)?),
            method::TRANSFORM_RESOURCES => lock(&self.seen).resource_transforms.push(Callback::decode(request)?),
            method::TRANSFORM_FUNCTIONS => lock(&self.seen).function_transforms.push(Callback::decode(request)?),
            method::LOG => {
                let Log { severity, message, urn } = Log::decode(request)?;
                let line = LogLine {
                    level: Level::ALL[severity as usize],
                    message: message.to_string(),
                    urn: urn.to_string(),
                };
                lock(&self.seen).plan.logs.push(line);
            }
            // Hooks, the CLI's version and the signal to finish mean nothing where nothing is deployed.
            _ => {}
        }
        Ok(Vec::new())
    }

    async fn register(&self, run: &Arc<Run>, mut request: Register) -> Answer {
        let for_the_stack = {
            let seen = lock(&self.seen);
            let inherited = seen.by_urn.get(request.parent.as_str()).map(|parent| parent.transforms.clone());
            request.transforms.extend(inherited.unwrap_or_default());
            seen.resource_transforms.clone()
        };
        for transform in [request.transforms.clone(), for_the_stack].concat() {
            let (token, name, parent) = (request.token.clone(), request.name.clone(), request.parent.clone());
            let inputs = request.inputs.take().unwrap_or_default();
            let call =
                TransformRequest { token, name, parent, custom: request.custom, inputs, options: Encoded::default() };
            let reply = transformed(run, &transform, call.encoded()).await?;
            request.inputs = reply.inputs;
            TransformOptions::decode(&reply.options.unwrap_or_default().0)?.add_to(&mut request);
        }
        let inputs = decoded(run, request.inputs.as_ref());
        let mut outputs = Node::map(Vec::new());
        let mut id = request.import_id.clone();
        if request.custom || request.remote {
            let mocked = self.mocks.answer(&request.token, &request.name, &id, &inputs)?.unwrap_or_default();
            let echoed = if run.deployment.preview { &[][..] } else { inputs.entries() };
            outputs = Node::map([echoed, &mocked.outputs].concat());
            id = match mocked.id {
                Some(id) => id,
                None if id.is_empty() && request.custom && !run.deployment.preview => {
                    format!("{}-id", request.name).into()
                }
                None => id,
            };
        }
        let body = encoded(&outputs)?;
        let urn = self.record(run, request, &id, inputs, outputs, false)?;
        Ok(Registered { urn, id, outputs: body, ..Registered::default() }.encoded())
    }

    fn read(&self, run: &Arc<Run>, request: Read) -> Answer {
        let state = decoded(run, request.state.as_ref());
        let known = request.id.as_str() != UNKNOWN;
        let mocked = if known { self.mocks.answer(&request.token, &request.name, &request.id, &state)? } else { None };
        if mocked.is_none() && !run.deployment.preview {
            return Err(no_mock());
        }
        let (unknown, Mocked { id, outputs }) = (mocked.is_none(), mocked.unwrap_or_default());
        let (id, outputs) =
            (if unknown { Text::default() } else { id.unwrap_or(request.id.clone()) }, Node::map(outputs));
        let Read { token, name, parent, dependencies, provider, version, secret_outputs, .. } = request;
        let as_registered = Register {
            token,
            name,
            parent,
            dependencies,
            provider,
            version,
            secret_outputs,
            custom: true,
            ..Register::default()
        };
        let body = encoded(&outputs)?;
        let urn = self.record(run, as_registered, &request.id, state, outputs, true)?;
        Ok(WasRead { urn, id, outputs: body, unknown, failed: false }.encoded())
    }

    fn exists(&self, run: &Run, request: &Exists) -> Answer {
        let exists = self.mocks.exists(&request.token, &request.id);
        Ok(Existence { exists, unknown: !exists && run.deployment.preview }.encoded())
    }

    async fn invoke(&self, run: &Arc<Run>, mut request: Invoke) -> Answer {
        if request.token.as_str() == "pulumi:pulumi:getResource" {
            let (args, seen) = (decoded(run, request.args.as_ref()), lock(&self.seen));
            let index = args.get("urn").as_str().and_then(|urn| seen.by_urn.get(urn)?.index);
            let state = index.map_or(Node::Null, |index| seen.plan.resources[index].outputs.0.clone());
            let result = encoded(&Node::map(vec![(Text::Static("state"), state)]))?;
            return Ok(Invoked { result, ..Invoked::default() }.encoded());
        }
        let transforms = lock(&self.seen).function_transforms.clone();
        for transform in transforms {
            let args = request.args.take().unwrap_or_default();
            let call = TransformInvokeRequest { token: request.token.clone(), args, options: Encoded::default() };
            request.args = transformed(run, &transform, call.encoded()).await?.inputs;
        }
        let result = self.function(run, &request.token, decoded(run, request.args.as_ref()))?;
        Ok(Invoked { unknown: result.is_none(), result: result.unwrap_or_default(), rejected: Vec::new() }.encoded())
    }

    /// The result of a function or method, or `None` if it is unknown.
    fn function(&self, run: &Run, token: &str, args: Node) -> Result<Option<Encoded>, Status> {
        lock(&self.seen).plan.calls.push(PlannedCall { token: token.to_owned(), args: Value(args.clone()) });
        match self.mocks.answer(token, "", "", &args)? {
            Some(mocked) => encoded(&Node::map(mocked.outputs)).map(Some),
            None if run.deployment.preview => Ok(None),
            None => Err(no_mock()),
        }
    }

    fn record(
        &self,
        run: &Arc<Run>,
        request: Register,
        id: &str,
        inputs: Node,
        outputs: Node,
        read: bool,
    ) -> Result<Text, Status> {
        let seen = &mut *lock(&self.seen);
        let parent = seen.by_urn.get(request.parent.as_str()).and_then(|parent| Some((parent.index?, &parent.types)));
        let types = parent.map_or_else(|| request.token.to_string(), |(_, types)| format!("{types}${}", request.token));
        let urn = format!("urn:pulumi:{}::{}::{types}::{}", run.deployment.stack, run.deployment.project, request.name);
        if seen.by_urn.contains_key(&urn) {
            return Err(Status::error(format!(
                "another resource has the same URN, {urn}; give one of them another name"
            )));
        }
        let (transforms, mut index) = (request.transforms.clone(), None);
        if request.token.as_str() != STACK_TOKEN {
            let parent = parent.map(|(index, _)| &seen.plan.resources[index]);
            let resource = PlannedResource::of(run, request, &urn, id, parent, (inputs, outputs), read);
            index = Some(seen.plan.resources.len());
            seen.plan.resources.push(resource);
        }
        seen.by_urn.insert(urn.clone(), Known { index, types, transforms });
        Ok(urn.into())
    }

    fn record_outputs(&self, run: &Arc<Run>, request: &RegisterOutputs) {
        let (outputs, seen) = (Value(decoded(run, request.outputs.as_ref())), &mut *lock(&self.seen));
        match seen.by_urn.get(request.urn.as_str()).and_then(|known| known.index) {
            Some(index) => seen.plan.resources[index].outputs = outputs,
            None => seen.plan.exports = outputs,
        }
    }
}

async fn transformed(run: &Arc<Run>, transform: &Callback, request: Vec<u8>) -> Result<Transformed, Status> {
    Ok(Transformed::decode(&run.run_callback(&transform.token, request).await.map_err(Status::error)?)?)
}

fn no_mock() -> Status {
    Status::error("the test has no mock for it, and only a preview can leave it unknown")
}
