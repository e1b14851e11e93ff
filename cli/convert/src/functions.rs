//! PCL's built-in functions.

use crate::Purpose;
use crate::code::{Code, Need, code};
use crate::diagnostic::{Result, Span};
use crate::expressions::Piece;
use crate::operators::as_float;
use crate::program::Converter;
use crate::syntax::{Expr, Kind};
use crate::types::Type;
use crate::value::{Form, Hold, Value};

fn base64(method: &str, argument: Code) -> Code {
    let engine = Code::imported("base64::prelude::BASE64_STANDARD").needing(Need::Crate("base64", "0.23"));
    engine.needing(Need::Import("base64::prelude::Engine".into())).method(method, [argument])
}

fn read_bytes(path: Value) -> Code {
    code![Code::call("std::fs::read", [path.lent()]), "?"]
}

/// The digest by `algorithm`, a type of the crate `home`.
fn digest(home: &'static str, algorithm: &str, bytes: Code) -> Code {
    let function = format!("<{home}::{algorithm} as {home}::Digest>::digest");
    Code::call(function, [bytes]).needing(Need::Crate(home, "0.10"))
}

fn text(code: Code) -> Value {
    Value::plain(code, Type::String)
}

fn path_text(path: Code) -> Value {
    text(path.method("display", []).method("to_string", []))
}

impl<'a> Converter<'a> {
    pub fn call(&mut self, name: &str, arguments: &'a [Expr], span: Span) -> Result<Value> {
        let context = Code::variable("ctx");
        match (name, arguments) {
            ("invoke", [token, rest @ ..]) => self.invoke(token, rest, span),
            ("call", [receiver, method, args]) => self.call_method(receiver, method, args),
            ("resourceExists", [token, id, state @ ..]) if state.len() < 2 => self.exists(token, id, state.first()),
            ("getOutput", [stack, key]) => self.stack_output(stack, key),
            ("stack" | "project" | "organization", []) => {
                Ok(Value::new(context.method(name, []), Type::String, Form::Plain, Hold::Borrowed))
            }
            ("rootDirectory", []) => Ok(path_text(context.method("root_directory", []))),
            ("cwd", []) => self.hoist("cwd", path_text("std::env::current_dir()?".into()), span),
            ("element", [list, index]) => self.index(list, index),
            ("join", [separator, list]) => self.join(separator, list),
            ("split", [separator, whole]) => {
                let operands = [self.input(separator, &Type::String)?, self.input(whole, &Type::String)?];
                Ok(self.lift(operands, |[separator, whole]| {
                    let parts = whole.operand().method("split", [separator.borrowed()]);
                    let parts = parts.method("map", ["str::to_owned".into()]).method("collect::<Vec<_>>", []);
                    Value::plain(parts, Type::List(Box::new(Type::String)))
                }))
            }
            ("min" | "max", [first, rest @ ..]) => rest.iter().try_fold(self.numeric(first)?, |best, next| {
                let operands = [best, self.numeric(next)?];
                let ty = Type::common(operands.iter().map(|operand| &operand.ty));
                Ok(self.lift(operands, |operands| match ty {
                    Type::Integer => Value::plain(Code::call(format!("i64::{name}"), operands.map(|it| it.code)), ty),
                    _ => Value::plain(Code::call(format!("f64::{name}"), operands.map(|it| as_float(it).code)), ty),
                }))
            }),
            ("secret", [inner]) if matches!(self.purpose, Purpose::Import(_)) => {
                self.secret_from_config(inner, &Type::Any, false)
            }
            ("assetArchive", [files]) => self.archive(files),
            ("secret" | "unsecret" | "toJSON" | "length" | "pulumiResourceName" | "pulumiResourceType", [argument]) => {
                let value = self.value(argument)?;
                self.function_of_value(name, value, span)
            }
            (_, [argument]) => self.function_of_text(name, argument, span),
            _ => span.unsupported(format_args!("`{name}` with {} arguments", arguments.len())),
        }
    }

