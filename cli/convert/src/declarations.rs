//! The top level of a program: variables, resources, components and outputs.

use pulumi_args_codegen::model::Role;
use pulumi_args_codegen::type_name;

use crate::Purpose;
use crate::code::{Code, Need, code};
use crate::diagnostic::Result;
use crate::program::Converter;
use crate::syntax::{Block, Declaration, Entry, Expr, Kind, LOGICAL_NAME, find};
use crate::types::{Declared, Type};
use crate::value::{Hold, Value};

const STACK_REFERENCE: &str = "pulumi:pulumi:StackReference";

/// The attributes that are inputs.
fn properties<'a>(block: &'a Block, except: &[&str]) -> Vec<&'a Entry> {
    block.attributes.iter().filter(|entry| entry.key != LOGICAL_NAME && !except.contains(&&*entry.key)).collect()
}

fn options(block: &Block) -> Result<&[Entry]> {
    match &block.blocks[..] {
        [] => Ok(&[]),
        [options] if options.kind == "options" && options.blocks.is_empty() => Ok(&options.attributes),
        [.., last] => last.span.unsupported(format_args!("this `{}` block", last.kind)),
    }
}

/// The provider version that these options pin.
pub fn pinned_version(options: &[Entry]) -> Option<&str> {
    find(options, "version")?.text().ok()
}

impl<'a> Converter<'a> {
    /// Adds the statements of a declaration, and gives its value if it has one.
    pub fn declare(&mut self, declaration: &'a Declaration, variable: &str) -> Result<Option<Value>> {
        let block = match declaration {
            Declaration::Local(entry) => return self.local(&entry.value, variable).map(Some),
            Declaration::Block(block) => block,
        };
        let value = match block.kind.as_str() {
            "package" => return Ok(None),
            "output" => return self.output(block).map(|()| None),
            "pulumi" => return self.settings(block).map(|()| None),
            "config" => self.config(block)?,
            "resource" if block.label(1)? == STACK_REFERENCE => self.stack_reference(block)?,
            "resource" => self.resource(block)?,
            "read" => self.read(block)?,
            "component" if block.labels.len() == 1 => self.component(block)?,
            "component" => return block.span.unsupported("a component with a source folder"),
            other => return block.span.unsupported(format_args!("a `{other}` block")),
        };
        Ok(Some(self.bind(variable, value, block.kind != "config")))
    }

    fn local(&mut self, expr: &'a Expr, variable: &str) -> Result<Value> {
        let first_new_statement = self.statements.len();
        let value = self.value(expr)?;
        // Another name for a variable or a field needs no copy of it.
        if value.hold == Hold::Place && matches!(expr.kind, Kind::Variable(_) | Kind::Index(..)) {
            return Ok(value);
        }
        Ok(self.name_as(variable, value, first_new_statement))
    }

    fn output(&mut self, block: &'a Block) -> Result<()> {
        block.allow_only(&["value", "description"])?;
        let value = self.input(block.require("value")?, &Type::Any)?;
        self.perform(Code::variable("ctx").method("export", [Code::string(block.logical_name()?), value.lent()]));
        Ok(())
    }

    fn settings(&mut self, block: &'a Block) -> Result<()> {
        block.allow_only(&["requiredVersionRange"])?;
        if let Some(range) = find(&block.attributes, "requiredVersionRange") {
            let range = self.known(range, &Type::String)?.borrowed();
            self.perform(code![Code::variable("ctx").method("require_pulumi_version", [range]), ".await?"]);
        }
        Ok(())
    }

    fn resource(&mut self, block: &'a Block) -> Result<Value> {
        let (name, options) = (block.logical_name()?, options(block)?);
        let mut resource = self.packages.find(block.label(1)?, Role::Resource, pinned_version(options), block.span)?;
        let feature = self.cloud_feature(&resource);
        resource.in_cloud = feature.is_some();
        let function = code![self.packages.name(&resource), "::new"].needing(feature.map(Need::CloudFeature));
        self.trail.push(block.label(0)?.to_owned());
        let args =
            self.builder_closure("a", &resource.inputs(), &properties(block, &[]), Some(&resource), block.span)?;
        let call = Code::call(function, [self.scope(options)?, Code::string(name), args]);
        Ok(Value::plain(call, Type::Declared(resource)))
    }

    fn cloud_feature(&self, resource: &Declared) -> Option<String> {
        let Purpose::Import(feature_of) = self.purpose else { return None };
        let module = resource.package.module_of(resource.id).path.first().map_or("provider", String::as_str);
        feature_of(resource.package.schema(), &resource.token, module)
    }

    fn read(&mut self, block: &'a Block) -> Result<Value> {
        let (name, options) = (Code::string(block.logical_name()?), options(block)?);
        let resource = self.packages.find(block.label(1)?, Role::Resource, pinned_version(options), block.span)?;
        let id = self.input(block.require("id")?, &Type::String)?.lent();
        let state = properties(block, &["id"]);
        let state = if state.is_empty() { None } else { Some(self.map_literal(&state, &Type::Any)?.code) };
        let function = code![self.packages.name(&resource), if state.is_some() { "::read_with" } else { "::read" }];
        let arguments: Vec<_> = [self.scope(options)?, name, id].into_iter().chain(state).collect();
        Ok(Value::plain(Code::call(function, arguments), Type::Declared(resource)))
    }

    fn stack_reference(&mut self, block: &'a Block) -> Result<Value> {
        block.allow_only(&["name", "options"])?;
        let name = block.logical_name()?;
        let stack = find(&block.attributes, "name").filter(|stack| stack.text().ok() != Some(name));
        let stack = stack.map(|stack| self.input(stack, &Type::String)).transpose()?.map(Value::lent);
        let function = if stack.is_some() { "StackReference::named" } else { "StackReference::new" };
        let arguments: Vec<_> = [self.scope(options(block)?)?, Code::string(name)].into_iter().chain(stack).collect();
        Ok(Value::plain(Code::call(function, arguments), Type::StackReference))
    }

    /// A component that is only a parent, as an import declares them.
    fn component(&mut self, block: &'a Block) -> Result<Value> {
        if let Some(input) = properties(block, &["token"]).first() {
            return input.span.unsupported("a component with inputs");
        }
        let token = block.require("token")?.text()?;
        let name = self.packages.claim(type_name(token.rsplit(':').next().unwrap_or(token)), token);
        let declaration = format!(
            "#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = {token:?}, args = NoArgs, component)]
struct {name} {{
    urn: Urn,
}}

impl Component for {name} {{
    fn construct(ctx: &Context, _name: &str, _args: NoArgs) -> pulumi_args::Result<Self> {{
        Ok(Self {{ urn: ctx.urn() }})
    }}
}}

"
        );
        self.components.insert(name.clone(), declaration);
        let arguments = [self.scope(options(block)?)?, Code::string(block.logical_name()?), "|a| a".into()];
        Ok(Value::plain(Code::call(format!("{name}::new"), arguments), Type::OtherResource))
    }
}
