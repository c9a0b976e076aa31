//! What could have stood where an entry failed, in the user's words.

use super::words::listed;
use crate::parser::Kind;
use sinew_base::wording;

/// Tokens in backticks, and then phrases, each in the order of the alphabet.
pub struct Expected(Vec<String>);

impl Expected {
    pub fn of(wanted: &[Kind]) -> Self {
        let could_go_on = wanted.contains(&Kind::operator);
        let mut expected = Self(Vec::new());
        for &rule in wanted {
            for word in &describe(rule) {
                // These only say that an expression might have gone on.
                if !(could_go_on && matches!(&**word, "an operator" | "`%`" | "`@`" | "`(`")) {
                    expected.add(word);
                }
            }
        }
        expected
    }

    /// Every phrase begins with a small letter, which comes after a backtick.
    fn add(&mut self, word: &str) {
        let mut place = 0;
        while place < self.0.len() && *self.0[place] < *word {
            place += 1;
        }
        if !self.has(word) {
            self.0.insert(place, word.to_owned());
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.contains(&word.to_owned())
    }

    pub fn keywords(&self) -> Vec<&str> {
        let mut keywords = Vec::new();
        for word in &self.0 {
            if let [b'`', b'a'..=b'z', ..] = word.as_bytes() {
                keywords.push(&word[1..word.len() - 1]);
            }
        }
        keywords
    }

    pub fn list(&self) -> String {
        wording::list(self.0.clone(), "or")
    }
}

pub fn begins(rule: Kind, token: &str) -> bool {
    describe(rule).contains(&format!("`{token}`"))
}

/// The tokens that can begin `rule`, or a phrase for them.
fn describe(rule: Kind) -> Vec<String> {
    let phrase = |phrase: &str| owned(&[phrase]);
    let tokens = match rule {
        Kind::expr | Kind::condition | Kind::prefix | Kind::quantity | Kind::choice => {
            return phrase("a value");
        }
        Kind::parenthesised | Kind::membership | Kind::call | Kind::variant | Kind::component => {
            return Vec::new();
        }
        Kind::apart => return phrase("an event"),
        Kind::name | Kind::link | Kind::mark | Kind::field | Kind::argument => {
            return phrase("a name");
        }
        Kind::playable | Kind::alias_choice => return phrase("a clip's name"),
        Kind::destination | Kind::target_choice | Kind::state_path | Kind::within => {
            return phrase("a state or a group");
        }
        Kind::selector_entry | Kind::actor_entry | Kind::space_entry => return phrase("a row"),
        Kind::cell | Kind::pattern => return phrase("a value, a range or `_`"),
        Kind::setting | Kind::criterion => return phrase("a column or a setting"),
        Kind::type_name => return phrase("a type"),
        Kind::rust_path | Kind::segment => return phrase("the path of a Rust enum"),
        Kind::number | Kind::weight => return phrase("a number"),
        Kind::string => return phrase("a path in quotes"),
        Kind::operator => return phrase("an operator"),
        Kind::effect | Kind::plain_effect => {
            return owned(&[
                "an assignment",
                "a call",
                "`emit`",
                "`move`",
                "`pause`",
                "`if`",
            ]);
        }
        Kind::item => "enum extern weapon character loadout roster use",
        Kind::member => {
            "input request var shared timer const let blend fps event extern clip alias use draw idle holster \
             activity anywhere skin output selector actor sequence machine layer behavior subtree promise \
             clips variants optional all meter space tracks motion pool switch start pickup slot seats joiner field spawn despawn bot_takeover join"
        }
        Kind::clause => {
            "enter exit at window when end blend hold terminal sync detour follow warp rate carry"
        }
        Kind::join_step => "spectate take create",
        Kind::stock => "first again",
        Kind::layer_entry => "group bridge weight additive mask",
        Kind::statement => {
            "play blend_to wait shift if while loop break return call emit move pause"
        }
        Kind::task | Kind::last_task => {
            "act select random if while on chance cooldown service subtree call emit move pause {"
        }
        Kind::act_option => "loop until timeout enter update exit",
        Kind::play_option => "until blend motion",
        Kind::chooser => "by",
        Kind::bar => "|",
        Kind::fat_arrow => "=>",
        Kind::greater => ">",
        Kind::travel | Kind::root_part => "forward right up turn",
        Kind::clip_root => "root",
        Kind::state => "state",
        Kind::arrow => "->",
        Kind::at_sign => "@",
        Kind::close_brace => "}",
        Kind::close_bracket => "]",
        Kind::close_paren => ")",
        Kind::colon => ":",
        Kind::comma => ",",
        Kind::equals => "=",
        Kind::minus_equals => "-=",
        Kind::open_brace | Kind::effects | Kind::states | Kind::statements | Kind::tasks => "{",
        Kind::open_bracket | Kind::slice => "[",
        Kind::open_paren | Kind::columns => "(",
        Kind::percent => "%",
        Kind::plus_equals => "+=",
        Kind::semicolon => ";",
        Kind::through => "..=",
        Kind::upto => "..",
        _ => rule.keyword().unwrap_or_default(),
    };
    let mut quoted = Vec::new();
    for token in &listed(tokens) {
        quoted.push(format!("`{token}`"));
    }
    quoted
}

fn owned(phrases: &[&str]) -> Vec<String> {
    let mut owned = Vec::new();
    for &phrase in phrases {
        owned.push(phrase.to_owned());
    }
    owned
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_keyword_that_can_begin_an_entry_is_listed() {
        use Kind::*;
        for rule in [
            item,
            member,
            clause,
            effect,
            statement,
            task,
            layer_entry,
            join_step,
            stock,
            act_option,
            play_option,
        ] {
            let ways = crate::prospects(rule, "");
            let words = Vec::from_iter(ways.iter().filter_map(|way| way[0].0.keyword()));
            assert!(!words.is_empty());
            let unlisted = words
                .iter()
                .filter(|&&word| word != "pub" && !begins(rule, word));
            assert_eq!(Vec::from_iter(unlisted), [&""; 0], "in {rule:?}");
        }
    }
}