    fn function_of_value(&mut self, name: &str, value: Value, span: Span) -> Result<Value> {
        let ty = value.ty.clone();
        Ok(match name {
            _ if ty == Type::StackReference => return span.unsupported(format_args!("`{name}` of {ty}")),
            "secret" => self.secret(value),
            "unsecret" => Value::output(self.output_of(value).code.method("unsecret", []), ty),
            "toJSON" => Value::output(Code::call("to_json", [value.lent()]), Type::String),
            "length" if matches!(ty.present(), Type::List(_) | Type::Map(_)) => {
                self.lift([value.required()], |[it]| {
                    Value::new(
                        code![it.operand().method("len", []), " as i64"],
                        Type::Integer,
                        Form::Plain,
                        Hold::Operation,
                    )
                })
            }
            "pulumiResourceName" | "pulumiResourceType" if ty.is_resource() && value.is_plain() => {
                let method = if name == "pulumiResourceName" { "name" } else { "token" };
                Value::new(code![value.code, ".urn"].method(method, []), Type::String, Form::Plain, Hold::Borrowed)
            }
            _ => return span.unsupported(format_args!("`{name}` of {ty}")),
        })
    }

    fn function_of_text(&mut self, name: &str, argument: &'a Expr, span: Span) -> Result<Value> {
        let (hint, compute): (_, fn(Value) -> Code) = match name {
            "stringAsset" => return self.asset("Asset::text", argument),
            "remoteAsset" => return self.asset("Asset::remote", argument),
            "remoteArchive" => return self.asset("Archive::remote", argument),
            "fileAsset" => return self.asset("Asset::file", argument),
            "fileArchive" => return self.asset("Archive::file", argument),
            "toBase64" => (None, |plain| base64("encode", plain.lent())),
            "sha1" => {
                (None, |plain| Code::call("format!", [Code::string("{:x}"), digest("sha1", "Sha1", plain.lent())]))
            }
            "fromBase64" => (Some("decoded"), |encoded| {
                code![Code::call("String::from_utf8", [code![base64("decode", encoded.lent()), "?"]]), "?"]
            }),
            "readFile" => (Some("contents"), |path| code![Code::call("std::fs::read_to_string", [path.lent()]), "?"]),
            "filebase64" => (Some("encoded"), |path| base64("encode", read_bytes(path))),
            "filebase64sha256" => (Some("digest"), |path| base64("encode", digest("sha2", "Sha256", read_bytes(path)))),
            _ => return span.unsupported(format_args!("the function `{name}`")),
        };
        let argument = self.input(argument, &Type::String)?;
        match hint {
            Some(hint) => self.try_lift(hint, [argument], span, |[argument]| text(compute(argument))),
            None => Ok(self.lift([argument], |[argument]| text(compute(argument)))),
        }
    }

    fn join(&mut self, separator: &'a Expr, list: &'a Expr) -> Result<Value> {
        if let (Kind::Text(separator), Kind::List(items)) = (&separator.kind, &self.see_through(list)?.kind) {
            return self.template(items.iter().flat_map(|item| [Piece::Text(separator), Piece::Hole(item)]).skip(1));
        }
        let texts = Type::List(Box::new(Type::String));
        let operands =
            [self.input(separator, &Type::String)?, Value { ty: texts.clone(), ..self.input(list, &texts)? }];
        Ok(self.lift(operands, |[separator, list]| text(list.operand().method("join", [separator.borrowed()]))))
    }

    fn asset(&mut self, constructor: &str, source: &'a Expr) -> Result<Value> {
        let ty = if constructor.starts_with("Asset") { Type::Asset } else { Type::Archive };
        let source = self.input(source, &Type::String)?;
        let construct = |[source]: [Value; 1]| Value::plain(Code::call(constructor, [source.lent()]), ty);
        // Only a path has to be known first.
        Ok(if constructor.ends_with("file") { self.lift([source], construct) } else { construct([source]) })
    }

    fn archive(&mut self, files: &'a Expr) -> Result<Value> {
        let entries = self.entries(files)?;
        let files = self.each(entries, |this, entry| {
            let file = this.within(&entry.key, |this| this.known(&entry.value, &Type::Asset))?;
            let file = if file.ty == Type::Archive { file.owned().method("into", []) } else { file.owned() };
            Ok(Code::list("(", vec![Code::string(&entry.key), file], ")"))
        })?;
        let constructor = if files.is_empty() { "Archive::of::<&str>" } else { "Archive::of" };
        Ok(Value::plain(Code::call(constructor, [Code::list("[", files, "]")]), Type::Archive))
    }
}
