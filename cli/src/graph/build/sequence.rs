//! A sequence as its author wrote it, which says more than the nodes that it is lowered to.

use sinew_dsl::Sources;
use sinew_dsl::model::{Node, Role};

/// The statements of the sequence that begins at a state's first node, if one does.
pub fn listing(first: &Node, sources: &Sources) -> Vec<String> {
    if first.role != Role::Part {
        return Vec::new();
    }
    // That node's span is the name in the sequence's declaration.
    outline(&body(
        &sources.get(first.span.file).text[first.span.range().end..],
    ))
}

/// What lies within the first pair of braces, without comments.
fn body(text: &str) -> String {
    let mut body = String::new();
    let mut braces = 0_usize;
    let mut comments = 0_usize;
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '/' if characters.next_if_eq(&'*').is_some() => comments += 1,
            '*' if comments > 0 && characters.next_if_eq(&'/').is_some() => comments -= 1,
            _ if comments > 0 => {}
            '/' if characters.peek() == Some(&'/') => {
                while characters.next_if(|&next| next != '\n').is_some() {}
            }
            '}' if braces <= 1 => break,
            _ => {
                body.extend((braces > 0).then_some(character));
                braces = braces + usize::from(character == '{') - usize::from(character == '}');
            }
        }
    }
    body
}

/// Indentation takes the place of braces that span lines.
fn outline(body: &str) -> Vec<String> {
    let mut depth = 0;
    let lines = body.lines().filter_map(|line| {
        let words = line.trim_start_matches(|c: char| c == '}' || c.is_whitespace());
        let closed = line[..line.len() - words.len()].matches('}').count();
        let indent = "  ".repeat(usize::saturating_sub(depth, closed));
        depth = (depth + line.matches('{').count()).saturating_sub(line.matches('}').count());
        let words = words
            .trim_end()
            .trim_end_matches(['{', ';'])
            .split_whitespace()
            .collect::<Vec<_>>();
        (!words.is_empty()).then(|| indent + &words.join(" "))
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_blocks_are_indented() {
        let text = " { // }\n if a {\n\tplay /* } /* { */ */ b;\n } else {\n wait 1s;\n }\n return; } clip c: 1s;";
        assert_eq!(
            outline(&body(text)),
            ["if a", "  play b", "else", "  wait 1s", "return"]
        );
    }
}
