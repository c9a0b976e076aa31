//! Pairs brackets by counting.

use sinew_base::limits;

/// What is wrong with the brackets of some code.
#[derive(Default)]
pub struct Faults {
    /// Each `}` that has no `{`.
    pub spare: Vec<usize>,
    /// Each `{` that has no `}`, outermost first.
    pub unclosed: Vec<usize>,
    /// The first round or square bracket that was found to have no partner.
    pub unpaired: Option<Unpaired>,
    /// The bracket that passes the limit of nesting. Nothing after it is counted.
    pub too_deep: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Unpaired {
    Opener(usize),
    Closer(usize),
    Mismatch { opener: usize, closer: usize },
}

impl Faults {
    pub fn of(code: &str) -> Self {
        let code = code.as_bytes();
        let mut faults = Self::default();
        let mut open = Vec::new();
        let mut at = 0;
        while at < code.len() {
            match code[at] {
                b'(' | b'[' | b'{' if open.len() == limits::NESTING => {
                    faults.too_deep = Some(at);
                    break;
                }
                b'(' | b'[' | b'{' => open.push(at),
                b')' | b']' => faults.close_bracket(code, &mut open, at),
                b'}' => faults.close_brace(code, &mut open, at),
                _ => {}
            }
            at += 1;
        }
        for &opener in &open {
            if code[opener] == b'{' {
                faults.unclosed.push(opener);
            } else {
                faults.unpaired.get_or_insert(Unpaired::Opener(opener));
            }
        }
        faults
    }

    /// Whether the grammar can read the code. It skips an entry whose other brackets are wrong.
    pub fn can_be_parsed(&self) -> bool {
        self.lone_braces() == 0 && self.too_deep.is_none()
    }

    pub fn lone_braces(&self) -> usize {
        self.spare.len() + self.unclosed.len()
    }

    fn close_bracket(&mut self, code: &[u8], open: &mut Vec<usize>, closer: usize) {
        let fault = match open.last() {
            Some(&opener) if code[opener] != b'{' => {
                open.pop();
                if matches!((code[opener], code[closer]), (b'(', b')') | (b'[', b']')) {
                    return;
                }
                Unpaired::Mismatch { opener, closer }
            }
            _ => Unpaired::Closer(closer),
        };
        self.unpaired.get_or_insert(fault);
    }

    fn close_brace(&mut self, code: &[u8], open: &mut Vec<usize>, closer: usize) {
        while let Some(opener) = open.pop() {
            if code[opener] == b'{' {
                return;
            }
            self.unpaired.get_or_insert(Unpaired::Opener(opener));
        }
        self.spare.push(closer);
    }
}
