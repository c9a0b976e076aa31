//! Makes every Rust block of the README and of `docs` a doctest.

#![allow(
    rustdoc::invalid_codeblock_attributes,
    reason = "`sinew,error=CODE` is for another test to read"
)]

macro_rules! pages {
    ($($name:ident $path:literal)*) => {$(
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme "README.md"
    architecture "docs/architecture.md"
    blending "docs/blending.md"
    characters "docs/characters.md"
    checks "docs/checks.md"
    cli "docs/cli.md"
    crowds "docs/crowds.md"
    editors "docs/editors.md"
    glossary "docs/glossary.md"
    guide "docs/guide.md"
    import "docs/import.md"
    language "docs/language.md"
    limits "docs/limits.md"
    loadouts "docs/loadouts.md"
    live "docs/live.md"
    preview "docs/preview.md"
    promises "docs/promises.md"
    recipes "docs/recipes.md"
    rollback "docs/rollback.md"
    rosters "docs/rosters.md"
    performance "docs/performance.md"
    runtime "docs/runtime.md"
    saves "docs/saves.md"
    sprites "docs/sprites.md"
    tables "docs/tables.md"
    variants "docs/variants.md"
}
