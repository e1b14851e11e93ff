//! The provider's operations.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use pulumi_args_grpc::{Call, Reply, Status};
use serde_json::Value;

use crate::journal::{Entry, Journal};
use crate::messages::{
    CheckRequest, Checked, ConfigureResponse, CreateRequest, DeleteRequest, Found, InvokeRequest, ReadRequest, Text,
    UpdateRequest, UpdateResponse,
};
use crate::outputs::Inventor;
use crate::schema::{Resource, Schema};
use crate::validate::Validator;
use crate::wire::{Object, decode, encode};
use crate::{Knobs, component};

pub struct Provider {
    pub schema: Schema,
    pub journal: Journal,
    pub knobs: Knobs,
}

impl Provider {
    pub async fn answer(self: Arc<Self>, call: Call) -> Reply {
        match call.method() {
            "GetPluginInfo" => call.unary(async |()| Ok(Text { text: self.schema.version.clone() })).await,
            "GetSchema" => call.unary(async |()| Ok(Text { text: self.schema.text.clone() })).await,
            "Configure" => {
                let features =
                    ConfigureResponse { accept_secrets: true, supports_preview: true, accept_resources: true };
                call.unary(async |()| Ok(features)).await
            }
            // An empty diff leaves the comparison of inputs to the engine.
            "Diff" | "Cancel" => call.unary(async |()| Ok(())).await,
            "Check" => call.unary(|request| self.check(request)).await,
            "Create" => call.unary(|request| self.create(request)).await,
            "Read" => call.unary(|request| self.read(request)).await,
            "Update" => call.unary(|request| self.update(request)).await,
            "Delete" => call.unary(|request| self.delete(request)).await,
            "Invoke" => call.unary(|request| self.invoke(request)).await,
            "Construct" => call.unary(|request| component::construct(&self, request)).await,
            _ => call.unimplemented(),
        }
    }

    pub fn resource(&self, token: &str) -> Result<&Resource, Status> {
        self.schema
            .resources
            .get(token)
            .ok_or_else(|| Status::invalid_argument(format!("unknown resource type {token}")))
    }

    async fn check(&self, request: CheckRequest) -> Result<Checked, Status> {
        let (resource, inputs) = (self.resource(&request.token)?, decode(request.news));
        let mut validator = Validator::new(&self.schema);
        validator.object(&resource.input_properties, &resource.required_inputs, &inputs, "");
        Ok(Checked { properties: encode(inputs), failures: validator.failures })
    }

    async fn create(&self, request: CreateRequest) -> Result<Found, Status> {
        let CreateRequest { inputs, timeout, preview, name, token } = request;
        let (inputs, mut id) = (decode(inputs), String::new());
        if !preview {
            let now = SystemTime::UNIX_EPOCH.elapsed().map_err(|error| Status::internal(error.to_string()))?;
            id = format!("{name}-{}", now.as_micros());
            self.record("Create", &name, &id, &inputs, timeout)?;
            self.misbehave(&name).await?;
        }
        Ok(Found { id, outputs: Some(encode(self.outputs(&token, &name, &inputs, preview)?)), inputs: None })
    }

    async fn update(&self, request: UpdateRequest) -> Result<UpdateResponse, Status> {
        let UpdateRequest { id, inputs, timeout, preview, name, token } = request;
        let inputs = decode(inputs);
        if !preview {
            self.record("Update", &name, &id, &inputs, timeout)?;
            self.misbehave(&name).await?;
        }
        Ok(UpdateResponse { outputs: encode(self.outputs(&token, &name, &inputs, preview)?) })
    }

    async fn delete(&self, request: DeleteRequest) -> Result<(), Status> {
        let DeleteRequest { id, timeout, name } = request;
        self.record("Delete", &name, &id, &Object::new(), timeout)?;
        let is_attempt = |entry: &&Entry| entry.method == "Delete" && entry.id == id;
        match self.knobs.failed_deletes.get(&name) {
            Some(&failures) if self.journal.entries()?.iter().filter(is_attempt).count() <= failures => {
                Err(Status::unknown(format!("{name} is still in use")))
            }
            _ => Ok(()),
        }
    }

    /// An empty reply means that the resource does not exist.
    async fn read(&self, request: ReadRequest) -> Result<Found, Status> {
        let ReadRequest { id, name, token } = request;
        self.record("Read", &name, &id, &Object::new(), 0.0)?;
        let latest = self.journal.entries()?.into_iter().rfind(|entry| entry.id == id && entry.method != "Read");
        let (name, inputs) = match latest {
            Some(entry) if entry.method == "Delete" => (name, None),
            Some(entry) => (entry.subject, Some(entry.inputs)),
            None => (name, self.knobs.existing.get(&id).cloned()),
        };
        let Some(Value::Object(inputs)) = inputs else { return Ok(Found::default()) };
        let outputs = Some(encode(self.outputs(&token, &name, &inputs, false)?));
        Ok(Found { id, outputs, inputs: Some(encode(inputs)) })
    }

    async fn invoke(&self, request: InvokeRequest) -> Result<Checked, Status> {
        let (token, args) = (request.token, decode(request.args));
        let function = self.schema.functions.get(&token);
        let function = function.ok_or_else(|| Status::invalid_argument(format!("unknown function {token}")))?;
        self.record("Invoke", &token, "", &args, 0.0)?;
        let mut validator = Validator::new(&self.schema);
        validator.object(function.inputs.fields(), &function.inputs.required, &args, "");
        if !validator.failures.is_empty() {
            return Ok(Checked { failures: validator.failures, ..Checked::default() });
        }
        self.misbehave(&token).await?;
        let name = token.rsplit(':').next().unwrap_or_default();
        let results = Inventor::new(&self.schema, name).object(function.outputs.fields(), &args, |_| true);
        Ok(Checked { properties: encode(self.overridden(&token, results)), failures: Vec::new() })
    }

    /// A preview knows only what the program gave. An optional input that was left out stays out, unless it is text.
    fn outputs(&self, token: &str, name: &str, inputs: &Object, preview: bool) -> Result<Object, Status> {
        let resource = self.resource(token)?;
        let is_computed = |key: &String| {
            resource.required.contains(key)
                || resource.input_properties.get(key).is_none_or(|input| input.kind == "string")
        };
        let outputs =
            Inventor::new(&self.schema, name).object(&resource.properties, inputs, |key| !preview && is_computed(key));
        Ok(self.overridden(name, outputs))
    }

    fn overridden(&self, subject: &str, mut outputs: Object) -> Object {
        outputs.extend(self.knobs.outputs.get(subject).cloned().unwrap_or_default());
        outputs.retain(|_, value| !value.is_null());
        outputs
    }

    async fn misbehave(&self, subject: &str) -> Result<(), Status> {
        if let Some(milliseconds) = self.knobs.delay.get(subject) {
            tokio::time::sleep(Duration::from_millis(*milliseconds)).await;
        }
        if self.knobs.fail.iter().any(|failing| failing == subject) {
            return Err(Status::unknown(format!("the cloud refused {subject}")));
        }
        Ok(())
    }

    fn record(&self, method: &str, subject: &str, id: &str, inputs: &Object, timeout: f64) -> Result<(), Status> {
        let (method, subject, id) = (method.to_owned(), subject.to_owned(), id.to_owned());
        Ok(self.journal.record(&Entry { method, subject, id, inputs: inputs.clone().into(), timeout })?)
    }
}
