// @generated from sinew.pest by tests/parser.rs.
#[allow(dead_code, non_camel_case_types, clippy::upper_case_acronyms)]
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub enum Rule {
///End-of-input
EOI,
r#WHITESPACE,
r#items,
r#members,
r#attribute,
r#visibility,
r#names,
r#item,
r#import,
r#enum_item,
r#weapon,
r#member,
r#input,
r#request,
r#variable,
r#timer,
r#constant,
r#binding,
r#default_blend,
r#frame_rate,
r#event,
r#field,
r#extern_fn,
r#type_name,
r#clip,
r#marks,
r#mark,
r#motion,
r#travel,
r#alias,
r#alias_choice,
r#weight,
r#playable,
r#slice,
r#fixed_group,
r#activity,
r#origins,
r#cue,
r#precondition,
r#states,
r#anywhere,
r#state,
r#clause,
r#on_enter,
r#on_exit,
r#at_clause,
r#window,
r#when_rule,
r#end_rule,
r#hold,
r#terminal,
r#outcome,
r#destination,
r#target_choice,
r#state_path,
r#effects,
r#effect,
r#assignment,
r#action,
r#emit,
r#argument,
r#transfer,
r#branch,
r#expr,
r#term,
r#condition,
r#choice,
r#braced,
r#operand,
r#parenthesised,
r#membership,
r#call,
r#variant,
r#component,
r#quantity,
r#prefix,
r#operator,
r#letter,
r#digits,
r#name,
r#number,
r#string,
r#arrow,
r#at_sign,
r#close_brace,
r#close_bracket,
r#close_paren,
r#colon,
r#comma,
r#equals,
r#hash,
r#minus_equals,
r#open_brace,
r#open_bracket,
r#open_paren,
r#percent,
r#plus_equals,
r#semicolon,
r#star,
r#through,
r#upto,
r#bad_item,
r#bad_member,
r#bad_state,
r#bad_clause,
r#bad_effect,
r#skipped,
r#block,
r#goes_on,
r#kw_activity,
r#kw_alias,
r#kw_all,
r#kw_allow,
r#kw_anywhere,
r#kw_at,
r#kw_blend,
r#kw_bool,
r#kw_buffer,
r#kw_chain,
r#kw_clip,
r#kw_const,
r#kw_crate,
r#kw_deny,
r#kw_draw,
r#kw_else,
r#kw_emit,
r#kw_end,
r#kw_enter,
r#kw_enum,
r#kw_event,
r#kw_exit,
r#kw_extern,
r#kw_fn,
r#kw_for,
r#kw_forward,
r#kw_fps,
r#kw_from,
r#kw_hold,
r#kw_holster,
r#kw_idle,
r#kw_if,
r#kw_in,
r#kw_input,
r#kw_interrupt,
r#kw_let,
r#kw_like,
r#kw_loop,
r#kw_marks,
r#kw_motion,
r#kw_move,
r#kw_pub,
r#kw_random,
r#kw_request,
r#kw_reversed,
r#kw_right,
r#kw_shared,
r#kw_state,
r#kw_terminal,
r#kw_timer,
r#kw_to,
r#kw_turn,
r#kw_up,
r#kw_use,
r#kw_var,
r#kw_warn,
r#kw_weapon,
r#kw_when,
r#kw_window,
}
impl Rule {
pub fn all_rules() -> &'static [Rule] {
&[
Rule::r#WHITESPACE,
Rule::r#items,
Rule::r#members,
Rule::r#attribute,
Rule::r#visibility,
Rule::r#names,
Rule::r#item,
Rule::r#import,
Rule::r#enum_item,
Rule::r#weapon,
Rule::r#member,
Rule::r#input,
Rule::r#request,
Rule::r#variable,
Rule::r#timer,
Rule::r#constant,
Rule::r#binding,
Rule::r#default_blend,
Rule::r#frame_rate,
Rule::r#event,
Rule::r#field,
Rule::r#extern_fn,
Rule::r#type_name,
Rule::r#clip,
Rule::r#marks,
Rule::r#mark,
Rule::r#motion,
Rule::r#travel,
Rule::r#alias,
Rule::r#alias_choice,
Rule::r#weight,
Rule::r#playable,
Rule::r#slice,
Rule::r#fixed_group,
Rule::r#activity,
Rule::r#origins,
Rule::r#cue,
Rule::r#precondition,
Rule::r#states,
Rule::r#anywhere,
Rule::r#state,
Rule::r#clause,
Rule::r#on_enter,
Rule::r#on_exit,
Rule::r#at_clause,
Rule::r#window,
Rule::r#when_rule,
Rule::r#end_rule,
Rule::r#hold,
Rule::r#terminal,
Rule::r#outcome,
Rule::r#destination,
Rule::r#target_choice,
Rule::r#state_path,
Rule::r#effects,
Rule::r#effect,
Rule::r#assignment,
Rule::r#action,
Rule::r#emit,
Rule::r#argument,
Rule::r#transfer,
Rule::r#branch,
Rule::r#expr,
Rule::r#term,
Rule::r#condition,
Rule::r#choice,
Rule::r#braced,
Rule::r#operand,
Rule::r#parenthesised,
Rule::r#membership,
Rule::r#call,
Rule::r#variant,
Rule::r#component,
Rule::r#quantity,
Rule::r#prefix,
Rule::r#operator,
Rule::r#letter,
Rule::r#digits,
Rule::r#name,
Rule::r#number,
Rule::r#string,
Rule::r#arrow,
Rule::r#at_sign,
Rule::r#close_brace,
Rule::r#close_bracket,
Rule::r#close_paren,
Rule::r#colon,
Rule::r#comma,
Rule::r#equals,
Rule::r#hash,
Rule::r#minus_equals,
Rule::r#open_brace,
Rule::r#open_bracket,
Rule::r#open_paren,
Rule::r#percent,
Rule::r#plus_equals,
Rule::r#semicolon,
Rule::r#star,
Rule::r#through,
Rule::r#upto,
Rule::r#bad_item,
Rule::r#bad_member,
Rule::r#bad_state,
Rule::r#bad_clause,
Rule::r#bad_effect,
Rule::r#skipped,
Rule::r#block,
Rule::r#goes_on,
Rule::r#kw_activity,
Rule::r#kw_alias,
Rule::r#kw_all,
Rule::r#kw_allow,
Rule::r#kw_anywhere,
Rule::r#kw_at,
Rule::r#kw_blend,
Rule::r#kw_bool,
Rule::r#kw_buffer,
Rule::r#kw_chain,
Rule::r#kw_clip,
Rule::r#kw_const,
Rule::r#kw_crate,
Rule::r#kw_deny,
Rule::r#kw_draw,
Rule::r#kw_else,
Rule::r#kw_emit,
Rule::r#kw_end,
Rule::r#kw_enter,
Rule::r#kw_enum,
Rule::r#kw_event,
Rule::r#kw_exit,
Rule::r#kw_extern,
Rule::r#kw_fn,
Rule::r#kw_for,
Rule::r#kw_forward,
Rule::r#kw_fps,
Rule::r#kw_from,
Rule::r#kw_hold,
Rule::r#kw_holster,
Rule::r#kw_idle,
Rule::r#kw_if,
Rule::r#kw_in,
Rule::r#kw_input,
Rule::r#kw_interrupt,
Rule::r#kw_let,
Rule::r#kw_like,
Rule::r#kw_loop,
Rule::r#kw_marks,
Rule::r#kw_motion,
Rule::r#kw_move,
Rule::r#kw_pub,
Rule::r#kw_random,
Rule::r#kw_request,
Rule::r#kw_reversed,
Rule::r#kw_right,
Rule::r#kw_shared,
Rule::r#kw_state,
Rule::r#kw_terminal,
Rule::r#kw_timer,
Rule::r#kw_to,
Rule::r#kw_turn,
Rule::r#kw_up,
Rule::r#kw_use,
Rule::r#kw_var,
Rule::r#kw_warn,
Rule::r#kw_weapon,
Rule::r#kw_when,
Rule::r#kw_window,
]
}
}
#[allow(clippy::all)]
impl ::pest::Parser<Rule> for Grammar {
fn parse<'i>(
rule: Rule,
input: &'i str,
) -> ::core::result::Result<
::pest::iterators::Pairs<'i, Rule>,
::pest::error::Error<Rule>,
> {
mod rules {
#![allow(clippy::upper_case_acronyms)]
pub mod hidden {
use super::super::Rule;
#[inline]
#[allow(dead_code, non_snake_case, unused_variables)]
pub fn skip(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
if state.atomicity() == ::pest::Atomicity::NonAtomic {
state.repeat(|state| super::visible::WHITESPACE(state))
} else {
Ok(state)
}
}
}
pub mod visible {
use super::super::Rule;
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#WHITESPACE(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.match_string(" ")
.or_else(|state| { state.match_string("\t") })
.or_else(|state| { state.match_string("\n") })
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#items(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#items,
|state| {
state
.sequence(|state| {
self::r#SOI(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#item(state)
.or_else(|state| { self::r#bad_item(state) })
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
self::r#item(state)
.or_else(|state| { self::r#bad_item(state) })
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#EOI(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#members(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#members,
|state| {
state
.sequence(|state| {
self::r#SOI(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#member(state)
.or_else(|state| { self::r#bad_member(state) })
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
self::r#member(state)
.or_else(|state| { self::r#bad_member(state) })
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#EOI(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#attribute(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#attribute,
|state| {
state
.sequence(|state| {
self::r#hash(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_bracket(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#kw_allow(state)
.or_else(|state| { self::r#kw_warn(state) })
.or_else(|state| { self::r#kw_deny(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_paren(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#names(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_paren(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_bracket(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#visibility(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#visibility,
|state| {
state
.sequence(|state| {
self::r#kw_pub(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#open_paren(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_crate(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_paren(state) })
})
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#names(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
})
})
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#item(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#item,
|state| {
state
.sequence(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#attribute(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#attribute(state) })
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#import(state)
.or_else(|state| {
state
.sequence(|state| {
state
.optional(|state| { self::r#visibility(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#enum_item(state)
.or_else(|state| { self::r#weapon(state) })
})
})
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#import(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#import,
|state| {
state
.sequence(|state| {
self::r#kw_use(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#string(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#enum_item(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#enum_item,
|state| {
state
.sequence(|state| {
self::r#kw_enum(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_brace(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#names(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_brace(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#weapon(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#weapon,
|state| {
state
.sequence(|state| {
self::r#kw_weapon(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_like(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_brace(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#member(state)
.or_else(|state| { self::r#bad_member(state) })
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
self::r#member(state)
.or_else(|state| { self::r#bad_member(state) })
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_brace(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#member(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#member,
|state| {
state
.sequence(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#attribute(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#attribute(state) })
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#input(state)
.or_else(|state| { self::r#request(state) })
.or_else(|state| { self::r#variable(state) })
.or_else(|state| { self::r#timer(state) })
.or_else(|state| { self::r#constant(state) })
.or_else(|state| { self::r#binding(state) })
.or_else(|state| { self::r#default_blend(state) })
.or_else(|state| { self::r#frame_rate(state) })
.or_else(|state| { self::r#event(state) })
.or_else(|state| { self::r#extern_fn(state) })
.or_else(|state| { self::r#clip(state) })
.or_else(|state| { self::r#alias(state) })
.or_else(|state| { self::r#import(state) })
.or_else(|state| { self::r#fixed_group(state) })
.or_else(|state| { self::r#activity(state) })
.or_else(|state| { self::r#anywhere(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#input(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#input,
|state| {
state
.sequence(|state| {
self::r#kw_input(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#colon(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#type_name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#request(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#request,
|state| {
state
.sequence(|state| {
self::r#kw_request(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_buffer(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#variable(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#variable,
|state| {
state
.sequence(|state| {
self::r#kw_var(state)
.or_else(|state| { self::r#kw_shared(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#colon(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#type_name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#equals(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#timer(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#timer,
|state| {
state
.sequence(|state| {
self::r#kw_timer(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#constant(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#constant,
|state| {
state
.sequence(|state| {
self::r#kw_const(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#equals(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#binding(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#binding,
|state| {
state
.sequence(|state| {
self::r#kw_let(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#equals(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#default_blend(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#default_blend,
|state| {
state
.sequence(|state| {
self::r#kw_blend(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#frame_rate(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#frame_rate,
|state| {
state
.sequence(|state| {
self::r#kw_fps(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#number(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#event(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#event,
|state| {
state
.sequence(|state| {
self::r#kw_event(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#semicolon(state)
.or_else(|state| {
state
.sequence(|state| {
self::r#open_brace(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#field(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#field(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#field(state) })
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_brace(state) })
})
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#field(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#field,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#colon(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#type_name(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#extern_fn(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#extern_fn,
|state| {
state
.sequence(|state| {
self::r#kw_extern(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_fn(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_paren(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_paren(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#arrow(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_bool(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#type_name(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#type_name,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.lookahead(
true,
|state| {
self::r#semicolon(state)
.or_else(|state| { self::r#equals(state) })
.or_else(|state| { self::r#comma(state) })
.or_else(|state| { self::r#close_brace(state) })
},
)
})
})
.or_else(|state| {
state
.sequence(|state| {
self::r#expr(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#through(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#clip(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#clip,
|state| {
state
.sequence(|state| {
self::r#kw_clip(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#colon(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#kw_loop(state)
.or_else(|state| { self::r#marks(state) })
.or_else(|state| { self::r#motion(state) })
})
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#kw_loop(state)
.or_else(|state| { self::r#marks(state) })
.or_else(|state| { self::r#motion(state) })
})
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#marks(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#marks,
|state| {
state
.sequence(|state| {
self::r#kw_marks(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_paren(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#mark(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#mark(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#mark(state) })
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_paren(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#mark(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#mark,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#motion(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#motion,
|state| {
state
.sequence(|state| {
self::r#kw_motion(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_paren(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#travel(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#travel(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#travel(state) })
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_paren(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#travel(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#travel,
|state| {
state
.sequence(|state| {
self::r#kw_forward(state)
.or_else(|state| { self::r#kw_right(state) })
.or_else(|state| { self::r#kw_up(state) })
.or_else(|state| { self::r#kw_turn(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#alias(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#alias,
|state| {
state
.sequence(|state| {
self::r#kw_alias(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#equals(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
self::r#kw_random(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_bracket(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#alias_choice(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#alias_choice(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#alias_choice(state) })
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_bracket(state) })
})
.or_else(|state| { self::r#alias_choice(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#alias_choice(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#alias_choice,
|state| {
state
.sequence(|state| {
state
.optional(|state| { self::r#weight(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#playable(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#weight(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#weight,
|state| {
state
.sequence(|state| {
self::r#number(state)
.or_else(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#star(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#playable(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#playable,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#slice(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#kw_reversed(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#slice(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#slice,
|state| {
state
.sequence(|state| {
self::r#open_bracket(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#expr(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#upto(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#expr(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_bracket(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#fixed_group(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#fixed_group,
|state| {
state
.sequence(|state| {
self::r#kw_draw(state)
.or_else(|state| { self::r#kw_idle(state) })
.or_else(|state| { self::r#kw_holster(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#states(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#activity(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#activity,
|state| {
state
.sequence(|state| {
self::r#kw_activity(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#origins(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#cue(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#precondition(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#states(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#origins(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#origins,
|state| {
state
.sequence(|state| {
self::r#kw_from(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
})
})
})
})
})
})
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#cue(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#cue,
|state| {
state
.sequence(|state| {
self::r#kw_when(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#precondition(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#precondition,
|state| {
state
.sequence(|state| {
self::r#kw_if(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#states(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#states,
|state| {
state
.sequence(|state| {
self::r#open_brace(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#state(state)
.or_else(|state| { self::r#bad_state(state) })
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
self::r#state(state)
.or_else(|state| { self::r#bad_state(state) })
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_brace(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#anywhere(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#anywhere,
|state| {
state
.sequence(|state| {
self::r#kw_anywhere(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#when_rule(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#state(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#state,
|state| {
state
.sequence(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#attribute(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#attribute(state) })
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_state(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#colon(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#playable(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_for(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#semicolon(state)
.or_else(|state| {
state
.sequence(|state| {
self::r#open_brace(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#clause(state)
.or_else(|state| { self::r#bad_clause(state) })
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
self::r#clause(state)
.or_else(|state| { self::r#bad_clause(state) })
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_brace(state) })
})
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#clause(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#clause,
|state| {
state
.sequence(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#attribute(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#attribute(state) })
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#on_enter(state)
.or_else(|state| { self::r#on_exit(state) })
.or_else(|state| { self::r#at_clause(state) })
.or_else(|state| { self::r#window(state) })
.or_else(|state| { self::r#when_rule(state) })
.or_else(|state| { self::r#end_rule(state) })
.or_else(|state| { self::r#default_blend(state) })
.or_else(|state| { self::r#hold(state) })
.or_else(|state| { self::r#terminal(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#on_enter(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#on_enter,
|state| {
state
.sequence(|state| {
self::r#kw_enter(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#effects(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#on_exit(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#on_exit,
|state| {
state
.sequence(|state| {
self::r#kw_exit(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#effects(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#at_clause(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#at_clause,
|state| {
state
.sequence(|state| {
self::r#kw_at(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#effects(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#window(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#window,
|state| {
state
.sequence(|state| {
self::r#kw_window(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#upto(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#when_rule(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#when_rule,
|state| {
state
.sequence(|state| {
self::r#kw_when(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#outcome(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#end_rule(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#end_rule,
|state| {
state
.sequence(|state| {
self::r#kw_end(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_if(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#outcome(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#hold(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#hold,
|state| {
state
.sequence(|state| {
self::r#kw_hold(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#terminal(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#terminal,
|state| {
state
.sequence(|state| {
self::r#kw_terminal(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#outcome(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.sequence(|state| {
state
.optional(|state| { self::r#effects(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#arrow(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#destination(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_blend(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#destination(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#destination,
|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#kw_chain(state)
.or_else(|state| { self::r#kw_interrupt(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
self::r#kw_random(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_bracket(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#target_choice(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#target_choice(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#target_choice(state) })
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_bracket(state) })
})
.or_else(|state| { self::r#target_choice(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#target_choice(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#target_choice,
|state| {
state
.sequence(|state| {
state
.optional(|state| { self::r#weight(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#state_path(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#state_path(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#state_path,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#at_sign(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
})
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#effects(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#effects,
|state| {
state
.sequence(|state| {
self::r#open_brace(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#effect(state)
.or_else(|state| { self::r#bad_effect(state) })
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
self::r#effect(state)
.or_else(|state| { self::r#bad_effect(state) })
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_brace(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#effect(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#effect,
|state| {
self::r#assignment(state)
.or_else(|state| { self::r#action(state) })
.or_else(|state| { self::r#emit(state) })
.or_else(|state| { self::r#transfer(state) })
.or_else(|state| { self::r#branch(state) })
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#assignment(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#assignment,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#equals(state)
.or_else(|state| { self::r#plus_equals(state) })
.or_else(|state| { self::r#minus_equals(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#action(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#action,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_paren(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_paren(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#emit(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#emit,
|state| {
state
.sequence(|state| {
self::r#kw_emit(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#open_brace(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#argument(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#argument(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#argument(state) })
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_brace(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#argument(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#argument,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#colon(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#transfer(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#transfer,
|state| {
state
.sequence(|state| {
self::r#kw_move(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#kw_all(state)
.or_else(|state| { self::r#expr(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_from(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_to(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#branch(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#branch,
|state| {
state
.sequence(|state| {
self::r#kw_if(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#effects(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_else(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_if(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#effects(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#kw_else(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_if(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#effects(state) })
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_else(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#effects(state) })
})
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#expr(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#expr,
|state| {
state
.sequence(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#prefix(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#prefix(state) })
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#term(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#operator(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#prefix(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#prefix(state) })
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#term(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#operator(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#prefix(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#prefix(state) })
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#term(state) })
})
})
})
})
})
})
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#term(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
let state = state.check_stack_limit()?;
self::r#choice(state)
.or_else(|state| {
state
.sequence(|state| {
state
.lookahead(
false,
|state| {
state
.sequence(|state| {
state
.match_string("if")
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.match_string("(")
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.lookahead(false, |state| { state.match_string(")") })
})
})
.or_else(|state| {
state
.sequence(|state| {
state
.match_string("-")
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.lookahead(false, |state| { state.match_string(">") })
})
})
})
})
})
},
)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#operand(state) })
})
})
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#condition(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#condition,
|state| {
state
.sequence(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#prefix(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#prefix(state) })
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#operand(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#operator(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#prefix(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#prefix(state) })
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#operand(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#operator(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#prefix(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#prefix(state) })
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#operand(state) })
})
})
})
})
})
})
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#choice(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#choice,
|state| {
state
.sequence(|state| {
self::r#kw_if(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#condition(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#braced(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_else(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_if(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#condition(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#braced(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#kw_else(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_if(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#condition(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#braced(state) })
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_else(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#braced(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#braced(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.sequence(|state| {
self::r#open_brace(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_brace(state) })
})
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#operand(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
let state = state.check_stack_limit()?;
self::r#quantity(state)
.or_else(|state| { self::r#parenthesised(state) })
.or_else(|state| { self::r#membership(state) })
.or_else(|state| { self::r#call(state) })
.or_else(|state| { self::r#variant(state) })
.or_else(|state| { self::r#component(state) })
.or_else(|state| { self::r#name(state) })
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#parenthesised(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#parenthesised,
|state| {
state
.sequence(|state| {
self::r#open_paren(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_paren(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#membership(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#membership,
|state| {
state
.sequence(|state| {
self::r#kw_in(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_paren(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#state_path(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_paren(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#call(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#call,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_paren(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#expr(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_paren(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#variant(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#variant,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { state.match_string("::") })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#component(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#component,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { state.match_string(".") })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#quantity(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#quantity,
|state| {
state
.sequence(|state| {
self::r#number(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
self::r#percent(state)
.or_else(|state| {
state
.sequence(|state| {
self::r#at_sign(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#number(state) })
})
})
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#prefix(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#prefix,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.match_string("!")
.or_else(|state| {
state
.sequence(|state| {
state
.match_string("-")
.and_then(|state| {
state.lookahead(false, |state| { state.match_string(">") })
})
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#operator(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#operator,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.match_string("||")
.or_else(|state| { state.match_string("&&") })
.or_else(|state| { state.match_string("==") })
.or_else(|state| { state.match_string("!=") })
.or_else(|state| { state.match_string("<=") })
.or_else(|state| { state.match_string(">=") })
.or_else(|state| { state.match_string("<") })
.or_else(|state| { state.match_string(">") })
.or_else(|state| { state.match_string("+") })
.or_else(|state| {
state
.sequence(|state| {
state
.match_string("-")
.and_then(|state| {
state.lookahead(false, |state| { state.match_string(">") })
})
})
})
.or_else(|state| { state.match_string("*") })
.or_else(|state| { state.match_string("/") })
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#letter(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
let state = state.check_stack_limit()?;
self::r#ASCII_ALPHANUMERIC(state)
.or_else(|state| { state.match_string("_") })
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#digits(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.sequence(|state| {
self::r#ASCII_DIGIT(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#ASCII_DIGIT(state)
.or_else(|state| { state.match_string("_") })
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
self::r#ASCII_DIGIT(state)
.or_else(|state| { state.match_string("_") })
})
})
})
})
})
})
})
})
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#name(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#name,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.optional(|state| { state.match_string("r#") })
.and_then(|state| {
self::r#ASCII_ALPHA(state)
.or_else(|state| {
state
.sequence(|state| {
state
.match_string("_")
.and_then(|state| { self::r#letter(state) })
})
})
})
.and_then(|state| {
state.repeat(|state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#number(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#number,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
self::r#digits(state)
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
state
.match_string(".")
.and_then(|state| {
self::r#digits(state)
.or_else(|state| {
state
.lookahead(
false,
|state| {
state
.match_string(".")
.or_else(|state| { self::r#letter(state) })
},
)
})
})
})
})
})
.and_then(|state| {
state.repeat(|state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#string(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#string,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("\"")
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
state
.match_string("\\")
.and_then(|state| { self::r#ANY(state) })
})
.or_else(|state| {
state
.sequence(|state| {
state
.lookahead(false, |state| { state.match_string("\"") })
.and_then(|state| { self::r#ANY(state) })
})
})
})
})
.and_then(|state| { state.match_string("\"") })
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#arrow(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#arrow,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("->") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#at_sign(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#at_sign,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("@") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#close_brace(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#close_brace,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("}") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#close_bracket(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#close_bracket,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("]") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#close_paren(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#close_paren,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string(")") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#colon(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#colon,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string(":") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#comma(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#comma,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string(",") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#equals(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#equals,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("=")
.and_then(|state| {
state
.lookahead(
false,
|state| {
state
.match_string("=")
.or_else(|state| { state.match_string(">") })
},
)
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#hash(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#hash,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("#") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#minus_equals(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#minus_equals,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("-=") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#open_brace(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#open_brace,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("{") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#open_bracket(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#open_bracket,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("[") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#open_paren(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#open_paren,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("(") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#percent(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#percent,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("%") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#plus_equals(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#plus_equals,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("+=") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#semicolon(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#semicolon,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string(";") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#star(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#star,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("*") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#through(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#through,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("..=") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#upto(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#upto,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("..")
.and_then(|state| {
state.lookahead(false, |state| { state.match_string("=") })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#bad_item(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bad_item,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { self::r#skipped(state) },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#bad_member(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bad_member,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { self::r#skipped(state) },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#bad_state(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bad_state,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { self::r#skipped(state) },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#bad_clause(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bad_clause,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { self::r#skipped(state) },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#bad_effect(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bad_effect,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { self::r#skipped(state) },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#skipped(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
let state = state.check_stack_limit()?;
state
.sequence(|state| {
state
.sequence(|state| {
state
.sequence(|state| {
self::r#block(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#WHITESPACE(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#WHITESPACE(state) })
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.lookahead(true, |state| { self::r#goes_on(state) })
})
})
.or_else(|state| { self::r#string(state) })
.or_else(|state| {
state
.sequence(|state| {
state
.lookahead(
false,
|state| {
state
.match_string(";")
.or_else(|state| { state.match_string("{") })
.or_else(|state| { state.match_string("}") })
},
)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#ANY(state) })
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#block(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#WHITESPACE(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#WHITESPACE(state) })
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.lookahead(true, |state| { self::r#goes_on(state) })
})
})
.or_else(|state| { self::r#string(state) })
.or_else(|state| {
state
.sequence(|state| {
state
.lookahead(
false,
|state| {
state
.match_string(";")
.or_else(|state| { state.match_string("{") })
.or_else(|state| { state.match_string("}") })
},
)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#ANY(state) })
})
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
self::r#block(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#WHITESPACE(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#WHITESPACE(state) })
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.lookahead(true, |state| { self::r#goes_on(state) })
})
})
.or_else(|state| { self::r#string(state) })
.or_else(|state| {
state
.sequence(|state| {
state
.lookahead(
false,
|state| {
state
.match_string(";")
.or_else(|state| { state.match_string("{") })
.or_else(|state| { state.match_string("}") })
},
)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#ANY(state) })
})
})
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.match_string(";")
.or_else(|state| { self::r#block(state) })
})
})
})
.or_else(|state| {
state
.sequence(|state| {
state
.sequence(|state| {
state
.match_string(";")
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#WHITESPACE(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#WHITESPACE(state) })
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
state
.match_string(";")
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#WHITESPACE(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#WHITESPACE(state) })
})
})
})
})
})
})
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.sequence(|state| {
state
.match_string(";")
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#WHITESPACE(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#WHITESPACE(state) })
})
})
})
})
})
})
})
})
})
})
})
})
})
})
})
})
.or_else(|state| { self::r#block(state) })
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#block(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.sequence(|state| {
state
.match_string("{")
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#block(state)
.or_else(|state| { self::r#string(state) })
.or_else(|state| {
state
.sequence(|state| {
state
.lookahead(
false,
|state| {
state
.match_string("{")
.or_else(|state| { state.match_string("}") })
},
)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#ANY(state) })
})
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
self::r#block(state)
.or_else(|state| { self::r#string(state) })
.or_else(|state| {
state
.sequence(|state| {
state
.lookahead(
false,
|state| {
state
.match_string("{")
.or_else(|state| { state.match_string("}") })
},
)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#ANY(state) })
})
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { state.match_string("}") })
})
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#goes_on(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
let state = state.check_stack_limit()?;
state
.sequence(|state| {
state
.match_string("else")
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
.or_else(|state| {
state
.sequence(|state| {
state
.lookahead(
false,
|state| {
self::r#letter(state)
.or_else(|state| { state.match_string("#") })
.or_else(|state| { state.match_string("}") })
},
)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#ANY(state) })
})
})
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_activity(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_activity,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("activity")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_alias(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_alias,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("alias")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_all(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_all,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("all")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_allow(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_allow,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("allow")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_anywhere(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_anywhere,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("anywhere")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_at(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_at,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("at")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_blend(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_blend,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("blend")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_bool(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_bool,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("bool")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_buffer(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_buffer,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("buffer")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_chain(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_chain,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("chain")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_clip(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_clip,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("clip")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_const(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_const,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("const")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_crate(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_crate,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("crate")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_deny(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_deny,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("deny")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_draw(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_draw,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("draw")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_else(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_else,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("else")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_emit(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_emit,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("emit")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_end(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_end,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("end")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_enter(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_enter,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("enter")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_enum(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_enum,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("enum")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_event(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_event,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("event")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_exit(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_exit,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("exit")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_extern(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_extern,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("extern")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_fn(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_fn,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("fn")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_for(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_for,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("for")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_forward(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_forward,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("forward")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_fps(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_fps,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("fps")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_from(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_from,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("from")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_hold(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_hold,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("hold")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_holster(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_holster,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("holster")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_idle(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_idle,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("idle")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_if(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_if,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("if")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_in(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_in,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("in")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_input(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_input,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("input")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_interrupt(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_interrupt,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("interrupt")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_let(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_let,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("let")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_like(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_like,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("like")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_loop(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_loop,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("loop")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_marks(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_marks,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("marks")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_motion(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_motion,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("motion")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_move(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_move,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("move")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_pub(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_pub,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("pub")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_random(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_random,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("random")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_request(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_request,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("request")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_reversed(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_reversed,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("reversed")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_right(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_right,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("right")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_shared(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_shared,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("shared")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_state(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_state,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("state")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_terminal(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_terminal,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("terminal")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_timer(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_timer,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("timer")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_to(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_to,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("to")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_turn(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_turn,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("turn")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_up(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_up,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("up")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_use(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_use,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("use")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_var(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_var,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("var")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_warn(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_warn,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("warn")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_weapon(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_weapon,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("weapon")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_when(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_when,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("when")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_window(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_window,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("window")
.and_then(|state| {
state.lookahead(false, |state| { self::r#letter(state) })
})
})
},
)
},
)
}
#[inline]
#[allow(dead_code, non_snake_case, unused_variables)]
pub fn ANY(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state.skip(1)
}
#[inline]
#[allow(dead_code, non_snake_case, unused_variables)]
pub fn EOI(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state.rule(Rule::EOI, |state| state.end_of_input())
}
#[inline]
#[allow(dead_code, non_snake_case, unused_variables)]
pub fn SOI(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state.start_of_input()
}
#[inline]
#[allow(dead_code, non_snake_case, unused_variables)]
pub fn ASCII_DIGIT(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state.match_range('0'..'9')
}
#[inline]
#[allow(dead_code, non_snake_case, unused_variables)]
pub fn ASCII_ALPHA(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.match_range('a'..'z')
.or_else(|state| state.match_range('A'..'Z'))
}
#[inline]
#[allow(dead_code, non_snake_case, unused_variables)]
pub fn ASCII_ALPHANUMERIC(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.match_range('a'..'z')
.or_else(|state| state.match_range('A'..'Z'))
.or_else(|state| state.match_range('0'..'9'))
}
}
pub use self::visible::*;
}
::pest::state(
input,
|state| {
match rule {
Rule::r#WHITESPACE => rules::r#WHITESPACE(state),
Rule::r#items => rules::r#items(state),
Rule::r#members => rules::r#members(state),
Rule::r#attribute => rules::r#attribute(state),
Rule::r#visibility => rules::r#visibility(state),
Rule::r#names => rules::r#names(state),
Rule::r#item => rules::r#item(state),
Rule::r#import => rules::r#import(state),
Rule::r#enum_item => rules::r#enum_item(state),
Rule::r#weapon => rules::r#weapon(state),
Rule::r#member => rules::r#member(state),
Rule::r#input => rules::r#input(state),
Rule::r#request => rules::r#request(state),
Rule::r#variable => rules::r#variable(state),
Rule::r#timer => rules::r#timer(state),
Rule::r#constant => rules::r#constant(state),
Rule::r#binding => rules::r#binding(state),
Rule::r#default_blend => rules::r#default_blend(state),
Rule::r#frame_rate => rules::r#frame_rate(state),
Rule::r#event => rules::r#event(state),
Rule::r#field => rules::r#field(state),
Rule::r#extern_fn => rules::r#extern_fn(state),
Rule::r#type_name => rules::r#type_name(state),
Rule::r#clip => rules::r#clip(state),
Rule::r#marks => rules::r#marks(state),
Rule::r#mark => rules::r#mark(state),
Rule::r#motion => rules::r#motion(state),
Rule::r#travel => rules::r#travel(state),
Rule::r#alias => rules::r#alias(state),
Rule::r#alias_choice => rules::r#alias_choice(state),
Rule::r#weight => rules::r#weight(state),
Rule::r#playable => rules::r#playable(state),
Rule::r#slice => rules::r#slice(state),
Rule::r#fixed_group => rules::r#fixed_group(state),
Rule::r#activity => rules::r#activity(state),
Rule::r#origins => rules::r#origins(state),
Rule::r#cue => rules::r#cue(state),
Rule::r#precondition => rules::r#precondition(state),
Rule::r#states => rules::r#states(state),
Rule::r#anywhere => rules::r#anywhere(state),
Rule::r#state => rules::r#state(state),
Rule::r#clause => rules::r#clause(state),
Rule::r#on_enter => rules::r#on_enter(state),
Rule::r#on_exit => rules::r#on_exit(state),
Rule::r#at_clause => rules::r#at_clause(state),
Rule::r#window => rules::r#window(state),
Rule::r#when_rule => rules::r#when_rule(state),
Rule::r#end_rule => rules::r#end_rule(state),
Rule::r#hold => rules::r#hold(state),
Rule::r#terminal => rules::r#terminal(state),
Rule::r#outcome => rules::r#outcome(state),
Rule::r#destination => rules::r#destination(state),
Rule::r#target_choice => rules::r#target_choice(state),
Rule::r#state_path => rules::r#state_path(state),
Rule::r#effects => rules::r#effects(state),
Rule::r#effect => rules::r#effect(state),
Rule::r#assignment => rules::r#assignment(state),
Rule::r#action => rules::r#action(state),
Rule::r#emit => rules::r#emit(state),
Rule::r#argument => rules::r#argument(state),
Rule::r#transfer => rules::r#transfer(state),
Rule::r#branch => rules::r#branch(state),
Rule::r#expr => rules::r#expr(state),
Rule::r#term => rules::r#term(state),
Rule::r#condition => rules::r#condition(state),
Rule::r#choice => rules::r#choice(state),
Rule::r#braced => rules::r#braced(state),
Rule::r#operand => rules::r#operand(state),
Rule::r#parenthesised => rules::r#parenthesised(state),
Rule::r#membership => rules::r#membership(state),
Rule::r#call => rules::r#call(state),
Rule::r#variant => rules::r#variant(state),
Rule::r#component => rules::r#component(state),
Rule::r#quantity => rules::r#quantity(state),
Rule::r#prefix => rules::r#prefix(state),
Rule::r#operator => rules::r#operator(state),
Rule::r#letter => rules::r#letter(state),
Rule::r#digits => rules::r#digits(state),
Rule::r#name => rules::r#name(state),
Rule::r#number => rules::r#number(state),
Rule::r#string => rules::r#string(state),
Rule::r#arrow => rules::r#arrow(state),
Rule::r#at_sign => rules::r#at_sign(state),
Rule::r#close_brace => rules::r#close_brace(state),
Rule::r#close_bracket => rules::r#close_bracket(state),
Rule::r#close_paren => rules::r#close_paren(state),
Rule::r#colon => rules::r#colon(state),
Rule::r#comma => rules::r#comma(state),
Rule::r#equals => rules::r#equals(state),
Rule::r#hash => rules::r#hash(state),
Rule::r#minus_equals => rules::r#minus_equals(state),
Rule::r#open_brace => rules::r#open_brace(state),
Rule::r#open_bracket => rules::r#open_bracket(state),
Rule::r#open_paren => rules::r#open_paren(state),
Rule::r#percent => rules::r#percent(state),
Rule::r#plus_equals => rules::r#plus_equals(state),
Rule::r#semicolon => rules::r#semicolon(state),
Rule::r#star => rules::r#star(state),
Rule::r#through => rules::r#through(state),
Rule::r#upto => rules::r#upto(state),
Rule::r#bad_item => rules::r#bad_item(state),
Rule::r#bad_member => rules::r#bad_member(state),
Rule::r#bad_state => rules::r#bad_state(state),
Rule::r#bad_clause => rules::r#bad_clause(state),
Rule::r#bad_effect => rules::r#bad_effect(state),
Rule::r#skipped => rules::r#skipped(state),
Rule::r#block => rules::r#block(state),
Rule::r#goes_on => rules::r#goes_on(state),
Rule::r#kw_activity => rules::r#kw_activity(state),
Rule::r#kw_alias => rules::r#kw_alias(state),
Rule::r#kw_all => rules::r#kw_all(state),
Rule::r#kw_allow => rules::r#kw_allow(state),
Rule::r#kw_anywhere => rules::r#kw_anywhere(state),
Rule::r#kw_at => rules::r#kw_at(state),
Rule::r#kw_blend => rules::r#kw_blend(state),
Rule::r#kw_bool => rules::r#kw_bool(state),
Rule::r#kw_buffer => rules::r#kw_buffer(state),
Rule::r#kw_chain => rules::r#kw_chain(state),
Rule::r#kw_clip => rules::r#kw_clip(state),
Rule::r#kw_const => rules::r#kw_const(state),
Rule::r#kw_crate => rules::r#kw_crate(state),
Rule::r#kw_deny => rules::r#kw_deny(state),
Rule::r#kw_draw => rules::r#kw_draw(state),
Rule::r#kw_else => rules::r#kw_else(state),
Rule::r#kw_emit => rules::r#kw_emit(state),
Rule::r#kw_end => rules::r#kw_end(state),
Rule::r#kw_enter => rules::r#kw_enter(state),
Rule::r#kw_enum => rules::r#kw_enum(state),
Rule::r#kw_event => rules::r#kw_event(state),
Rule::r#kw_exit => rules::r#kw_exit(state),
Rule::r#kw_extern => rules::r#kw_extern(state),
Rule::r#kw_fn => rules::r#kw_fn(state),
Rule::r#kw_for => rules::r#kw_for(state),
Rule::r#kw_forward => rules::r#kw_forward(state),
Rule::r#kw_fps => rules::r#kw_fps(state),
Rule::r#kw_from => rules::r#kw_from(state),
Rule::r#kw_hold => rules::r#kw_hold(state),
Rule::r#kw_holster => rules::r#kw_holster(state),
Rule::r#kw_idle => rules::r#kw_idle(state),
Rule::r#kw_if => rules::r#kw_if(state),
Rule::r#kw_in => rules::r#kw_in(state),
Rule::r#kw_input => rules::r#kw_input(state),
Rule::r#kw_interrupt => rules::r#kw_interrupt(state),
Rule::r#kw_let => rules::r#kw_let(state),
Rule::r#kw_like => rules::r#kw_like(state),
Rule::r#kw_loop => rules::r#kw_loop(state),
Rule::r#kw_marks => rules::r#kw_marks(state),
Rule::r#kw_motion => rules::r#kw_motion(state),
Rule::r#kw_move => rules::r#kw_move(state),
Rule::r#kw_pub => rules::r#kw_pub(state),
Rule::r#kw_random => rules::r#kw_random(state),
Rule::r#kw_request => rules::r#kw_request(state),
Rule::r#kw_reversed => rules::r#kw_reversed(state),
Rule::r#kw_right => rules::r#kw_right(state),
Rule::r#kw_shared => rules::r#kw_shared(state),
Rule::r#kw_state => rules::r#kw_state(state),
Rule::r#kw_terminal => rules::r#kw_terminal(state),
Rule::r#kw_timer => rules::r#kw_timer(state),
Rule::r#kw_to => rules::r#kw_to(state),
Rule::r#kw_turn => rules::r#kw_turn(state),
Rule::r#kw_up => rules::r#kw_up(state),
Rule::r#kw_use => rules::r#kw_use(state),
Rule::r#kw_var => rules::r#kw_var(state),
Rule::r#kw_warn => rules::r#kw_warn(state),
Rule::r#kw_weapon => rules::r#kw_weapon(state),
Rule::r#kw_when => rules::r#kw_when(state),
Rule::r#kw_window => rules::r#kw_window(state),
Rule::EOI => rules::EOI(state),
}
},
)
}
}
