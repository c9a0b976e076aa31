//! Puts edited text back into a file, whose other lines keep every byte that they had.

use similar::{Algorithm, DiffTag};
use std::time::{Duration, Instant};

/// After this long, the comparison settles for calling more lines changed.
const PATIENCE: Duration = Duration::from_secs(2);

/// `new` is as [`sinew_dsl::decode`] would give it. An error is a reason to leave the file alone.
pub fn apply(old: &[u8], new: &str) -> Result<Vec<u8>, &'static str> {
    let [read, write]: [fn(u16) -> u16; 2] = match old {
        [0xff, 0xfe, ..] => [|unit| unit; 2],
        [0xfe, 0xff, ..] => [u16::swap_bytes; 2],
        _ => return apply_to_utf8(old, new),
    };
    let (pairs, odd) = old.as_chunks();
    let text = String::from_utf16(&Vec::from_iter(
        pairs.iter().map(|&pair| read(u16::from_le_bytes(pair))),
    ))
    .ok()
    .filter(|_| odd.is_empty());
    let edited = apply_to_utf8(text.ok_or("the file is damaged UTF-16")?.as_bytes(), new)?;
    Ok(String::from_utf8_lossy(&edited)
        .encode_utf16()
        .flat_map(|unit| write(unit).to_le_bytes())
        .collect())
}

fn apply_to_utf8(old: &[u8], new: &str) -> Result<Vec<u8>, &'static str> {
    let body = old.strip_prefix("\u{feff}".as_bytes()).unwrap_or(old);
    let is_within_a_line =
        |&this: &u8, &next: &u8| this != b'\n' && (this != b'\r' || next == b'\n');
    let lines = Vec::from_iter(body.chunk_by(is_within_a_line));
    let read = Vec::from_iter(lines.iter().map(|line| {
        String::from_utf8_lossy(line)
            .replace("\r\n", "\n")
            .replace('\r', "\n")
    }));
    let written = Vec::from_iter(new.split_inclusive('\n').map(str::to_owned));
    let ending = |line: &[u8]| {
        ["\r\n", "\n", "\r"]
            .into_iter()
            .find(|ending| line.ends_with(ending.as_bytes()))
    };

    let mut bytes = old[..old.len() - body.len()].to_vec();
    for change in similar::capture_diff_slices_deadline(
        Algorithm::Myers,
        &read,
        &written,
        Some(Instant::now() + PATIENCE),
    ) {
        let (tag, before, after) = change.as_tag_tuple();
        if tag == DiffTag::Equal {
            bytes.extend(lines[before].concat());
            continue;
        }
        let text = written[after].concat();
        if text.contains('\u{fffd}')
            && lines[before.clone()]
                .iter()
                .any(|line| str::from_utf8(line).is_err())
        {
            return Err(
                "an edited line has a letter in another encoding than UTF-8, which would be lost",
            );
        }
        let near = lines
            .iter()
            .skip(before.start)
            .chain(&lines)
            .find_map(|line| ending(line));
        bytes.extend(text.replace('\n', near.unwrap_or("\n")).bytes());
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::apply;

    fn edited(old: &[u8], from: &str, to: &str) -> Result<Vec<u8>, &'static str> {
        apply(old, &sinew_dsl::decode(old).replace(from, to))
    }

    #[test]
    fn only_the_edited_text_changes() {
        let old = b"\xef\xbb\xbf// caf\xe9\r\na 1s\r\nb\nc 2s";
        assert_eq!(edited(old, "", "").unwrap(), old);
        assert_eq!(
            edited(old, "1s", "5s\nnew").unwrap(),
            b"\xef\xbb\xbf// caf\xe9\r\na 5s\r\nnew\r\nb\nc 2s"
        );
        assert_eq!(
            edited(old, "2s", "é").unwrap(),
            b"\xef\xbb\xbf// caf\xe9\r\na 1s\r\nb\nc \xc3\xa9"
        );
        assert!(edited(old, "// ", "//").is_err());
        assert_eq!(
            edited(b"\xfe\xff\0a\0\r\0\n\0b", "a", "c").unwrap(),
            b"\xfe\xff\0c\0\r\0\n\0b"
        );
        assert_eq!(apply(b"", "a\n").unwrap(), b"a\n");
    }
}
