//! A number as a spreadsheet in any country writes it.

const CURRENCIES: [char; 4] = ['$', '€', '£', '¥'];

/// What can stand between thousands, besides a point and a comma.
const GAPS: [char; 7] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’', '_'];

/// Further than this, a number has more digits than a spec allows.
const LARGEST_EXPONENT: usize = 99;

pub struct Numeral<'a> {
    pub is_negative: bool,
    pub whole: String,
    pub fraction: String,
    /// What stands before the fraction.
    pub mark: Option<char>,
    /// Whether that could as well stand between thousands.
    pub is_doubtful: bool,
    /// Whatever follows the number.
    pub suffix: &'a str,
}

fn sign(text: &str) -> (bool, &str) {
    match text.strip_prefix(['-', '\u{2212}']) {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Whether these are the parts of a number with something between its thousands.
fn are_thousands(groups: &[&str]) -> bool {
    (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3)
}

impl<'a> Numeral<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (is_negative, text) = sign(text.trim_matches(CURRENCIES).trim());
        let text = text.trim_start_matches(CURRENCIES);
        let is_part = |c: char| c.is_ascii_digit() || c == '.' || c == ',' || GAPS.contains(&c);
        let (body, rest) = text.split_at(text.find(|c| !is_part(c)).unwrap_or(text.len()));
        let body = body.trim_end();

        let last_mark = body.chars().rfind(|c| !c.is_ascii_digit());
        let mark = last_mark.filter(|&c| matches!(c, '.' | ',') && body.matches(c).count() == 1);
        let (whole, fraction) = mark.and_then(|c| body.split_once(c)).unwrap_or((body, ""));
        let groups = match whole.chars().find(|c| !c.is_ascii_digit()) {
            Some(gap) => Vec::from_iter(whole.split(gap)),
            None => vec![whole],
        };
        let digits = groups.concat();
        if (groups.len() > 1 && !are_thousands(&groups))
            || !digits.bytes().all(|byte| byte.is_ascii_digit())
            || digits.len() + fraction.len() == 0
        {
            return None;
        }
        let mut numeral = Self {
            is_negative,
            is_doubtful: groups.len() == 1 && are_thousands(&[whole, fraction]),
            whole: digits,
            fraction: fraction.to_owned(),
            mark,
            suffix: rest.trim(),
        };
        numeral.apply_exponent()?;
        Some(numeral)
    }

    fn apply_exponent(&mut self) -> Option<()> {
        let Some((is_down, text)) = self.suffix.strip_prefix(['e', 'E']).map(sign) else {
            return Some(());
        };
        let suffix = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let places = text[..text.len() - suffix.len()].parse().ok();
        let places: usize = places.filter(|&places| places <= LARGEST_EXPONENT)?;
        if is_down {
            self.whole.insert_str(0, &"0".repeat(places));
            let moved = self.whole.split_off(self.whole.len() - places);
            self.fraction.insert_str(0, &moved);
        } else {
            self.fraction += &"0".repeat(places);
            self.whole.extend(self.fraction.drain(..places));
        }
        (self.is_doubtful, self.suffix) = (false, suffix.trim());
        Some(())
    }

    /// Takes the mark to stand between thousands.
    pub fn join(&mut self) {
        self.whole += &std::mem::take(&mut self.fraction);
    }

    /// Without its sign and its spare zeros.
    pub fn digits(&self) -> String {
        let whole = self.whole.trim_start_matches('0');
        match self.fraction.trim_end_matches('0') {
            "" => format!("{whole:0>1}"),
            fraction => format!("{whole:0>1}.{fraction}"),
        }
    }
}
