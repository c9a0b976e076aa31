//! The parser's tables are made ahead of time and committed, which spares every user the build of
//! pest's generator. This keeps them in step with the grammar.

mod patterns;
mod steps;

use patterns::Patterns;
use pest_meta::ast::RuleType;
use pest_meta::optimizer::{OptimizedExpr as Expr, OptimizedRule};
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};
use steps::Steps;

/// The kinds of token that the grammar never sees.
const TRIVIA: [&str; 4] = ["space", "comment", "doc_comment", "stray"];

struct Grammar(Vec<OptimizedRule>);

impl Grammar {
    fn rule(&self, name: &str) -> &OptimizedRule {
        let found = self.0.iter().find(|rule| rule.name == name);
        found.unwrap_or_else(|| panic!("the parser does not support `{name}` here"))
    }

    /// The rules that leave a node or a token in the tree.
    fn named_rules(&self) -> impl Iterator<Item = &OptimizedRule> {
        self.0.iter().filter(|rule| rule.ty != RuleType::Silent)
    }
}

/// pest nests a sequence or a choice two at a time. This gives all its parts.
fn parts(whole: &Expr) -> Vec<&Expr> {
    let (Expr::Seq(left, right) | Expr::Choice(left, right)) = whole else {
        return vec![whole];
    };
    let mut all = Vec::new();
    for side in [&**left, &**right] {
        if std::mem::discriminant(side) == std::mem::discriminant(whole) {
            all.extend(parts(side));
        } else {
            all.push(side);
        }
    }
    all
}

/// The index of `row`, which is added if it is new.
fn intern<T: PartialEq>(rows: &mut Vec<T>, row: T) -> usize {
    rows.iter()
        .position(|known| *known == row)
        .unwrap_or_else(|| {
            rows.push(row);
            rows.len() - 1
        })
}

/// Where `run` lies in `all`, to which it is added if it is new.
fn intern_run(all: &mut Vec<usize>, run: &[usize]) -> String {
    let known = all.windows(run.len()).position(|known| known == run);
    let start = known.unwrap_or_else(|| {
        all.extend(run);
        all.len() - run.len()
    });
    format!("{start}, {}", start + run.len())
}

fn write_table<T: ToString>(text: &mut String, name: &str, ty: &str, per_line: usize, rows: &[T]) {
    writeln!(text, "\npub static {name}: [{ty}; {}] = [", rows.len()).unwrap();
    for line in rows.chunks(per_line) {
        let line = Vec::from_iter(line.iter().map(T::to_string));
        writeln!(text, "    {},", line.join(", ")).unwrap();
    }
    text.push_str("];\n");
}

fn generate(grammar: &Grammar) -> String {
    assert_eq!(grammar.rule("WHITESPACE").expr, Expr::Str(" ".to_owned()));
    assert!(grammar.0.iter().all(|rule| rule.name != "COMMENT"));

    let mut text = "// @generated from sinew.pest by tests/parser.\n\n\
        /// What a node or a token is. Each kind is a rule of `sinew.pest`, but for the [trivia](Self::is_trivia).\n\
        #[allow(non_camel_case_types)]\n\
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]\n\
        pub enum Kind {\n"
        .to_owned();
    let names = grammar.named_rules().map(|rule| rule.name.as_str());
    for name in names.chain(TRIVIA) {
        writeln!(text, "    {name},").unwrap();
    }
    text.push_str("}\n");

    let Steps {
        rows,
        firsts,
        parts,
        patterns,
        ..
    } = Steps::of(grammar, Patterns::new(grammar));
    let sets = Vec::from_iter(patterns.sets.iter().map(|set| format!("{set:#x}")));
    write_table(&mut text, "STEPS", "Step", 1, &rows);
    write_table(&mut text, "FIRSTS", "SetId", 20, &firsts);
    write_table(&mut text, "STEP_PARTS", "StepId", 20, &parts);
    write_table(&mut text, "PATTERNS", "Pattern", 1, &patterns.rows);
    write_table(&mut text, "PATTERN_PARTS", "PatternId", 20, &patterns.parts);
    write_table(&mut text, "SETS", "ByteSet", 1, &sets);
    text
}

#[test]
fn the_committed_tables_match_the_grammar() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let grammar = fs::read_to_string(folder.join("sinew.pest")).unwrap();
    let (_, rules) = pest_meta::parse_and_optimize(&grammar).unwrap();
    let fresh = generate(&Grammar(rules));
    let committed = folder.join("generated/tables.rs");
    if env::var_os("BLESS").is_some() {
        fs::write(&committed, &fresh).unwrap();
    }
    assert!(
        fs::read_to_string(committed).unwrap() == fresh,
        "the tables are stale: run `BLESS=1 cargo test -p sinew-syntax --test parser`"
    );
}
