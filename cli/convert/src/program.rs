//! The state of a conversion. Declarations are converted when first named, which puts them in the order Rust needs.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use pulumi_args_codegen::field_name;

use crate::code::{Code, code};
use crate::diagnostic::{Diagnostic, Problem, Result, Sources, Span};
use crate::packages::Packages;
use crate::syntax::{Declaration, Expr, Kind};
use crate::types::Type;
use crate::value::{Form, Hold, Value};
use crate::{Loader, Purpose};

/// The variables that conversion itself declares, and the crates that a variable should not hide.
const RESERVED: [&str; 6] = ["ctx", "config", "options", "args", "main", "std"];

pub struct Converter<'a> {
    pub purpose: Purpose<'a>,
    pub packages: Packages<'a>,
    pub statements: Vec<Statement>,
    pub diagnostics: Vec<Diagnostic>,
    /// The declarations of local components, by Rust name.
    pub components: BTreeMap<String, String>,
    /// Variables that an import names and does not declare.
    pub expected: BTreeSet<String>,
    /// The config keys that stand for an import's secrets, and the properties that they are for.
    pub secrets: BTreeMap<String, String>,
    /// The name of the resource being converted, then the keys down to the property.
    pub trail: Vec<String>,
    /// Whether the expression being converted is evaluated only sometimes.
    pub in_branch: bool,
    declarations: &'a [Declaration],
    sources: &'a Sources<'a>,
    indexes: HashMap<&'a str, usize>,
    progress: Vec<Progress>,
    variables: Vec<String>,
    taken: HashSet<String>,
    next_suffix: HashMap<String, usize>,
}

#[derive(Clone)]
enum Progress {
    Waiting,
    Started,
    Done(Option<Box<Value>>),
    Failed,
}

pub struct Statement {
    pub variable: Option<String>,
    pub code: Code,
    /// Whether it stays when nothing reads its variable.
    pub has_effect: bool,
}

/// The name that other declarations know this one by.
fn name_of(declaration: &Declaration) -> Option<&str> {
    match declaration {
        Declaration::Local(entry) => Some(&entry.key),
        Declaration::Block(block) => match block.kind.as_str() {
            "config" | "resource" | "read" | "component" => block.labels.first().map(String::as_str),
            "hook" => block.labels.last().map(String::as_str),
            _ => None,
        },
    }
}

fn span_of(declaration: &Declaration) -> Span {
    match declaration {
        Declaration::Local(entry) => entry.span,
        Declaration::Block(block) => block.span,
    }
}

impl<'a> Converter<'a> {
    pub fn new(
        declarations: &'a [Declaration],
        sources: &'a Sources<'a>,
        purpose: Purpose<'a>,
        loader: &'a Loader<'a>,
    ) -> Self {
        let config = Code::variable("ctx").method("config", []);
        Self {
            purpose,
            packages: Packages::new(loader),
            statements: vec![Statement { variable: Some("config".into()), code: config, has_effect: false }],
            diagnostics: Vec::new(),
            components: BTreeMap::new(),
            expected: BTreeSet::new(),
            secrets: BTreeMap::new(),
            trail: Vec::new(),
            in_branch: false,
            declarations,
            sources,
            indexes: HashMap::new(),
            progress: vec![Progress::Waiting; declarations.len()],
            variables: Vec::new(),
            taken: RESERVED.map(str::to_owned).into(),
            next_suffix: HashMap::new(),
        }
    }

    pub fn convert_all(&mut self) {
        for (index, declaration) in self.declarations.iter().enumerate() {
            let variable = name_of(declaration).map(|name| self.new_variable(name));
            self.variables.push(variable.unwrap_or_default());
            if let Some(name) = name_of(declaration)
                && self.indexes.insert(name, index).is_some()
            {
                self.report(span_of(declaration).problem(format!("`{name}` is declared twice")), None);
            }
            if let Declaration::Block(block) = declaration
                && block.kind == "package"
                && let Err(problem) = self.packages.describe(block)
            {
                self.report(problem, None);
            }
        }
        // Config comes first and outputs last, as people write them.
        let rank = |index: &usize| match &self.declarations[*index] {
            Declaration::Block(block) if ["pulumi", "config"].contains(&&*block.kind) => 0,
            Declaration::Block(block) if block.kind == "output" => 2,
            _ => 1,
        };
        let mut order: Vec<_> = (0..self.declarations.len()).collect();
        order.sort_by_key(rank);
        order.into_iter().for_each(|index| self.convert_once(index));
    }

    fn convert_once(&mut self, index: usize) {
        if !matches!(self.progress[index], Progress::Waiting) {
            return;
        }
        self.progress[index] = Progress::Started;
        let outer = (std::mem::take(&mut self.trail), std::mem::take(&mut self.in_branch));
        let declaration = &self.declarations[index];
        self.progress[index] = match self.declare(declaration, &self.variables[index].clone()) {
            Ok(value) => Progress::Done(value.map(Box::new)),
            Err(problem) => {
                self.report(problem, Some(declaration));
                Progress::Failed
            }
        };
        (self.trail, self.in_branch) = outer;
    }

    /// Records a problem, and leaves a mark in the program that keeps it from being deployed without that part.
    pub fn report(&mut self, problem: Problem, within: Option<&Declaration>) {
        let subject = within.map_or(String::new(), |declaration| match declaration {
            Declaration::Local(entry) => format!("variable `{}`: ", entry.key),
            Declaration::Block(block) => format!("{} `{}`: ", block.kind, block.logical_name().unwrap_or_default()),
        });
        let message = match problem {
            Problem::Elsewhere => format!("{subject}left out, because it uses something that was not converted"),
            Problem::At(span, message) => {
                let diagnostic = self.sources.diagnostic(span, format!("{subject}{message}"));
                self.diagnostics.push(diagnostic.clone());
                diagnostic.to_string()
            }
        };
        self.perform(Code::call("compile_error!", [Code::string(&message)]));
    }

