//! Where the cursor is, in the grammar's terms.
//!
//! The text before the cursor is cut down to the head of each block that is open, and the entry
//! that is being typed. The grammar then says how that could go on. So neither the size of a spec
//! matters, nor a mistake elsewhere, nor anything after the cursor.

use sinew_dsl::limits;
use sinew_syntax::{Kind, Prospect};
use std::ops::Range;

/// An entry that is longer is taken to begin on one of its last lines.
const LONGEST_ENTRY: usize = 32 << 10;
/// An entry that is longer is not read again for the sake of an `else`.
const LONGEST_EARLIER_ENTRY: usize = 2 << 10;
/// So many lines are tried as the start of an entry, for when the one before it is unfinished.
const LINES_TRIED: usize = 4;

pub struct Place {
    code: String,
    prospects: Vec<Prospect>,
    /// The word that the cursor is in, or the contents of its string.
    pub word: Range<usize>,
    pub is_in_string: bool,
}

/// One way to go on from a [`Place`].
#[derive(Clone, Copy)]
pub struct Way<'a> {
    code: &'a str,
    path: &'a [(Kind, usize)],
}

pub fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

impl Place {
    /// `None` in a comment or a number.
    pub fn find(root: Kind, text: &str, cursor: usize) -> Option<Self> {
        let scanned = sinew_syntax::scan(text);
        let code = &scanned.code;
        let before = code
            .get(..cursor)
            .filter(|_| text.is_char_boundary(cursor))?;
        let is_inside = |(kind, range): &&(Kind, Range<usize>)| {
            let is_closed = *kind != Kind::stray && text[range.clone()].starts_with("/*");
            range.start < cursor && cursor + usize::from(is_closed) <= range.end
        };
        let (start, word, is_in_string) = match scanned.trivia.iter().find(is_inside) {
            Some((Kind::stray, open)) => (open.start, open.start + 1..cursor, true),
            Some(_) => return None,
            None if before.bytes().filter(|&byte| byte == b'"').count() % 2 == 1 => {
                let start = before.rfind('"')?;
                let first = start + text[start..cursor].find('"')? + 1;
                let last = cursor + code[cursor..].find('"')?;
                (start, first..cursor + text[cursor..=last].rfind('"')?, true)
            }
            None => {
                let start = before.trim_end_matches(is_letter).len();
                let end = code.len() - code[cursor..].trim_start_matches(is_letter).len();
                if code[start..end].starts_with(|first: char| first.is_ascii_digit()) {
                    return None;
                }
                (
                    code[..start].trim_end_matches("r#").len(),
                    start..end,
                    false,
                )
            }
        };
        let (code, prospects) = Reader {
            root,
            text,
            code: &code[..start],
        }
        .read()?;
        Some(Self {
            code,
            prospects,
            word,
            is_in_string,
        })
    }

    pub fn ways(&self) -> impl Iterator<Item = Way<'_>> {
        let code = &self.code;
        self.prospects.iter().map(move |path| Way { code, path })
    }
}

/// Where the entry that a block has come to begins, and the one before if that ended in a block.
#[derive(Clone, Copy)]
struct Entry {
    start: usize,
    earlier: Option<usize>,
}

struct Reader<'a> {
    root: Kind,
    text: &'a str,
    /// Up to the cursor's word.
    code: &'a str,
}

