//! `interpolate!`: splits a format string, so that each argument can be waited for on its own.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::{Error, Expr, LitStr, Result, Token};

struct Argument {
    name: Option<String>,
    value: TokenStream,
    used: bool,
}

enum Part {
    Text(String),
    /// What stands before and after the colon in `{…}`.
    Hole(String, String),
}

pub fn expand(input: TokenStream) -> Result<TokenStream> {
    let (runtime, format, mut arguments) = parse.parse2(input)?;
    let private = quote!(#runtime::__private);
    let binding = |index: usize, at: Span| Ident::new(&format!("argument{index}"), Span::mixed_site().located_at(at));
    let (mut next, mut pieces) = (0, Vec::new());
    for part in split(&format)? {
        pieces.push(match part {
            Part::Text(text) => quote!(#private::literal(#text)),
            Part::Hole(name, spec) => {
                let index = find(&mut arguments, &name, &mut next, &format)?;
                arguments[index].used = true;
                let at = Span::call_site().located_at(arguments[index].value.span());
                // With the string's own span, `{:width$}` finds `width` where the user wrote it.
                let (argument, spec) = (binding(index, at), Some(spec).filter(|spec| !spec.is_empty()));
                match spec.map(|spec| LitStr::new(&format!("{{:{spec}}}"), format.span())) {
                    None => quote_spanned!(at=> (&#private::Piece(#argument)).__text()),
                    Some(spec) => quote_spanned!(at=> (&#private::Piece(#argument)).__formatted(move |__value| #private::format!(#spec, __value))),
                }
            }
        });
    }
    if let Some(unused) = arguments.iter().find(|argument| !argument.used) {
        return Err(Error::new_spanned(&unused.value, "the format string does not use this argument"));
    }
    let values = arguments.iter().map(|argument| &argument.value);
    let bindings = (0..arguments.len()).map(|index| binding(index, Span::call_site()));
    Ok(quote! {
        match (#(&(#values),)*) {
            (#(#bindings,)*) => {
                use #private::{OtherPiece as _, OutputPiece as _, ValuePiece as _};
                #private::concat(#private::vec![#(#pieces),*])
            }
        }
    })
}

fn parse(input: ParseStream<'_>) -> Result<(TokenTree, LitStr, Vec<Argument>)> {
    let runtime = input.parse()?;
    input.parse::<Token![,]>()?;
    let (format, mut arguments) = (input.parse()?, Vec::new());
    while !input.is_empty() {
        input.parse::<Token![,]>()?;
        if input.is_empty() {
            break;
        }
        let mut name = None;
        if input.peek(Ident::peek_any) && input.peek2(Token![=]) && !input.peek2(Token![==]) {
            name = Some(Ident::parse_any(input)?.unraw().to_string());
            input.parse::<Token![=]>()?;
        }
        arguments.push(Argument { name, value: input.parse::<Expr>()?.into_token_stream(), used: false });
    }
    Ok((runtime, format, arguments))
}

fn split(format: &LitStr) -> Result<Vec<Part>> {
    let source = format.value();
    let (mut rest, mut parts, mut text) = (source.as_str(), Vec::new(), String::new());
    while let Some(at) = rest.find(['{', '}']) {
        text.push_str(&rest[..at]);
        let (brace, after) = rest[at..].split_at(1);
        if let Some(after) = after.strip_prefix(brace) {
            text.push_str(brace);
            rest = after;
            continue;
        }
        let unmatched =
            || Error::new(format.span(), format!("unmatched `{brace}`; write `{brace}{brace}` for the brace itself"));
        let (hole, after) = after.split_once('}').filter(|_| brace == "{").ok_or_else(unmatched)?;
        let (name, spec) = hole.split_once(':').unwrap_or((hole, ""));
        parts.extend([Part::Text(std::mem::take(&mut text)), Part::Hole(name.trim().to_owned(), spec.to_owned())]);
        rest = after;
    }
    parts.push(Part::Text(text + rest));
    parts.retain(|part| !matches!(part, Part::Text(text) if text.is_empty()));
    Ok(parts)
}

/// The index of the argument that a hole names. A variable that it captures becomes one.
fn find(arguments: &mut Vec<Argument>, name: &str, next: &mut usize, format: &LitStr) -> Result<usize> {
    let refuse = |message: String| Error::new(format.span(), message);
    let position = if name.is_empty() { Some(std::mem::replace(next, *next + 1)) } else { name.parse().ok() };
    if let Some(position) = position {
        let given = arguments.get(position).is_some_and(|argument| argument.name.is_none());
        return given
            .then_some(position)
            .ok_or_else(|| refuse(format!("the format string needs an argument number {}", position + 1)));
    }
    if let Some(index) = arguments.iter().position(|argument| argument.name.as_deref() == Some(name)) {
        return Ok(index);
    }
    let variable = syn::parse_str::<Ident>(name).or_else(|_| syn::parse_str(&format!("r#{name}")));
    let mut variable = variable.map_err(|_| {
        refuse(format!("`{{{name}}}` is not a variable; write `{{}}` and pass `{name}` as an argument"))
    })?;
    variable.set_span(format.span());
    arguments.push(Argument { name: Some(name.to_owned()), value: variable.into_token_stream(), used: false });
    Ok(arguments.len() - 1)
}