    pub fn is_declared(&self, name: &str) -> bool {
        self.indexes.contains_key(name)
    }

    pub fn variable(&mut self, name: &str, span: Span) -> Result<Value> {
        let Some(&index) = self.indexes.get(name) else { return span.refuse(format!("`{name}` is not declared")) };
        self.convert_once(index);
        match &self.progress[index] {
            Progress::Done(Some(value)) => Ok(Value::clone(value)),
            Progress::Started => span.refuse(format!("`{name}` depends on itself")),
            _ => Err(Problem::Elsewhere),
        }
    }

    /// The list or object literal that `expr` stands for, through any variables and constant keys, or else `expr`.
    ///
    /// Such a literal has no type until it is used, so it can be written out again where the type differs.
    pub fn see_through(&mut self, expr: &'a Expr) -> Result<&'a Expr> {
        match &expr.kind {
            Kind::Variable(name) => match self.indexes.get(name.as_str()).map(|&index| &self.declarations[index]) {
                Some(Declaration::Local(entry)) => {
                    // This refuses a cycle.
                    self.variable(name, expr.span)?;
                    let inner = self.see_through(&entry.value)?;
                    Ok(if matches!(inner.kind, Kind::List(_) | Kind::Object(_) | Kind::Null) { inner } else { expr })
                }
                _ => Ok(expr),
            },
            Kind::Index(base, key) => match self.pick(base, key)? {
                Some(picked) => self.see_through(picked),
                None => Ok(expr),
            },
            _ => Ok(expr),
        }
    }

    /// The part of a literal that a constant key names.
    pub fn pick(&mut self, base: &'a Expr, key: &Expr) -> Result<Option<&'a Expr>> {
        let picked = match (&self.see_through(base)?.kind, &key.kind) {
            (Kind::Object(entries), Kind::Text(key)) => crate::syntax::find(entries, key),
            (Kind::List(items), Kind::Number(index)) => items.get(*index as usize).filter(|_| *index >= 0.0),
            _ => return Ok(None),
        };
        picked.map(Some).ok_or_else(|| key.span.problem("there is no such element"))
    }

    pub fn new_variable(&mut self, hint: &str) -> String {
        let stem = field_name(hint);
        // A raw name could not stand inside a format string.
        let stem = stem.strip_prefix("r#").map_or(stem.clone(), |keyword| format!("{keyword}_"));
        let mut name = stem.clone();
        while !self.taken.insert(name.clone()) {
            let suffix = self.next_suffix.entry(stem.clone()).or_insert(1);
            *suffix += 1;
            name = format!("{}_{suffix}", stem.trim_end_matches('_'));
        }
        name
    }

    /// A parameter for a builder's closure that hides no variable.
    pub fn builder_name(&self, hint: &str) -> String {
        let initial = &hint.trim_start_matches("r#")[..1];
        if self.taken.contains(initial) { "args" } else { initial }.to_owned()
    }

    pub fn perform(&mut self, code: Code) {
        self.statements.push(Statement { variable: None, code, has_effect: true });
    }

    /// Adds `let variable = value`, and gives the variable.
    pub fn bind(&mut self, variable: &str, value: Value, has_effect: bool) -> Value {
        let is_borrowed = value.is_str() || value.hold == Hold::Borrowed;
        let (ty, form) = (value.ty.clone(), value.form);
        let (code, hold) = if is_borrowed { (value.code, Hold::Borrowed) } else { (value.owned(), Hold::Place) };
        self.statements.push(Statement { variable: Some(variable.to_owned()), code, has_effect });
        Value::new(Code::variable(variable), ty, form, hold)
    }

    /// Evaluates `value` in a statement before the current one, where `?` works as it does not in a builder's closure.
    pub fn hoist(&mut self, hint: &str, value: Value, span: Span) -> Result<Value> {
        if self.in_branch {
            return span.unsupported("inside a conditional, this");
        }
        let variable = self.new_variable(hint);
        Ok(self.bind(&variable, value, true))
    }

    /// Gives `value` the name `variable`. If it has only just been hoisted, that statement takes the name.
    pub fn name_as(&mut self, variable: &str, value: Value, first_new_statement: usize) -> Value {
        if let Some(last) = self.statements[first_new_statement..].last_mut()
            && let Some(hoisted) = last.variable.as_ref().filter(|name| **name == value.code.flat())
            && !self.variables.contains(hoisted)
        {
            last.variable = Some(variable.to_owned());
            return Value { code: Code::variable(variable), ..value };
        }
        self.bind(variable, value, false)
    }

    /// `value` as an `Output`.
    pub fn output_of(&mut self, value: Value) -> Value {
        let ty = value.ty.clone();
        match value.form {
            Form::Output => value,
            Form::Plain if value.hold == Hold::Literal && ty == Type::Integer => {
                Value::output(Code::call("Output::<i64>::new", [value.code]), ty)
            }
            Form::Plain => Value::output(Code::call("Output::new", [value.lent()]), ty),
            Form::Loose => {
                let function = code![self.packages.turbofish("Output", &ty), "::from_input"];
                Value::output(Code::call(function, [value.lent()]), ty)
            }
        }
    }
}
