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
r#character,
r#outfit,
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
r#clips,
r#extern_clip,
r#clip_options,
r#marks,
r#mark,
r#motion,
r#travel,
r#alias,
r#alias_choice,
r#weight,
r#playable,
r#slice,
r#skin,
r#output,
r#selector,
r#columns,
r#chooser,
r#selector_entry,
r#selector_row,
r#actor,
r#actor_entry,
r#criteria,
r#criterion,
r#dwell,
r#fallback,
r#actor_row,
r#setting,
r#ground,
r#toward,
r#cell,
r#pattern,
r#sequence,
r#statements,
r#statement,
r#play,
r#play_option,
r#blend_to,
r#wait,
r#shift,
r#fork,
r#repeat,
r#jump,
r#call_part,
r#behavior,
r#subtree,
r#tasks,
r#task,
r#select,
r#lottery,
r#last_task,
r#guarded,
r#on_request,
r#service,
r#act,
r#act_head,
r#act_option,
r#promise,
r#apart,
r#loadout_member,
r#pool,
r#policy,
r#starting,
r#pickup,
r#slot,
r#link,
r#stock,
r#roster_member,
r#seats,
r#joiner,
r#seat_field,
r#delay,
r#join,
r#join_step,
r#layer,
r#layer_entry,
r#group,
r#bridge,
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
r#sync,
r#follow,
r#detour,
r#outcome,
r#destination,
r#target_choice,
r#state_path,
r#effects,
r#effect,
r#plain_effect,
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
r#bar,
r#close_brace,
r#close_bracket,
r#close_paren,
r#colon,
r#comma,
r#equals,
r#fat_arrow,
r#greater,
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
r#underscore,
r#upto,
r#bad_item,
r#bad_member,
r#bad_state,
r#bad_clause,
r#bad_effect,
r#bad_task,
r#bad_join_step,
r#bad_statement,
r#bad_layer_entry,
r#bad_actor_entry,
r#bad_selector_entry,
r#skipped,
r#block,
r#goes_on,
r#kw_act,
r#kw_activity,
r#kw_actor,
r#kw_after,
r#kw_again,
r#kw_alias,
r#kw_all,
r#kw_allow,
r#kw_anywhere,
r#kw_apart,
r#kw_at,
r#kw_at_end,
r#kw_at_least,
r#kw_behavior,
r#kw_blend,
r#kw_blend_to,
r#kw_bool,
r#kw_bot_takeover,
r#kw_break,
r#kw_bridge,
r#kw_buffer,
r#kw_by,
r#kw_call,
r#kw_chain,
r#kw_chance,
r#kw_character,
r#kw_clip,
r#kw_clips,
r#kw_const,
r#kw_cooldown,
r#kw_crate,
r#kw_create,
r#kw_deny,
r#kw_despawn,
r#kw_detour,
r#kw_draw,
r#kw_drive,
r#kw_drop,
r#kw_dwell,
r#kw_else,
r#kw_emit,
r#kw_end,
r#kw_enter,
r#kw_enum,
r#kw_event,
r#kw_every,
r#kw_exit,
r#kw_extern,
r#kw_field,
r#kw_finish,
r#kw_first,
r#kw_fn,
r#kw_follow,
r#kw_for,
r#kw_forward,
r#kw_fps,
r#kw_from,
r#kw_ground,
r#kw_group,
r#kw_hold,
r#kw_holster,
r#kw_idle,
r#kw_if,
r#kw_in,
r#kw_input,
r#kw_interrupt,
r#kw_join,
r#kw_joiner,
r#kw_key,
r#kw_layer,
r#kw_let,
r#kw_like,
r#kw_loadout,
r#kw_loop,
r#kw_machine,
r#kw_marks,
r#kw_motion,
r#kw_move,
r#kw_nearest,
r#kw_never,
r#kw_none,
r#kw_on,
r#kw_optional,
r#kw_output,
r#kw_pickup,
r#kw_play,
r#kw_pool,
r#kw_prefer,
r#kw_promise,
r#kw_pub,
r#kw_queue,
r#kw_random,
r#kw_request,
r#kw_require,
r#kw_return,
r#kw_reversed,
r#kw_right,
r#kw_root,
r#kw_roster,
r#kw_scale,
r#kw_seats,
r#kw_select,
r#kw_selector,
r#kw_sequence,
r#kw_service,
r#kw_shared,
r#kw_shift,
r#kw_skin,
r#kw_slot,
r#kw_spawn,
r#kw_spectate,
r#kw_start,
r#kw_state,
r#kw_subtree,
r#kw_switch,
r#kw_sync,
r#kw_take,
r#kw_terminal,
r#kw_timeout,
r#kw_timer,
r#kw_to,
r#kw_toward,
r#kw_turn,
r#kw_until,
r#kw_up,
r#kw_up_to,
r#kw_update,
r#kw_use,
r#kw_var,
r#kw_wait,
r#kw_warn,
r#kw_weapon,
r#kw_when,
r#kw_where,
r#kw_while,
r#kw_window,
r#kw_within,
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
Rule::r#character,
Rule::r#outfit,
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
Rule::r#clips,
Rule::r#extern_clip,
Rule::r#clip_options,
Rule::r#marks,
Rule::r#mark,
Rule::r#motion,
Rule::r#travel,
Rule::r#alias,
Rule::r#alias_choice,
Rule::r#weight,
Rule::r#playable,
Rule::r#slice,
Rule::r#skin,
Rule::r#output,
Rule::r#selector,
Rule::r#columns,
Rule::r#chooser,
Rule::r#selector_entry,
Rule::r#selector_row,
Rule::r#actor,
Rule::r#actor_entry,
Rule::r#criteria,
Rule::r#criterion,
Rule::r#dwell,
Rule::r#fallback,
Rule::r#actor_row,
Rule::r#setting,
Rule::r#ground,
Rule::r#toward,
Rule::r#cell,
Rule::r#pattern,
Rule::r#sequence,
Rule::r#statements,
Rule::r#statement,
Rule::r#play,
Rule::r#play_option,
Rule::r#blend_to,
Rule::r#wait,
Rule::r#shift,
Rule::r#fork,
Rule::r#repeat,
Rule::r#jump,
Rule::r#call_part,
Rule::r#behavior,
Rule::r#subtree,
Rule::r#tasks,
Rule::r#task,
Rule::r#select,
Rule::r#lottery,
Rule::r#last_task,
Rule::r#guarded,
Rule::r#on_request,
Rule::r#service,
Rule::r#act,
Rule::r#act_head,
Rule::r#act_option,
Rule::r#promise,
Rule::r#apart,
Rule::r#loadout_member,
Rule::r#pool,
Rule::r#policy,
Rule::r#starting,
Rule::r#pickup,
Rule::r#slot,
Rule::r#link,
Rule::r#stock,
Rule::r#roster_member,
Rule::r#seats,
Rule::r#joiner,
Rule::r#seat_field,
Rule::r#delay,
Rule::r#join,
Rule::r#join_step,
Rule::r#layer,
Rule::r#layer_entry,
Rule::r#group,
Rule::r#bridge,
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
Rule::r#sync,
Rule::r#follow,
Rule::r#detour,
Rule::r#outcome,
Rule::r#destination,
Rule::r#target_choice,
Rule::r#state_path,
Rule::r#effects,
Rule::r#effect,
Rule::r#plain_effect,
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
Rule::r#bar,
Rule::r#close_brace,
Rule::r#close_bracket,
Rule::r#close_paren,
Rule::r#colon,
Rule::r#comma,
Rule::r#equals,
Rule::r#fat_arrow,
Rule::r#greater,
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
Rule::r#underscore,
Rule::r#upto,
Rule::r#bad_item,
Rule::r#bad_member,
Rule::r#bad_state,
Rule::r#bad_clause,
Rule::r#bad_effect,
Rule::r#bad_task,
Rule::r#bad_join_step,
Rule::r#bad_statement,
Rule::r#bad_layer_entry,
Rule::r#bad_actor_entry,
Rule::r#bad_selector_entry,
Rule::r#skipped,
Rule::r#block,
Rule::r#goes_on,
Rule::r#kw_act,
Rule::r#kw_activity,
Rule::r#kw_actor,
Rule::r#kw_after,
Rule::r#kw_again,
Rule::r#kw_alias,
Rule::r#kw_all,
Rule::r#kw_allow,
Rule::r#kw_anywhere,
Rule::r#kw_apart,
Rule::r#kw_at,
Rule::r#kw_at_end,
Rule::r#kw_at_least,
Rule::r#kw_behavior,
Rule::r#kw_blend,
Rule::r#kw_blend_to,
Rule::r#kw_bool,
Rule::r#kw_bot_takeover,
Rule::r#kw_break,
Rule::r#kw_bridge,
Rule::r#kw_buffer,
Rule::r#kw_by,
Rule::r#kw_call,
Rule::r#kw_chain,
Rule::r#kw_chance,
Rule::r#kw_character,
Rule::r#kw_clip,
Rule::r#kw_clips,
Rule::r#kw_const,
Rule::r#kw_cooldown,
Rule::r#kw_crate,
Rule::r#kw_create,
Rule::r#kw_deny,
Rule::r#kw_despawn,
Rule::r#kw_detour,
Rule::r#kw_draw,
Rule::r#kw_drive,
Rule::r#kw_drop,
Rule::r#kw_dwell,
Rule::r#kw_else,
Rule::r#kw_emit,
Rule::r#kw_end,
Rule::r#kw_enter,
Rule::r#kw_enum,
Rule::r#kw_event,
Rule::r#kw_every,
Rule::r#kw_exit,
Rule::r#kw_extern,
Rule::r#kw_field,
Rule::r#kw_finish,
Rule::r#kw_first,
Rule::r#kw_fn,
Rule::r#kw_follow,
Rule::r#kw_for,
Rule::r#kw_forward,
Rule::r#kw_fps,
Rule::r#kw_from,
Rule::r#kw_ground,
Rule::r#kw_group,
Rule::r#kw_hold,
Rule::r#kw_holster,
Rule::r#kw_idle,
Rule::r#kw_if,
Rule::r#kw_in,
Rule::r#kw_input,
Rule::r#kw_interrupt,
Rule::r#kw_join,
Rule::r#kw_joiner,
Rule::r#kw_key,
Rule::r#kw_layer,
Rule::r#kw_let,
Rule::r#kw_like,
Rule::r#kw_loadout,
Rule::r#kw_loop,
Rule::r#kw_machine,
Rule::r#kw_marks,
Rule::r#kw_motion,
Rule::r#kw_move,
Rule::r#kw_nearest,
Rule::r#kw_never,
Rule::r#kw_none,
Rule::r#kw_on,
Rule::r#kw_optional,
Rule::r#kw_output,
Rule::r#kw_pickup,
Rule::r#kw_play,
Rule::r#kw_pool,
Rule::r#kw_prefer,
Rule::r#kw_promise,
Rule::r#kw_pub,
Rule::r#kw_queue,
Rule::r#kw_random,
Rule::r#kw_request,
Rule::r#kw_require,
Rule::r#kw_return,
Rule::r#kw_reversed,
Rule::r#kw_right,
Rule::r#kw_root,
Rule::r#kw_roster,
Rule::r#kw_scale,
Rule::r#kw_seats,
Rule::r#kw_select,
Rule::r#kw_selector,
Rule::r#kw_sequence,
Rule::r#kw_service,
Rule::r#kw_shared,
Rule::r#kw_shift,
Rule::r#kw_skin,
Rule::r#kw_slot,
Rule::r#kw_spawn,
Rule::r#kw_spectate,
Rule::r#kw_start,
Rule::r#kw_state,
Rule::r#kw_subtree,
Rule::r#kw_switch,
Rule::r#kw_sync,
Rule::r#kw_take,
Rule::r#kw_terminal,
Rule::r#kw_timeout,
Rule::r#kw_timer,
Rule::r#kw_to,
Rule::r#kw_toward,
Rule::r#kw_turn,
Rule::r#kw_until,
Rule::r#kw_up,
Rule::r#kw_up_to,
Rule::r#kw_update,
Rule::r#kw_use,
Rule::r#kw_var,
Rule::r#kw_wait,
Rule::r#kw_warn,
Rule::r#kw_weapon,
Rule::r#kw_when,
Rule::r#kw_where,
Rule::r#kw_while,
Rule::r#kw_window,
Rule::r#kw_within,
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
.match_string("                ")
.or_else(|state| { state.match_string("    ") })
.or_else(|state| { state.match_string(" ") })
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
state
.restore_on_err(|state| self::r#item(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_item(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#item(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_item(state))
})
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
state
.restore_on_err(|state| self::r#member(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_member(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#member(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_member(state))
})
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
state
.restore_on_err(|state| self::r#import(state))
.or_else(|state| {
state
.sequence(|state| {
state
.optional(|state| { self::r#visibility(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#enum_item(state)
.or_else(|state| {
state.restore_on_err(|state| self::r#weapon(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#character(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#outfit(state))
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
state
.restore_on_err(|state| self::r#member(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_member(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#member(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_member(state))
})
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
pub fn r#character(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#character,
|state| {
state
.sequence(|state| {
self::r#kw_character(state)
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
state
.restore_on_err(|state| self::r#member(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_member(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#member(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_member(state))
})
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
pub fn r#outfit(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#outfit,
|state| {
state
.sequence(|state| {
self::r#kw_loadout(state)
.or_else(|state| { self::r#kw_roster(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_brace(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.restore_on_err(|state| self::r#member(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_member(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#member(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_member(state))
})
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
state
.restore_on_err(|state| self::r#extern_clip(state))
.or_else(|state| { self::r#alias(state) })
.or_else(|state| {
state.restore_on_err(|state| self::r#clip(state))
})
.or_else(|state| { self::r#input(state) })
.or_else(|state| { self::r#request(state) })
.or_else(|state| { self::r#variable(state) })
.or_else(|state| { self::r#timer(state) })
.or_else(|state| { self::r#constant(state) })
.or_else(|state| { self::r#binding(state) })
.or_else(|state| { self::r#default_blend(state) })
.or_else(|state| { self::r#frame_rate(state) })
.or_else(|state| { self::r#event(state) })
.or_else(|state| { self::r#extern_fn(state) })
.or_else(|state| {
state.restore_on_err(|state| self::r#import(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#fixed_group(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#activity(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#anywhere(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#clips(state))
})
.or_else(|state| { self::r#skin(state) })
.or_else(|state| { self::r#output(state) })
.or_else(|state| {
state.restore_on_err(|state| self::r#selector(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#actor(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#sequence(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#layer(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#behavior(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#subtree(state))
})
.or_else(|state| { self::r#promise(state) })
.or_else(|state| {
state.restore_on_err(|state| self::r#loadout_member(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#roster_member(state))
})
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
.and_then(|state| {
state
.sequence(|state| {
self::r#colon(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
.or_else(|state| {
state
.restore_on_err(|state| {
state
.sequence(|state| {
self::r#equals(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#string(state) })
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#clip_options(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#clips(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#clips,
|state| {
state
.sequence(|state| {
self::r#kw_clips(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_from(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#string(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_root(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.restore_on_err(|state| self::r#string(state))
.or_else(|state| { self::r#kw_none(state) })
})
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
pub fn r#extern_clip(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#extern_clip,
|state| {
state
.sequence(|state| {
self::r#kw_extern(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_clip(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.restore_on_err(|state| {
state
.sequence(|state| {
self::r#equals(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#string(state) })
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#clip_options(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#clip_options(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.sequence(|state| {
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
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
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
pub fn r#skin(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#skin,
|state| {
state
.sequence(|state| {
self::r#kw_skin(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_brace(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#alias(state)
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| { self::r#alias(state) })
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
pub fn r#output(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#output,
|state| {
state
.sequence(|state| {
self::r#kw_output(state)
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
pub fn r#selector(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#selector,
|state| {
state
.sequence(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#kw_optional(state)
.or_else(|state| { self::r#kw_all(state) })
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
self::r#kw_optional(state)
.or_else(|state| { self::r#kw_all(state) })
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_selector(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#columns(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#chooser(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_brace(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#selector_entry(state)
.or_else(|state| {
state
.restore_on_err(|state| self::r#bad_selector_entry(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
self::r#selector_entry(state)
.or_else(|state| {
state
.restore_on_err(|state| self::r#bad_selector_entry(state))
})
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
pub fn r#columns(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#columns,
|state| {
state
.sequence(|state| {
self::r#open_paren(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#names(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_paren(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#chooser(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#chooser,
|state| {
state
.sequence(|state| {
self::r#kw_by(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_paren(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_paren(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#selector_entry(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#selector_entry,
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
self::r#output(state)
.or_else(|state| { self::r#selector_row(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#selector_row(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#selector_row,
|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#cell(state)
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
.and_then(|state| { self::r#cell(state) })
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
.and_then(|state| { self::r#cell(state) })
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
.and_then(|state| { self::r#fat_arrow(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#playable(state) })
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
.and_then(|state| { self::r#setting(state) })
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
.and_then(|state| { self::r#setting(state) })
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
pub fn r#actor(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#actor,
|state| {
state
.sequence(|state| {
state
.optional(|state| { self::r#kw_optional(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_actor(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_brace(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
self::r#actor_entry(state)
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_actor_entry(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
self::r#actor_entry(state)
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_actor_entry(state))
})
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
pub fn r#actor_entry(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#actor_entry,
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
self::r#output(state)
.or_else(|state| { self::r#criteria(state) })
.or_else(|state| { self::r#dwell(state) })
.or_else(|state| { self::r#fallback(state) })
.or_else(|state| { self::r#actor_row(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#criteria(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#criteria,
|state| {
state
.sequence(|state| {
self::r#kw_require(state)
.or_else(|state| { self::r#kw_prefer(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#criterion(state) })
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
.and_then(|state| { self::r#criterion(state) })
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
.and_then(|state| { self::r#criterion(state) })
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
pub fn r#criterion(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#criterion,
|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_nearest(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.lookahead(true, |state| { self::r#name(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_within(state)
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
pub fn r#dwell(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#dwell,
|state| {
state
.sequence(|state| {
self::r#kw_dwell(state)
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
pub fn r#fallback(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#fallback,
|state| {
state
.sequence(|state| {
self::r#kw_else(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#playable(state) })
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
.and_then(|state| { self::r#setting(state) })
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
.and_then(|state| { self::r#setting(state) })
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
pub fn r#actor_row(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#actor_row,
|state| {
state
.sequence(|state| {
self::r#playable(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#colon(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#setting(state) })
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
.and_then(|state| { self::r#setting(state) })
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
.and_then(|state| { self::r#setting(state) })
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
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#setting(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#setting,
|state| {
state
.sequence(|state| {
self::r#kw_blend(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
.or_else(|state| { self::r#ground(state) })
.or_else(|state| { self::r#toward(state) })
.or_else(|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#cell(state) })
})
})
.or_else(|state| { self::r#kw_finish(state) })
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#ground(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#ground,
|state| {
state
.sequence(|state| {
self::r#kw_ground(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#kw_none(state)
.or_else(|state| {
state
.sequence(|state| {
self::r#kw_scale(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_up_to(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
})
})
.or_else(|state| { self::r#kw_drive(state) })
.or_else(|state| { self::r#kw_at_least(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#toward(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#toward,
|state| {
state
.sequence(|state| {
self::r#kw_toward(state)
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
pub fn r#cell(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#cell,
|state| {
self::r#underscore(state)
.or_else(|state| {
state
.sequence(|state| {
self::r#pattern(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#bar(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#pattern(state) })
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
self::r#bar(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#pattern(state) })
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
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#pattern(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#pattern,
|state| {
state
.sequence(|state| {
self::r#expr(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#through(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
.or_else(|state| {
state
.sequence(|state| {
self::r#upto(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#expr(state) })
})
})
})
})
})
})
.or_else(|state| {
state
.sequence(|state| {
self::r#through(state)
.or_else(|state| { self::r#upto(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#sequence(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#sequence,
|state| {
state
.sequence(|state| {
self::r#kw_sequence(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#statements(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#statements(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#statements,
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
state
.restore_on_err(|state| self::r#statement(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_statement(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#statement(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_statement(state))
})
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
pub fn r#statement(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#statement,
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
state
.sequence(|state| {
self::r#plain_effect(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
.or_else(|state| {
state.restore_on_err(|state| self::r#play(state))
})
.or_else(|state| { self::r#blend_to(state) })
.or_else(|state| { self::r#wait(state) })
.or_else(|state| { self::r#shift(state) })
.or_else(|state| {
state.restore_on_err(|state| self::r#fork(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#repeat(state))
})
.or_else(|state| { self::r#jump(state) })
.or_else(|state| { self::r#call_part(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#play(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#play,
|state| {
state
.sequence(|state| {
self::r#kw_play(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#playable(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.sequence(|state| {
state
.optional(|state| { self::r#comma(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#play_option(state) })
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
.optional(|state| { self::r#comma(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#play_option(state) })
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
state
.restore_on_err(|state| self::r#clause(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_clause(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#clause(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_clause(state))
})
})
})
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_brace(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#semicolon(state) })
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
pub fn r#play_option(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#play_option,
|state| {
state
.sequence(|state| {
self::r#kw_until(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
.or_else(|state| {
state
.sequence(|state| {
self::r#kw_blend(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
.or_else(|state| {
state
.sequence(|state| {
self::r#kw_motion(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_at_end(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#blend_to(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#blend_to,
|state| {
state
.sequence(|state| {
self::r#kw_blend_to(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#playable(state) })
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
pub fn r#wait(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#wait,
|state| {
state
.sequence(|state| {
self::r#kw_wait(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#kw_until(state) })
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
pub fn r#shift(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#shift,
|state| {
state
.sequence(|state| {
self::r#kw_shift(state)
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
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#fork(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#fork,
|state| {
state
.sequence(|state| {
self::r#kw_if(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#statements(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.restore_on_err(|state| {
state
.sequence(|state| {
self::r#kw_else(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_if(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#statements(state) })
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
.restore_on_err(|state| {
state
.sequence(|state| {
self::r#kw_else(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_if(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#statements(state) })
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
.restore_on_err(|state| {
state
.sequence(|state| {
self::r#kw_else(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#statements(state) })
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
pub fn r#repeat(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#repeat,
|state| {
state
.sequence(|state| {
state
.sequence(|state| {
self::r#kw_while(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
.or_else(|state| { self::r#kw_loop(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#statements(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#jump(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#jump,
|state| {
state
.sequence(|state| {
self::r#kw_break(state)
.or_else(|state| { self::r#kw_return(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#call_part(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#call_part,
|state| {
state
.sequence(|state| {
self::r#kw_call(state)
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
pub fn r#behavior(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#behavior,
|state| {
state
.sequence(|state| {
self::r#kw_behavior(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#tasks(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#subtree(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#subtree,
|state| {
state
.sequence(|state| {
self::r#kw_subtree(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#tasks(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#tasks(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#tasks,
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
state
.restore_on_err(|state| self::r#task(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_task(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#task(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_task(state))
})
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
pub fn r#task(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#task,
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
state
.sequence(|state| {
self::r#plain_effect(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
.or_else(|state| {
state.restore_on_err(|state| self::r#tasks(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#select(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#lottery(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#guarded(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#on_request(state))
})
.or_else(|state| { self::r#service(state) })
.or_else(|state| {
state.restore_on_err(|state| self::r#subtree(state))
})
.or_else(|state| { self::r#call_part(state) })
.or_else(|state| {
state.restore_on_err(|state| self::r#act(state))
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#select(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#select,
|state| {
state
.sequence(|state| {
self::r#kw_select(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#tasks(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#lottery(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#lottery,
|state| {
state
.sequence(|state| {
self::r#kw_random(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_brace(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.sequence(|state| {
self::r#expr(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#fat_arrow(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.restore_on_err(|state| self::r#task(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#last_task(state))
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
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
self::r#expr(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#fat_arrow(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.restore_on_err(|state| self::r#task(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#last_task(state))
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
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
self::r#expr(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#fat_arrow(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.restore_on_err(|state| self::r#task(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#last_task(state))
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state.optional(|state| { self::r#comma(state) })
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
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#close_brace(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#last_task(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#last_task,
|state| {
state
.sequence(|state| {
self::r#plain_effect(state)
.or_else(|state| {
state
.sequence(|state| {
self::r#kw_call(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
})
})
.or_else(|state| {
state.restore_on_err(|state| self::r#act_head(state))
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.lookahead(
true,
|state| {
self::r#comma(state)
.or_else(|state| { self::r#close_brace(state) })
},
)
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#guarded(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#guarded,
|state| {
state
.sequence(|state| {
self::r#kw_if(state)
.or_else(|state| { self::r#kw_while(state) })
.or_else(|state| { self::r#kw_chance(state) })
.or_else(|state| { self::r#kw_cooldown(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#tasks(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#on_request(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#on_request,
|state| {
state
.sequence(|state| {
self::r#kw_on(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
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
.and_then(|state| { self::r#tasks(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#service(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#service,
|state| {
state
.sequence(|state| {
self::r#kw_service(state)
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
self::r#kw_every(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#upto(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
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
pub fn r#act(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#act,
|state| {
state
.sequence(|state| {
self::r#act_head(state)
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
pub fn r#act_head(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.sequence(|state| {
self::r#kw_act(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#state_path(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#greater(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#state_path(state) })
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
.restore_on_err(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#act_option(state) })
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
.restore_on_err(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#act_option(state) })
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
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#act_option(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#act_option,
|state| {
self::r#kw_loop(state)
.or_else(|state| {
state
.sequence(|state| {
self::r#kw_until(state)
.or_else(|state| { self::r#kw_timeout(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
.or_else(|state| {
state
.sequence(|state| {
self::r#kw_enter(state)
.or_else(|state| { self::r#kw_update(state) })
.or_else(|state| { self::r#kw_exit(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.restore_on_err(|state| self::r#effects(state))
.or_else(|state| { self::r#plain_effect(state) })
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#promise(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#promise,
|state| {
state
.sequence(|state| {
self::r#kw_promise(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#apart(state)
.or_else(|state| {
state
.sequence(|state| {
self::r#kw_idle(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_within(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_while(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
})
})
.or_else(|state| {
state
.sequence(|state| {
self::r#kw_never(state)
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
pub fn r#apart(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#apart,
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
state
.match_string(".")
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_apart(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#loadout_member(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
let state = state.check_stack_limit()?;
self::r#pool(state)
.or_else(|state| { self::r#policy(state) })
.or_else(|state| { self::r#starting(state) })
.or_else(|state| {
state.restore_on_err(|state| self::r#pickup(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#slot(state))
})
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#pool(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#pool,
|state| {
state
.sequence(|state| {
self::r#kw_pool(state)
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
pub fn r#policy(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#policy,
|state| {
state
.sequence(|state| {
self::r#kw_switch(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#kw_drop(state)
.or_else(|state| { self::r#kw_queue(state) })
.or_else(|state| { self::r#kw_interrupt(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#starting(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#starting,
|state| {
state
.sequence(|state| {
self::r#kw_start(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#names(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#pickup(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#pickup,
|state| {
state
.sequence(|state| {
self::r#kw_pickup(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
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
.and_then(|state| { self::r#effects(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#slot(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#slot,
|state| {
state
.sequence(|state| {
self::r#kw_slot(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#colon(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#open_paren(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#link(state) })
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
.and_then(|state| { self::r#link(state) })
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
.and_then(|state| { self::r#link(state) })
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
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#comma(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_key(state) })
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
state
.restore_on_err(|state| self::r#stock(state))
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state.restore_on_err(|state| self::r#stock(state))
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
pub fn r#link(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#link,
|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#equals(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#stock(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#stock,
|state| {
state
.restore_on_err(|state| {
state
.sequence(|state| {
self::r#kw_first(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#effects(state) })
})
})
.or_else(|state| {
state
.restore_on_err(|state| {
state
.sequence(|state| {
self::r#kw_again(state)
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
.and_then(|state| { self::r#effects(state) })
})
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#roster_member(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
let state = state.check_stack_limit()?;
self::r#seats(state)
.or_else(|state| { self::r#joiner(state) })
.or_else(|state| { self::r#seat_field(state) })
.or_else(|state| { self::r#delay(state) })
.or_else(|state| {
state.restore_on_err(|state| self::r#join(state))
})
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#seats(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#seats,
|state| {
state
.sequence(|state| {
self::r#kw_seats(state)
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
pub fn r#joiner(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#joiner,
|state| {
state
.sequence(|state| {
self::r#kw_joiner(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_brace(state) })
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
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#seat_field(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#seat_field,
|state| {
state
.sequence(|state| {
self::r#kw_field(state)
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
pub fn r#delay(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#delay,
|state| {
state
.sequence(|state| {
self::r#kw_spawn(state)
.or_else(|state| { self::r#kw_despawn(state) })
.or_else(|state| { self::r#kw_bot_takeover(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_after(state) })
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
pub fn r#join(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#join,
|state| {
state
.sequence(|state| {
self::r#kw_join(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#open_brace(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.sequence(|state| {
state
.optional(|state| {
state
.restore_on_err(|state| self::r#join_step(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_join_step(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#join_step(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_join_step(state))
})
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
pub fn r#join_step(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#join_step,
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
state
.sequence(|state| {
self::r#kw_spectate(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_when(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
.or_else(|state| {
state
.sequence(|state| {
state
.sequence(|state| {
self::r#kw_take(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_where(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
})
.or_else(|state| {
state
.sequence(|state| {
self::r#kw_create(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#kw_when(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
})
})
})
})
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#semicolon(state)
.or_else(|state| {
state.restore_on_err(|state| self::r#effects(state))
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
pub fn r#layer(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#layer,
|state| {
state
.sequence(|state| {
self::r#kw_machine(state)
.or_else(|state| {
state
.sequence(|state| {
self::r#kw_layer(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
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
state
.restore_on_err(|state| self::r#layer_entry(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_layer_entry(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#layer_entry(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_layer_entry(state))
})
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
pub fn r#layer_entry(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#layer_entry,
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
state
.restore_on_err(|state| self::r#group(state))
.or_else(|state| { self::r#bridge(state) })
})
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#group(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#group,
|state| {
state
.sequence(|state| {
self::r#kw_group(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#states(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#bridge(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bridge,
|state| {
state
.sequence(|state| {
self::r#kw_bridge(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#state_path(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#greater(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#state_path(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#colon(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#playable(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
state
.optional(|state| { self::r#comma(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#kw_blend(state) })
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
state
.restore_on_err(|state| self::r#state(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_state(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#state(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_state(state))
})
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
state
.restore_on_err(|state| self::r#clause(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_clause(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#clause(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_clause(state))
})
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
state
.restore_on_err(|state| self::r#on_enter(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#on_exit(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#at_clause(state))
})
.or_else(|state| { self::r#window(state) })
.or_else(|state| {
state.restore_on_err(|state| self::r#when_rule(state))
})
.or_else(|state| {
state.restore_on_err(|state| self::r#end_rule(state))
})
.or_else(|state| { self::r#default_blend(state) })
.or_else(|state| { self::r#hold(state) })
.or_else(|state| { self::r#terminal(state) })
.or_else(|state| { self::r#sync(state) })
.or_else(|state| { self::r#detour(state) })
.or_else(|state| { self::r#follow(state) })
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
pub fn r#sync(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#sync,
|state| {
state
.sequence(|state| {
self::r#kw_sync(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#follow(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#follow,
|state| {
state
.sequence(|state| {
self::r#kw_follow(state)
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
pub fn r#detour(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#detour,
|state| {
state
.sequence(|state| {
self::r#kw_detour(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#playable(state) })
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
.optional(|state| {
state.restore_on_err(|state| self::r#effects(state))
})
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
state
.restore_on_err(|state| self::r#effect(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_effect(state))
})
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| self::r#effect(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#bad_effect(state))
})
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
state
.sequence(|state| {
self::r#plain_effect(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#semicolon(state) })
})
.or_else(|state| {
state.restore_on_err(|state| self::r#branch(state))
})
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#plain_effect(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#plain_effect,
|state| {
self::r#assignment(state)
.or_else(|state| { self::r#action(state) })
.or_else(|state| { self::r#emit(state) })
.or_else(|state| { self::r#transfer(state) })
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
self::r#component(state)
.or_else(|state| { self::r#name(state) })
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
self::r#equals(state)
.or_else(|state| { self::r#plus_equals(state) })
.or_else(|state| { self::r#minus_equals(state) })
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#expr(state) })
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
.restore_on_err(|state| {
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
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
super::hidden::skip(state)
.and_then(|state| {
state
.restore_on_err(|state| {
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
})
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| {
state
.optional(|state| {
state
.restore_on_err(|state| {
state
.sequence(|state| {
self::r#kw_else(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { self::r#effects(state) })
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
.and_then(|state| {
state
.optional(|state| {
state
.sequence(|state| {
self::r#name(state)
.and_then(|state| { super::hidden::skip(state) })
.and_then(|state| { state.match_string(".") })
})
})
})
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
state
.match_range('a'..'z')
.or_else(|state| { state.match_string("_") })
.or_else(|state| { state.match_range('0'..'9') })
.or_else(|state| { state.match_range('A'..'Z') })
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
.or_else(|state| {
state
.restore_on_err(|state| {
state
.sequence(|state| {
state
.match_string("r")
.and_then(|state| {
state
.stack_push(|state| {
state.repeat(|state| { state.match_string("#") })
})
})
.and_then(|state| { state.match_string("\"") })
.and_then(|state| {
state
.repeat(|state| {
state
.sequence(|state| {
state
.lookahead(
false,
|state| {
state
.sequence(|state| {
state
.match_string("\"")
.and_then(|state| { self::r#PEEK(state) })
})
},
)
.and_then(|state| { self::r#ANY(state) })
})
})
})
.and_then(|state| { state.match_string("\"") })
.and_then(|state| { self::r#POP(state) })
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
pub fn r#bar(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bar,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("|")
.and_then(|state| {
state.lookahead(false, |state| { state.match_string("|") })
})
})
},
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
pub fn r#fat_arrow(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#fat_arrow,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string("=>") },
)
},
)
}
#[inline]
#[allow(non_snake_case, unused_variables)]
pub fn r#greater(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#greater,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| { state.match_string(">") },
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
pub fn r#underscore(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#underscore,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("_")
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
pub fn r#bad_task(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bad_task,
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
pub fn r#bad_join_step(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bad_join_step,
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
pub fn r#bad_statement(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bad_statement,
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
pub fn r#bad_layer_entry(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bad_layer_entry,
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
pub fn r#bad_actor_entry(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bad_actor_entry,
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
pub fn r#bad_selector_entry(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#bad_selector_entry,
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
.restore_on_err(|state| {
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
})
.or_else(|state| {
state.restore_on_err(|state| self::r#string(state))
})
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
.restore_on_err(|state| {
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
})
.or_else(|state| {
state.restore_on_err(|state| self::r#string(state))
})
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
.restore_on_err(|state| {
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
})
.or_else(|state| {
state.restore_on_err(|state| self::r#string(state))
})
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
.or_else(|state| {
state.restore_on_err(|state| self::r#block(state))
})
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
.or_else(|state| {
state.restore_on_err(|state| self::r#block(state))
})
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
state
.restore_on_err(|state| self::r#block(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#string(state))
})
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
state
.restore_on_err(|state| self::r#block(state))
.or_else(|state| {
state.restore_on_err(|state| self::r#string(state))
})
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
pub fn r#kw_act(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_act,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("act")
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
pub fn r#kw_actor(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_actor,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("actor")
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
pub fn r#kw_after(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_after,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("after")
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
pub fn r#kw_again(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_again,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("again")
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
pub fn r#kw_apart(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_apart,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("apart")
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
pub fn r#kw_at_end(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_at_end,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("at_end")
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
pub fn r#kw_at_least(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_at_least,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("at_least")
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
pub fn r#kw_behavior(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_behavior,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("behavior")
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
pub fn r#kw_blend_to(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_blend_to,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("blend_to")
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
pub fn r#kw_bot_takeover(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_bot_takeover,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("bot_takeover")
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
pub fn r#kw_break(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_break,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("break")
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
pub fn r#kw_bridge(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_bridge,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("bridge")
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
pub fn r#kw_by(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_by,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("by")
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
pub fn r#kw_call(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_call,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("call")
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
pub fn r#kw_chance(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_chance,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("chance")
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
pub fn r#kw_character(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_character,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("character")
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
pub fn r#kw_clips(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_clips,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("clips")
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
pub fn r#kw_cooldown(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_cooldown,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("cooldown")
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
pub fn r#kw_create(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_create,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("create")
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
pub fn r#kw_despawn(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_despawn,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("despawn")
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
pub fn r#kw_detour(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_detour,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("detour")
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
pub fn r#kw_drive(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_drive,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("drive")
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
pub fn r#kw_drop(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_drop,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("drop")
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
pub fn r#kw_dwell(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_dwell,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("dwell")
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
pub fn r#kw_every(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_every,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("every")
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
pub fn r#kw_field(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_field,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("field")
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
pub fn r#kw_finish(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_finish,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("finish")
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
pub fn r#kw_first(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_first,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("first")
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
pub fn r#kw_follow(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_follow,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("follow")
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
pub fn r#kw_ground(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_ground,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("ground")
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
pub fn r#kw_group(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_group,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("group")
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
pub fn r#kw_join(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_join,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("join")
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
pub fn r#kw_joiner(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_joiner,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("joiner")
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
pub fn r#kw_key(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_key,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("key")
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
pub fn r#kw_layer(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_layer,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("layer")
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
pub fn r#kw_loadout(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_loadout,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("loadout")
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
pub fn r#kw_machine(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_machine,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("machine")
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
pub fn r#kw_nearest(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_nearest,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("nearest")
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
pub fn r#kw_never(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_never,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("never")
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
pub fn r#kw_none(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_none,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("none")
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
pub fn r#kw_on(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_on,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("on")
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
pub fn r#kw_optional(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_optional,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("optional")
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
pub fn r#kw_output(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_output,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("output")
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
pub fn r#kw_pickup(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_pickup,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("pickup")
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
pub fn r#kw_play(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_play,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("play")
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
pub fn r#kw_pool(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_pool,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("pool")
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
pub fn r#kw_prefer(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_prefer,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("prefer")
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
pub fn r#kw_promise(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_promise,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("promise")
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
pub fn r#kw_queue(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_queue,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("queue")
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
pub fn r#kw_require(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_require,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("require")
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
pub fn r#kw_return(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_return,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("return")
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
pub fn r#kw_root(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_root,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("root")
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
pub fn r#kw_roster(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_roster,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("roster")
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
pub fn r#kw_scale(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_scale,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("scale")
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
pub fn r#kw_seats(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_seats,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("seats")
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
pub fn r#kw_select(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_select,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("select")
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
pub fn r#kw_selector(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_selector,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("selector")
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
pub fn r#kw_sequence(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_sequence,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("sequence")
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
pub fn r#kw_service(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_service,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("service")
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
pub fn r#kw_shift(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_shift,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("shift")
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
pub fn r#kw_skin(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_skin,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("skin")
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
pub fn r#kw_slot(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_slot,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("slot")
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
pub fn r#kw_spawn(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_spawn,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("spawn")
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
pub fn r#kw_spectate(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_spectate,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("spectate")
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
pub fn r#kw_start(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_start,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("start")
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
pub fn r#kw_subtree(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_subtree,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("subtree")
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
pub fn r#kw_switch(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_switch,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("switch")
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
pub fn r#kw_sync(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_sync,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("sync")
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
pub fn r#kw_take(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_take,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("take")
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
pub fn r#kw_timeout(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_timeout,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("timeout")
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
pub fn r#kw_toward(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_toward,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("toward")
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
pub fn r#kw_until(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_until,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("until")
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
pub fn r#kw_up_to(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_up_to,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("up_to")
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
pub fn r#kw_update(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_update,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("update")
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
pub fn r#kw_wait(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_wait,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("wait")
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
pub fn r#kw_where(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_where,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("where")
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
pub fn r#kw_while(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_while,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("while")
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
#[allow(non_snake_case, unused_variables)]
pub fn r#kw_within(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state
.rule(
Rule::r#kw_within,
|state| {
state
.atomic(
::pest::Atomicity::Atomic,
|state| {
state
.sequence(|state| {
state
.match_string("within")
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
pub fn PEEK(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state.stack_peek()
}
#[inline]
#[allow(dead_code, non_snake_case, unused_variables)]
pub fn POP(
state: ::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
) -> ::pest::ParseResult<
::alloc::boxed::Box<::pest::ParserState<'_, Rule>>,
> {
state.stack_pop()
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
Rule::r#character => rules::r#character(state),
Rule::r#outfit => rules::r#outfit(state),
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
Rule::r#clips => rules::r#clips(state),
Rule::r#extern_clip => rules::r#extern_clip(state),
Rule::r#clip_options => rules::r#clip_options(state),
Rule::r#marks => rules::r#marks(state),
Rule::r#mark => rules::r#mark(state),
Rule::r#motion => rules::r#motion(state),
Rule::r#travel => rules::r#travel(state),
Rule::r#alias => rules::r#alias(state),
Rule::r#alias_choice => rules::r#alias_choice(state),
Rule::r#weight => rules::r#weight(state),
Rule::r#playable => rules::r#playable(state),
Rule::r#slice => rules::r#slice(state),
Rule::r#skin => rules::r#skin(state),
Rule::r#output => rules::r#output(state),
Rule::r#selector => rules::r#selector(state),
Rule::r#columns => rules::r#columns(state),
Rule::r#chooser => rules::r#chooser(state),
Rule::r#selector_entry => rules::r#selector_entry(state),
Rule::r#selector_row => rules::r#selector_row(state),
Rule::r#actor => rules::r#actor(state),
Rule::r#actor_entry => rules::r#actor_entry(state),
Rule::r#criteria => rules::r#criteria(state),
Rule::r#criterion => rules::r#criterion(state),
Rule::r#dwell => rules::r#dwell(state),
Rule::r#fallback => rules::r#fallback(state),
Rule::r#actor_row => rules::r#actor_row(state),
Rule::r#setting => rules::r#setting(state),
Rule::r#ground => rules::r#ground(state),
Rule::r#toward => rules::r#toward(state),
Rule::r#cell => rules::r#cell(state),
Rule::r#pattern => rules::r#pattern(state),
Rule::r#sequence => rules::r#sequence(state),
Rule::r#statements => rules::r#statements(state),
Rule::r#statement => rules::r#statement(state),
Rule::r#play => rules::r#play(state),
Rule::r#play_option => rules::r#play_option(state),
Rule::r#blend_to => rules::r#blend_to(state),
Rule::r#wait => rules::r#wait(state),
Rule::r#shift => rules::r#shift(state),
Rule::r#fork => rules::r#fork(state),
Rule::r#repeat => rules::r#repeat(state),
Rule::r#jump => rules::r#jump(state),
Rule::r#call_part => rules::r#call_part(state),
Rule::r#behavior => rules::r#behavior(state),
Rule::r#subtree => rules::r#subtree(state),
Rule::r#tasks => rules::r#tasks(state),
Rule::r#task => rules::r#task(state),
Rule::r#select => rules::r#select(state),
Rule::r#lottery => rules::r#lottery(state),
Rule::r#last_task => rules::r#last_task(state),
Rule::r#guarded => rules::r#guarded(state),
Rule::r#on_request => rules::r#on_request(state),
Rule::r#service => rules::r#service(state),
Rule::r#act => rules::r#act(state),
Rule::r#act_head => rules::r#act_head(state),
Rule::r#act_option => rules::r#act_option(state),
Rule::r#promise => rules::r#promise(state),
Rule::r#apart => rules::r#apart(state),
Rule::r#loadout_member => rules::r#loadout_member(state),
Rule::r#pool => rules::r#pool(state),
Rule::r#policy => rules::r#policy(state),
Rule::r#starting => rules::r#starting(state),
Rule::r#pickup => rules::r#pickup(state),
Rule::r#slot => rules::r#slot(state),
Rule::r#link => rules::r#link(state),
Rule::r#stock => rules::r#stock(state),
Rule::r#roster_member => rules::r#roster_member(state),
Rule::r#seats => rules::r#seats(state),
Rule::r#joiner => rules::r#joiner(state),
Rule::r#seat_field => rules::r#seat_field(state),
Rule::r#delay => rules::r#delay(state),
Rule::r#join => rules::r#join(state),
Rule::r#join_step => rules::r#join_step(state),
Rule::r#layer => rules::r#layer(state),
Rule::r#layer_entry => rules::r#layer_entry(state),
Rule::r#group => rules::r#group(state),
Rule::r#bridge => rules::r#bridge(state),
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
Rule::r#sync => rules::r#sync(state),
Rule::r#follow => rules::r#follow(state),
Rule::r#detour => rules::r#detour(state),
Rule::r#outcome => rules::r#outcome(state),
Rule::r#destination => rules::r#destination(state),
Rule::r#target_choice => rules::r#target_choice(state),
Rule::r#state_path => rules::r#state_path(state),
Rule::r#effects => rules::r#effects(state),
Rule::r#effect => rules::r#effect(state),
Rule::r#plain_effect => rules::r#plain_effect(state),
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
Rule::r#bar => rules::r#bar(state),
Rule::r#close_brace => rules::r#close_brace(state),
Rule::r#close_bracket => rules::r#close_bracket(state),
Rule::r#close_paren => rules::r#close_paren(state),
Rule::r#colon => rules::r#colon(state),
Rule::r#comma => rules::r#comma(state),
Rule::r#equals => rules::r#equals(state),
Rule::r#fat_arrow => rules::r#fat_arrow(state),
Rule::r#greater => rules::r#greater(state),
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
Rule::r#underscore => rules::r#underscore(state),
Rule::r#upto => rules::r#upto(state),
Rule::r#bad_item => rules::r#bad_item(state),
Rule::r#bad_member => rules::r#bad_member(state),
Rule::r#bad_state => rules::r#bad_state(state),
Rule::r#bad_clause => rules::r#bad_clause(state),
Rule::r#bad_effect => rules::r#bad_effect(state),
Rule::r#bad_task => rules::r#bad_task(state),
Rule::r#bad_join_step => rules::r#bad_join_step(state),
Rule::r#bad_statement => rules::r#bad_statement(state),
Rule::r#bad_layer_entry => rules::r#bad_layer_entry(state),
Rule::r#bad_actor_entry => rules::r#bad_actor_entry(state),
Rule::r#bad_selector_entry => rules::r#bad_selector_entry(state),
Rule::r#skipped => rules::r#skipped(state),
Rule::r#block => rules::r#block(state),
Rule::r#goes_on => rules::r#goes_on(state),
Rule::r#kw_act => rules::r#kw_act(state),
Rule::r#kw_activity => rules::r#kw_activity(state),
Rule::r#kw_actor => rules::r#kw_actor(state),
Rule::r#kw_after => rules::r#kw_after(state),
Rule::r#kw_again => rules::r#kw_again(state),
Rule::r#kw_alias => rules::r#kw_alias(state),
Rule::r#kw_all => rules::r#kw_all(state),
Rule::r#kw_allow => rules::r#kw_allow(state),
Rule::r#kw_anywhere => rules::r#kw_anywhere(state),
Rule::r#kw_apart => rules::r#kw_apart(state),
Rule::r#kw_at => rules::r#kw_at(state),
Rule::r#kw_at_end => rules::r#kw_at_end(state),
Rule::r#kw_at_least => rules::r#kw_at_least(state),
Rule::r#kw_behavior => rules::r#kw_behavior(state),
Rule::r#kw_blend => rules::r#kw_blend(state),
Rule::r#kw_blend_to => rules::r#kw_blend_to(state),
Rule::r#kw_bool => rules::r#kw_bool(state),
Rule::r#kw_bot_takeover => rules::r#kw_bot_takeover(state),
Rule::r#kw_break => rules::r#kw_break(state),
Rule::r#kw_bridge => rules::r#kw_bridge(state),
Rule::r#kw_buffer => rules::r#kw_buffer(state),
Rule::r#kw_by => rules::r#kw_by(state),
Rule::r#kw_call => rules::r#kw_call(state),
Rule::r#kw_chain => rules::r#kw_chain(state),
Rule::r#kw_chance => rules::r#kw_chance(state),
Rule::r#kw_character => rules::r#kw_character(state),
Rule::r#kw_clip => rules::r#kw_clip(state),
Rule::r#kw_clips => rules::r#kw_clips(state),
Rule::r#kw_const => rules::r#kw_const(state),
Rule::r#kw_cooldown => rules::r#kw_cooldown(state),
Rule::r#kw_crate => rules::r#kw_crate(state),
Rule::r#kw_create => rules::r#kw_create(state),
Rule::r#kw_deny => rules::r#kw_deny(state),
Rule::r#kw_despawn => rules::r#kw_despawn(state),
Rule::r#kw_detour => rules::r#kw_detour(state),
Rule::r#kw_draw => rules::r#kw_draw(state),
Rule::r#kw_drive => rules::r#kw_drive(state),
Rule::r#kw_drop => rules::r#kw_drop(state),
Rule::r#kw_dwell => rules::r#kw_dwell(state),
Rule::r#kw_else => rules::r#kw_else(state),
Rule::r#kw_emit => rules::r#kw_emit(state),
Rule::r#kw_end => rules::r#kw_end(state),
Rule::r#kw_enter => rules::r#kw_enter(state),
Rule::r#kw_enum => rules::r#kw_enum(state),
Rule::r#kw_event => rules::r#kw_event(state),
Rule::r#kw_every => rules::r#kw_every(state),
Rule::r#kw_exit => rules::r#kw_exit(state),
Rule::r#kw_extern => rules::r#kw_extern(state),
Rule::r#kw_field => rules::r#kw_field(state),
Rule::r#kw_finish => rules::r#kw_finish(state),
Rule::r#kw_first => rules::r#kw_first(state),
Rule::r#kw_fn => rules::r#kw_fn(state),
Rule::r#kw_follow => rules::r#kw_follow(state),
Rule::r#kw_for => rules::r#kw_for(state),
Rule::r#kw_forward => rules::r#kw_forward(state),
Rule::r#kw_fps => rules::r#kw_fps(state),
Rule::r#kw_from => rules::r#kw_from(state),
Rule::r#kw_ground => rules::r#kw_ground(state),
Rule::r#kw_group => rules::r#kw_group(state),
Rule::r#kw_hold => rules::r#kw_hold(state),
Rule::r#kw_holster => rules::r#kw_holster(state),
Rule::r#kw_idle => rules::r#kw_idle(state),
Rule::r#kw_if => rules::r#kw_if(state),
Rule::r#kw_in => rules::r#kw_in(state),
Rule::r#kw_input => rules::r#kw_input(state),
Rule::r#kw_interrupt => rules::r#kw_interrupt(state),
Rule::r#kw_join => rules::r#kw_join(state),
Rule::r#kw_joiner => rules::r#kw_joiner(state),
Rule::r#kw_key => rules::r#kw_key(state),
Rule::r#kw_layer => rules::r#kw_layer(state),
Rule::r#kw_let => rules::r#kw_let(state),
Rule::r#kw_like => rules::r#kw_like(state),
Rule::r#kw_loadout => rules::r#kw_loadout(state),
Rule::r#kw_loop => rules::r#kw_loop(state),
Rule::r#kw_machine => rules::r#kw_machine(state),
Rule::r#kw_marks => rules::r#kw_marks(state),
Rule::r#kw_motion => rules::r#kw_motion(state),
Rule::r#kw_move => rules::r#kw_move(state),
Rule::r#kw_nearest => rules::r#kw_nearest(state),
Rule::r#kw_never => rules::r#kw_never(state),
Rule::r#kw_none => rules::r#kw_none(state),
Rule::r#kw_on => rules::r#kw_on(state),
Rule::r#kw_optional => rules::r#kw_optional(state),
Rule::r#kw_output => rules::r#kw_output(state),
Rule::r#kw_pickup => rules::r#kw_pickup(state),
Rule::r#kw_play => rules::r#kw_play(state),
Rule::r#kw_pool => rules::r#kw_pool(state),
Rule::r#kw_prefer => rules::r#kw_prefer(state),
Rule::r#kw_promise => rules::r#kw_promise(state),
Rule::r#kw_pub => rules::r#kw_pub(state),
Rule::r#kw_queue => rules::r#kw_queue(state),
Rule::r#kw_random => rules::r#kw_random(state),
Rule::r#kw_request => rules::r#kw_request(state),
Rule::r#kw_require => rules::r#kw_require(state),
Rule::r#kw_return => rules::r#kw_return(state),
Rule::r#kw_reversed => rules::r#kw_reversed(state),
Rule::r#kw_right => rules::r#kw_right(state),
Rule::r#kw_root => rules::r#kw_root(state),
Rule::r#kw_roster => rules::r#kw_roster(state),
Rule::r#kw_scale => rules::r#kw_scale(state),
Rule::r#kw_seats => rules::r#kw_seats(state),
Rule::r#kw_select => rules::r#kw_select(state),
Rule::r#kw_selector => rules::r#kw_selector(state),
Rule::r#kw_sequence => rules::r#kw_sequence(state),
Rule::r#kw_service => rules::r#kw_service(state),
Rule::r#kw_shared => rules::r#kw_shared(state),
Rule::r#kw_shift => rules::r#kw_shift(state),
Rule::r#kw_skin => rules::r#kw_skin(state),
Rule::r#kw_slot => rules::r#kw_slot(state),
Rule::r#kw_spawn => rules::r#kw_spawn(state),
Rule::r#kw_spectate => rules::r#kw_spectate(state),
Rule::r#kw_start => rules::r#kw_start(state),
Rule::r#kw_state => rules::r#kw_state(state),
Rule::r#kw_subtree => rules::r#kw_subtree(state),
Rule::r#kw_switch => rules::r#kw_switch(state),
Rule::r#kw_sync => rules::r#kw_sync(state),
Rule::r#kw_take => rules::r#kw_take(state),
Rule::r#kw_terminal => rules::r#kw_terminal(state),
Rule::r#kw_timeout => rules::r#kw_timeout(state),
Rule::r#kw_timer => rules::r#kw_timer(state),
Rule::r#kw_to => rules::r#kw_to(state),
Rule::r#kw_toward => rules::r#kw_toward(state),
Rule::r#kw_turn => rules::r#kw_turn(state),
Rule::r#kw_until => rules::r#kw_until(state),
Rule::r#kw_up => rules::r#kw_up(state),
Rule::r#kw_up_to => rules::r#kw_up_to(state),
Rule::r#kw_update => rules::r#kw_update(state),
Rule::r#kw_use => rules::r#kw_use(state),
Rule::r#kw_var => rules::r#kw_var(state),
Rule::r#kw_wait => rules::r#kw_wait(state),
Rule::r#kw_warn => rules::r#kw_warn(state),
Rule::r#kw_weapon => rules::r#kw_weapon(state),
Rule::r#kw_when => rules::r#kw_when(state),
Rule::r#kw_where => rules::r#kw_where(state),
Rule::r#kw_while => rules::r#kw_while(state),
Rule::r#kw_window => rules::r#kw_window(state),
Rule::r#kw_within => rules::r#kw_within(state),
Rule::EOI => rules::EOI(state),
}
},
)
}
}
