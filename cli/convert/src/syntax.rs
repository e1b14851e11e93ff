//! The parser's tree, reduced to what conversion looks at.

use hcl_edit::expr::{BinaryOperator, Expression, ObjectKey, TraversalOperator, UnaryOperator};
use hcl_edit::structure::{Body, Structure};
use hcl_edit::template::{Element, Strip, Template};

use crate::diagnostic::{Problem, Result, Sources, Span};

/// An attribute of the file, or a block at any depth.
pub enum Declaration {
    Local(Entry),
    Block(Block),
}

pub struct Block {
    pub kind: String,
    pub labels: Vec<String>,
    pub attributes: Vec<Entry>,
    pub blocks: Vec<Block>,
    pub span: Span,
}

/// An attribute, or an entry of an object.
pub struct Entry {
    pub key: String,
    pub value: Expr,
    pub span: Span,
}

pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

pub enum Kind {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    Template(Vec<Expr>),
    List(Vec<Expr>),
    Object(Vec<Entry>),
    Variable(String),
    /// `a.b` and `a["b"]` alike.
    Index(Box<Expr>, Box<Expr>),
    Splat(Box<Expr>),
    Call(String, Vec<Expr>),
    Unary(UnaryOperator, Box<Expr>),
    Binary(BinaryOperator, Box<[Expr; 2]>),
    Conditional(Box<[Expr; 3]>),
    Unsupported(&'static str),
}

pub fn find<'a>(entries: &'a [Entry], key: &str) -> Option<&'a Expr> {
    entries.iter().find(|entry| entry.key == key).map(|entry| &entry.value)
}

impl Block {
    pub fn label(&self, index: usize) -> Result<&str> {
        let label = self.labels.get(index).map(String::as_str);
        label.ok_or_else(|| self.span.problem(format!("this `{}` block lacks a label", self.kind)))
    }

    pub fn require(&self, key: &str) -> Result<&Expr> {
        find(&self.attributes, key).ok_or_else(|| self.span.problem(format!("`{key}` is missing")))
    }

    pub fn text(&self, key: &str) -> Result<Option<&str>> {
        find(&self.attributes, key).map(Expr::text).transpose()
    }

    /// The name that the engine knows it by.
    pub fn logical_name(&self) -> Result<&str> {
        self.text(LOGICAL_NAME)?.map_or_else(|| self.label(0), Ok)
    }

    /// Refuses what would otherwise be dropped without a word.
    pub fn allow_only(&self, keys: &[&str]) -> Result<()> {
        let attributes = self.attributes.iter().map(|entry| (&entry.key, entry.span));
        let mut all = attributes.chain(self.blocks.iter().map(|block| (&block.kind, block.span)));
        match all.find(|(key, _)| *key != LOGICAL_NAME && !keys.contains(&key.as_str())) {
            Some((key, span)) => span.unsupported(format_args!("`{key}`")),
            None => Ok(()),
        }
    }
}

pub const LOGICAL_NAME: &str = "__logicalName";

impl Expr {
    pub fn text(&self) -> Result<&str> {
        match &self.kind {
            Kind::Text(text) => Ok(text),
            _ => self.span.refuse("expected literal text"),
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.kind, Kind::Null)
    }

    /// The value of a scalar literal.
    pub fn scalar(&self) -> Option<serde_json::Value> {
        match &self.kind {
            Kind::Bool(value) => Some((*value).into()),
            Kind::Number(value) => Some((*value).into()),
            Kind::Text(text) => Some(text.as_str().into()),
            _ => None,
        }
    }
}

pub fn parse(sources: &Sources<'_>) -> (Vec<Declaration>, Vec<Problem>) {
    let (mut declarations, mut problems) = (Vec::new(), Vec::new());
    for (file, source) in sources.0.iter().enumerate() {
        match hcl_edit::parser::parse_body(&source.text) {
            Ok(body) => declarations.extend(lower_body(&body, Span { file, start: 0, end: 0 })),
            Err(error) => {
                let at = error.location().offset();
                problems.push(Span { file, start: at, end: at }.problem(error.message()));
            }
        }
    }
    (declarations, problems)
}

/// A config block's type, such as `list(string)`.
pub fn parse_type(text: &str, span: Span) -> Result<Expr> {
    let parsed = hcl_edit::parser::parse_expr(text).map_err(|_| span.problem(format!("`{text}` is not a type")))?;
    Ok(lower(&parsed, span))
}

fn span_of(node: &impl hcl_edit::Span, around: Span) -> Span {
    node.span().map_or(around, |range| Span { start: range.start, end: range.end, ..around })
}

