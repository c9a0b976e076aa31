//! The parts of a text that can be folded away.

use super::Page;
use sinew_syntax::Kind;
use std::ops::Range;

pub struct Fold {
    /// From one bracket to its partner, or a run of comments. It has more than one line.
    pub range: Range<usize>,
    pub is_comment: bool,
}

pub fn folds(page: &Page) -> Vec<Fold> {
    let mut folds = Vec::<Fold>::new();
    for part in page.parts() {
        let mut open = Vec::new();
        for token in part.tree.tokens() {
            let Range { start, end } = token.range();
            match token.kind() {
                Kind::open_brace | Kind::open_bracket | Kind::open_paren => open.push(token),
                Kind::close_brace | Kind::close_bracket | Kind::close_paren => {
                    // In an entry that could not be read, a bracket may have no partner.
                    let home = token.parent().map(|parent| parent.range());
                    let partner = open
                        .iter()
                        .rposition(|opener| opener.parent().map(|parent| parent.range()) == home);
                    if let Some(place) = partner {
                        let range = open[place].range().start..end;
                        folds.push(Fold {
                            range,
                            is_comment: false,
                        });
                        open.truncate(place);
                    }
                }
                Kind::comment | Kind::doc_comment => match folds.last_mut() {
                    Some(last)
                        if last.is_comment && is_line_break(&page.text, last.range.end..start) =>
                    {
                        last.range.end = end
                    }
                    _ => folds.push(Fold {
                        range: start..end,
                        is_comment: true,
                    }),
                },
                _ => {}
            }
        }
    }
    folds.retain(|fold| page.text[fold.range.clone()].contains('\n'));
    folds.sort_by_key(|fold| fold.range.start);
    folds
}

fn is_line_break(text: &str, gap: Range<usize>) -> bool {
    text[gap].trim_matches([' ', '\t']) == "\n"
}
