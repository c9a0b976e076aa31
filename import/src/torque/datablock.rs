//! Finds the `ActorAnimationData` datablocks among a script's tokens.

use super::lexer::{Kind, Token};
use crate::report::{Report, Word};

pub const CLASS: &str = "ActorAnimationData";

pub struct Datablock {
    pub name: Word,
    pub parent: Option<Word>,
    pub assignments: Vec<Assignment>,
}

pub struct Assignment {
    pub field: Word,
    pub index: u32,
    pub value: Word,
}

struct Parser<'a> {
    tokens: &'a [Token],
    report: &'a mut Report,
}

pub fn find(tokens: &[Token], report: &mut Report) -> Vec<Datablock> {
    let mut parser = Parser { tokens, report };
    let mut found = Vec::new();
    while let [keyword, class, open, ..] = parser.tokens {
        parser.next();
        if !["datablock", "singleton", "new"]
            .iter()
            .any(|word| keyword.is(word))
            || !open.is("(")
        {
            continue;
        } else if class.is(CLASS) {
            parser.tokens = &parser.tokens[2..];
            found.extend(parser.datablock());
        } else if class.word.key().starts_with("actoran")
            && parser.report.suggestion(&class.word, [CLASS]).is_some()
        {
            parser.report.unknown(&class.word, "class", [CLASS]);
        }
    }
    found
}

impl<'a> Parser<'a> {
    /// It stays at the end once it is there.
    fn next(&mut self) -> &'a Token {
        let token = &self.tokens[0];
        self.tokens = &self.tokens[usize::from(token.kind != Kind::End)..];
        token
    }

    fn eat(&mut self, sign: &str) -> bool {
        self.tokens[0].is(sign) && self.next().kind != Kind::End
    }

    fn expected<T>(&mut self, what: &str, help: &str) -> Option<T> {
        let Token { kind, word } = &self.tokens[0];
        match kind {
            Kind::End => self.report.syntax(
                word.span,
                format!("expected {what}, but the file ends"),
                "it may have been cut off",
            ),
            _ => self
                .report
                .syntax(word.span, format!("expected {what}, found `{word}`"), help),
        }
    }

    fn sign(&mut self, sign: &str) -> Option<()> {
        if self.eat(sign) {
            Some(())
        } else {
            self.expected(&format!("`{sign}`"), "")
        }
    }

    fn word(&mut self, kinds: &[Kind], what: &str, help: &str) -> Option<Word> {
        if kinds.contains(&self.tokens[0].kind) {
            Some(self.next().word.clone())
        } else {
            self.expected(what, help)
        }
    }

    fn datablock(&mut self) -> Option<Datablock> {
        let name = self.word(&[Kind::Name, Kind::Text], "the datablock's name", "")?;
        let parent = if self.eat(":") {
            Some(self.word(&[Kind::Name, Kind::Text], "the name of its parent", "")?)
        } else {
            None
        };
        self.sign(")")?;
        let mut assignments = Vec::new();
        if !self.eat(";") {
            self.sign("{")?;
            while !self.eat("}") {
                let Some(assignment) = self.assignment() else {
                    while !self.tokens[0].is("}") && !self.eat(";") {
                        Some(self.next()).filter(|token| token.kind != Kind::End)?;
                    }
                    continue;
                };
                assignments.push(assignment);
            }
        }
        Some(Datablock {
            name,
            parent,
            assignments,
        })
    }

    fn assignment(&mut self) -> Option<Assignment> {
        let field = self.word(&[Kind::Name], "a field or `}`", "")?;
        let mut index = 0;
        if self.eat("[") {
            let written = self.value()?;
            index = written.text.parse().ok().or_else(|| {
                self.report.syntax(
                    written.span,
                    format!("`{written}` is no index"),
                    "an index is a whole number from 0",
                )
            })?;
            self.sign("]")?;
        }
        self.sign("=")?;
        let value = self.value()?;
        self.sign(";")?;
        Some(Assignment {
            field,
            index,
            value,
        })
    }

    /// Every value is text, and several can be joined.
    fn value(&mut self) -> Option<Word> {
        let mut value = Word {
            text: String::new(),
            span: self.tokens[0].word.span,
        };
        loop {
            let minus = if self.eat("-") { "-" } else { "" };
            let part = self.word(
                &[Kind::Name, Kind::Number, Kind::Text],
                "a name, a number or a string",
                "Sinew does not run the script, so it needs the value itself",
            )?;
            value = Word {
                text: value.text + minus + &part.text,
                span: value.span.to(part.span),
            };
            if ["SPC", "TAB", "NL"].iter().any(|joint| self.eat(joint)) {
                value.text.push(' ');
            } else if !self.eat("@") {
                return Some(Word {
                    text: value.text.trim().to_owned(),
                    ..value
                });
            }
        }
    }
}