fn lower_body(body: &Body, around: Span) -> Vec<Declaration> {
    let declaration = |structure: &Structure| match structure {
        Structure::Attribute(attribute) => {
            let span = span_of(&attribute.key, around);
            Declaration::Local(Entry { key: attribute.key.as_str().into(), value: lower(&attribute.value, span), span })
        }
        Structure::Block(source) => {
            let mut block = Block {
                kind: source.ident.as_str().into(),
                labels: source.labels.iter().map(|label| label.as_str().into()).collect(),
                attributes: Vec::new(),
                blocks: Vec::new(),
                span: span_of(&source.ident, around),
            };
            for inner in lower_body(&source.body, block.span) {
                match inner {
                    Declaration::Local(entry) => block.attributes.push(entry),
                    Declaration::Block(inner) => block.blocks.push(inner),
                }
            }
            Declaration::Block(block)
        }
    };
    body.iter().map(declaration).collect()
}

fn lower(expression: &Expression, around: Span) -> Expr {
    let span = span_of(expression, around);
    let inner = |expression: &Expression| lower(expression, span);
    let kind = match expression {
        Expression::Null(_) => Kind::Null,
        Expression::Bool(value) => Kind::Bool(*value.value()),
        Expression::Number(number) => number.as_f64().map_or(Kind::Unsupported("this number"), Kind::Number),
        Expression::String(text) => Kind::Text(text.value().clone()),
        Expression::Array(items) => Kind::List(items.iter().map(inner).collect()),
        Expression::Object(object) => {
            let entries = object.iter().map(|(key, value)| lower_entry(key, value.expr(), span));
            entries.collect::<Option<_>>().map_or(Kind::Unsupported("an object with a computed key"), Kind::Object)
        }
        Expression::StringTemplate(template) => lower_template(template, span),
        Expression::HeredocTemplate(heredoc) => lower_template(&heredoc.template, span),
        Expression::Parenthesis(parenthesis) => inner(parenthesis.inner()).kind,
        Expression::Variable(name) => Kind::Variable(name.as_str().into()),
        Expression::Conditional(choice) => {
            Kind::Conditional(Box::new([&choice.cond_expr, &choice.true_expr, &choice.false_expr].map(inner)))
        }
        Expression::FuncCall(call) if call.args.expand_final() => Kind::Unsupported("a call that ends in `...`"),
        Expression::FuncCall(call) if call.name.is_namespaced() => Kind::Unsupported("a function in a namespace"),
        Expression::FuncCall(call) => Kind::Call(call.name.name.as_str().into(), call.args.iter().map(inner).collect()),
        Expression::Traversal(traversal) => {
            let steps = traversal.operators.iter();
            steps.fold(inner(&traversal.expr), |base, step| lower_step(base, step.value(), span_of(step, span))).kind
        }
        Expression::UnaryOp(unary) => match (*unary.operator.value(), inner(&unary.expr)) {
            (UnaryOperator::Neg, Expr { kind: Kind::Number(number), .. }) => Kind::Number(-number),
            (operator, operand) => Kind::Unary(operator, Box::new(operand)),
        },
        Expression::BinaryOp(binary) => {
            Kind::Binary(*binary.operator.value(), Box::new([&binary.lhs_expr, &binary.rhs_expr].map(inner)))
        }
        Expression::ForExpr(_) => Kind::Unsupported("a `for` expression"),
    };
    Expr { kind, span }
}

fn lower_entry(key: &ObjectKey, value: &Expression, around: Span) -> Option<Entry> {
    let span = span_of(key, around);
    let key = match key {
        ObjectKey::Ident(name) => name.as_str().to_owned(),
        ObjectKey::Expression(key) => match lower(key, span).kind {
            Kind::Text(text) => text,
            Kind::Number(number) => number.to_string(),
            Kind::Bool(word) => word.to_string(),
            Kind::Null => "null".to_owned(),
            _ => return None,
        },
    };
    Some(Entry { key, value: lower(value, span), span })
}

fn lower_step(base: Expr, step: &TraversalOperator, span: Span) -> Expr {
    let key = match step {
        TraversalOperator::GetAttr(name) => Expr { kind: Kind::Text(name.as_str().into()), span },
        TraversalOperator::LegacyIndex(index) => Expr { kind: Kind::Number(*index.value() as f64), span },
        TraversalOperator::Index(key) => lower(key, span),
        TraversalOperator::AttrSplat(_) | TraversalOperator::FullSplat(_) => {
            return Expr { kind: Kind::Splat(Box::new(base)), span };
        }
    };
    Expr { kind: Kind::Index(Box::new(base), Box::new(key)), span }
}

fn lower_template(template: &Template, span: Span) -> Kind {
    let mut parts = Vec::new();
    for element in template.iter() {
        parts.push(match element {
            Element::Literal(text) => Expr { kind: Kind::Text(text.value().clone()), span },
            Element::Interpolation(hole) if hole.strip == Strip::None => lower(&hole.expr, span),
            _ => return Kind::Unsupported("a template with `%{` or `~`"),
        });
    }
    // A lone `${…}` is its value, of whatever type.
    match parts.len() {
        0 => Kind::Text(String::new()),
        1 => parts.remove(0).kind,
        _ => Kind::Template(parts),
    }
}