impl Reader<'_> {
    fn read(&self) -> Option<(String, Vec<Prospect>)> {
        let (heads, entry) = self.open_blocks()?;
        let mut outer = vec![String::new()];
        for head in heads {
            let mut texts = self.starts(head.clone());
            // Its keyword and its name say enough, if the rest is unfinished.
            let name = Vec::from_iter(words(&self.code[head]).take(2)).join(" ");
            texts.extend([format!("{name} {{"), format!("{name}() {{")]);
            let (depth, code, _) = self.fit(&outer, &texts, |_| true)?;
            outer.truncate(depth + 1);
            outer.push(code);
        }
        let end = self.code.len();
        let earlier = entry
            .earlier
            .filter(|&start| end - start <= LONGEST_EARLIER_ENTRY);
        let mut texts = Vec::from_iter(earlier.map(|start| self.code[start..].to_owned()));
        texts.append(&mut self.starts(entry.start..end));
        let is_word =
            |kind: Kind| matches!(kind, Kind::name | Kind::string) || kind.keyword().is_some();
        let (_, code, prospects) = self.fit(&outer, &texts, is_word)?;
        Some((code, prospects))
    }

    /// The first text after which a `wanted` token can come. If none fits in the innermost block,
    /// that may lack its `}`, so those around it are tried.
    fn fit(
        &self,
        outer: &[String],
        texts: &[String],
        wanted: impl Fn(Kind) -> bool,
    ) -> Option<(usize, String, Vec<Prospect>)> {
        for (depth, around) in outer.iter().enumerate().rev() {
            let mut fits = false;
            for text in texts {
                let code = format!("{around} {text}");
                let prospects = sinew_syntax::prospects(self.root, &code);
                fits |= !prospects.is_empty();
                if prospects.iter().any(|path| wanted(path[0].0)) {
                    return Some((depth, code, prospects));
                }
            }
            if fits {
                break;
            }
        }
        None
    }

    /// All of an entry, and then ever less of it, from the start of a line.
    fn starts(&self, entry: Range<usize>) -> Vec<String> {
        let lines = self.text[entry.clone()]
            .rmatch_indices('\n')
            .take(LINES_TRIED);
        let mut starts = Vec::from_iter(lines.map(|(end, _)| entry.start + end + 1));
        starts.push(entry.start);
        let texts = starts
            .into_iter()
            .rev()
            .map(|start| self.code[start..entry.end].trim_start());
        texts
            .filter(|text| text.len() <= LONGEST_ENTRY)
            .map(str::to_owned)
            .collect()
    }

    /// The head of each, with its `{`, and the last entry of the innermost.
    fn open_blocks(&self) -> Option<(Vec<Range<usize>>, Entry)> {
        let fresh = |start| Entry {
            start,
            earlier: None,
        };
        let (mut heads, mut entry) = (Vec::new(), fresh(0));
        for (at, byte) in self.code.bytes().enumerate() {
            match byte {
                b';' => entry = fresh(at + 1),
                b'{' if heads.len() == limits::NESTING => return None,
                b'{' => {
                    heads.push(entry.start..at + 1);
                    entry = fresh(at + 1);
                }
                b'}' => {
                    let start = heads.pop().map_or(at + 1, |head| head.start);
                    let rest = self.code[at + 1..].trim_start();
                    entry = match rest.is_empty() {
                        true => Entry {
                            start: at + 1,
                            earlier: Some(start),
                        },
                        false => fresh(if goes_on(rest) { start } else { at + 1 }),
                    };
                }
                _ => {}
            }
        }
        Some((heads, entry))
    }
}

/// Whether what follows a block is more of the same entry, as the grammar's `goes_on` has it.
fn goes_on(rest: &str) -> bool {
    match rest.split(|other| !is_letter(other)).next() {
        Some("") | None => !rest.starts_with(['#', '}']),
        Some(word) => ["else", "by", "per"].contains(&word),
    }
}

/// The words of some code, after any attributes.
pub fn words(code: &str) -> impl Iterator<Item = &str> {
    let mut rest = code.trim_start();
    while let Some((_, after)) = rest.strip_prefix('#').and_then(|rest| rest.split_once(']')) {
        rest = after.trim_start();
    }
    let words = rest.split(|other| !is_letter(other) && other != '#');
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.trim_start_matches("r#"))
}

impl<'a> Way<'a> {
    /// The token at 0, the node that it is in at 1, and so on outward.
    pub fn kind(self, depth: usize) -> Kind {
        self.path[depth.min(self.path.len() - 1)].0
    }

    /// The nodes that the token is in, innermost first.
    pub fn nodes(self) -> impl Iterator<Item = Kind> {
        self.path[1..].iter().map(|&(kind, _)| kind)
    }

    /// What has been written of the node that the token is in.
    pub fn before(self) -> &'a str {
        self.written(self.kind(1)).unwrap_or_default()
    }

    /// All the code before the token.
    pub fn code(self) -> &'a str {
        self.code.trim_end()
    }

    /// What has been written of the innermost node of this kind.
    pub fn written(self, kind: Kind) -> Option<&'a str> {
        let &(_, start) = self.path[1..].iter().find(|&&(own, _)| own == kind)?;
        Some(self.code[start..].trim_end())
    }

    /// A word of that node, counted from 0.
    pub fn word(self, kind: Kind, place: usize) -> Option<&'a str> {
        words(self.written(kind)?).nth(place)
    }

    /// The kind of item that it is in, and its name.
    pub fn item(self) -> Option<(Kind, &'a str)> {
        let kinds = [Kind::weapon, Kind::character, Kind::loadout, Kind::roster];
        kinds
            .into_iter()
            .find_map(|kind| Some((kind, self.word(kind, 1)?)))
    }

    pub fn group(self) -> Option<&'a str> {
        let named = self.word(Kind::group, 1).or(self.word(Kind::activity, 1));
        named.or(self.word(Kind::fixed_group, 0))
    }
}
