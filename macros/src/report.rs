//! Diagnostics as tokens that make rustc show them on the right token.

use crate::printer::Printed;
use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use sinew_dsl::{Compilation, FileId, Level};

pub struct Report {
    pub findings: TokenStream,
    /// The first error again, for the module of what errors have hidden. Rustc shows it only once.
    pub first_error: TokenStream,
}

impl Report {
    pub fn new(compilation: &Compilation, printed: &Printed) -> Self {
        let mut report = Self {
            findings: TokenStream::new(),
            first_error: TokenStream::new(),
        };
        for diagnostic in &compilation.diagnostics {
            // A finding in a file is shown on the path that brought the file in.
            let inline = diagnostic.span.file == FileId::ROOT;
            let place = printed.tokens(compilation.sources.in_root(diagnostic.span).range());
            let message = diagnostic.for_rustc(&compilation.sources, !inline);
            if diagnostic.level == Level::Error {
                let error = error(place, &message);
                report.findings.extend(quote!(#error;));
                if report.first_error.is_empty() {
                    report.first_error = quote!(#error;);
                }
            } else {
                report.findings.extend(warning(place.0, &message));
            }
        }
        report
    }
}

/// Rustc underlines from the first token of the call to its last.
fn error((first, last): (Span, Span), message: &str) -> TokenStream {
    let name = quote_spanned!(first=> compile_error!);
    let argument = quote_spanned!(last=> (#message));
    quote!(#name #argument)
}

/// Stable Rust lets a macro warn only by way of a deprecated item.
fn warning(span: Span, message: &str) -> TokenStream {
    let usage = quote_spanned!(span=> sinew_warning);
    let declaration = quote_spanned!(span=> const sinew_warning: () = (););
    quote! {
        const _: () = {
            #[deprecated(note = #message)]
            #[allow(non_upper_case_globals)]
            #declaration
            #usage
        };
    }
}
