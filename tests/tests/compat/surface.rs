//! Listings of the public API, so that no change to it goes unseen.

use crate::{in_repository, is_blessing, read};
use quote::ToTokens;
use std::collections::BTreeSet;
use std::fs;
use syn::{Attribute, Fields, ImplItem, Item, TraitItem, UseTree, Visibility};

/// Leaves the attributes that callers can depend on. Returns whether the thing is shown at all.
fn is_shown(attributes: &mut Vec<Attribute>) -> bool {
    let is_hidden = attributes
        .iter()
        .any(|own| own.to_token_stream().to_string().contains("doc (hidden)"));
    let matters = [
        "derive",
        "non_exhaustive",
        "cfg",
        "cfg_attr",
        "must_use",
        "repr",
    ];
    attributes.retain(|own| matters.iter().any(|name| own.path().is_ident(name)));
    !is_hidden
}

fn is_public(visibility: &Visibility, attributes: &mut Vec<Attribute>) -> bool {
    is_shown(attributes) && matches!(visibility, Visibility::Public(_))
}

fn strip_fields(fields: &mut Fields) {
    for field in fields.iter_mut() {
        if !is_public(&field.vis, &mut field.attrs) {
            (field.vis, field.ty) = (Visibility::Inherited, syn::parse_quote!(_));
        }
    }
    if let Fields::Named(fields) = fields {
        let (shown, hidden): (Vec<_>, Vec<_>) = std::mem::take(&mut fields.named)
            .into_iter()
            .partition(|field| matches!(field.vis, Visibility::Public(_)));
        fields.named = shown
            .into_iter()
            .chain(hidden.first().map(|_| syn::parse_quote!(private: _)))
            .collect();
    }
}

fn last_name(ty: &syn::Type) -> String {
    let syn::Type::Path(path) = ty else {
        return String::new();
    };
    path.path.segments.last().unwrap().ident.to_string()
}

/// Takes out bodies and all that is private. `is_exported` knows the names that can be reached.
fn strip(items: &mut Vec<Item>, is_exported: &dyn Fn(&str) -> bool) {
    let named = |name: &syn::Ident| is_exported(&name.to_string());
    items.retain_mut(|item| match item {
        Item::Struct(own) => {
            strip_fields(&mut own.fields);
            is_public(&own.vis, &mut own.attrs) && named(&own.ident)
        }
        Item::Enum(own) => {
            for variant in &mut own.variants {
                variant
                    .fields
                    .iter_mut()
                    .for_each(|field| field.attrs.clear());
                is_shown(&mut variant.attrs);
            }
            is_public(&own.vis, &mut own.attrs) && named(&own.ident)
        }
        Item::Trait(own) => {
            own.items.retain_mut(|item| match item {
                TraitItem::Fn(own) => {
                    own.default.iter_mut().for_each(|body| body.stmts.clear());
                    is_shown(&mut own.attrs)
                }
                TraitItem::Const(own) => is_shown(&mut own.attrs),
                TraitItem::Type(own) => is_shown(&mut own.attrs),
                _ => true,
            });
            is_public(&own.vis, &mut own.attrs) && named(&own.ident)
        }
        Item::Impl(own) => {
            let is_of_trait = own.trait_.is_some();
            own.items.retain_mut(|item| match item {
                ImplItem::Fn(own) => {
                    own.block.stmts.clear();
                    is_public(&own.vis, &mut own.attrs)
                }
                ImplItem::Const(own) => {
                    own.expr = syn::parse_quote!(_);
                    is_public(&own.vis, &mut own.attrs)
                }
                _ => false,
            });
            is_shown(&mut own.attrs)
                && (is_of_trait || !own.items.is_empty())
                && is_exported(&last_name(&own.self_ty))
        }
        Item::Const(own) => is_public(&own.vis, &mut own.attrs) && named(&own.ident),
        Item::Type(own) => is_public(&own.vis, &mut own.attrs) && named(&own.ident),
        Item::Use(own) => is_public(&own.vis, &mut own.attrs) && is_exported("use"),
        Item::Mod(own) => {
            own.content
                .iter_mut()
                .for_each(|content| strip(&mut content.1, is_exported));
            // A spec's items are exported from a private module.
            let holds_a_spec = own.ident.to_string().starts_with("__sinew");
            (is_public(&own.vis, &mut own.attrs) && named(&own.ident)) || holds_a_spec
        }
        _ => false,
    });
}

fn listing(text: &str, is_exported: &dyn Fn(&str) -> bool) -> String {
    let mut file = syn::parse_file(text).unwrap();
    file.attrs.clear();
    strip(&mut file.items, is_exported);
    prettyplease::unparse(&file)
}

fn used(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => used(&path.tree),
        UseTree::Group(group) => group.items.iter().flat_map(used).collect(),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(_) | UseTree::Glob(_) => {
            panic!("the listing cannot follow {}", tree.to_token_stream())
        }
    }
}

fn exports(items: &[Item]) -> BTreeSet<String> {
    let names = items.iter().flat_map(|item| match item {
        Item::Use(own) => used(&own.tree),
        Item::Mod(own) => own
            .content
            .iter()
            .flat_map(|content| exports(&content.1))
            .collect(),
        _ => Vec::new(),
    });
    names.collect()
}

/// A crate's root, and then what it exports from the files in these folders.
fn crate_listing(root: &str, folders: &[&str]) -> String {
    let root = listing(&read(in_repository(root)), &|_| true);
    let names = exports(&syn::parse_file(&root).unwrap().items);
    let files = folders
        .iter()
        .flat_map(|folder| fs::read_dir(in_repository(folder)).unwrap());
    let files = BTreeSet::from_iter(
        files
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.is_file()),
    );
    root + &String::from_iter(
        files
            .iter()
            .map(|path| listing(&read(path), &|name| names.contains(name))),
    )
}

fn compare(name: &str, listing: &str) {
    let path = in_repository(&format!("tests/compat/{name}.api"));
    if is_blessing() {
        fs::write(&path, listing).unwrap();
    }
    assert!(
        read(&path) == listing,
        "the API of {name} has changed: run with `BLESS=1`, and read the diff"
    );
}

#[test]
fn sinew() {
    compare(
        "sinew",
        &crate_listing(
            "src/lib.rs",
            &[
                "runtime/src",
                "runtime/src/crowd",
                "runtime/src/save",
                "live/src",
            ],
        ),
    );
}

#[test]
fn bevy_sinew() {
    compare(
        "bevy_sinew",
        &crate_listing("bevy/src/lib.rs", &["bevy/src", "bevy/src/rig"]),
    );
}

#[test]
fn generated_code() {
    let compilation = sinew_tests::compile(&read(in_repository("tests/compat/game.sinew")));
    let code = sinew_dsl::codegen::generate(&compilation.outcome).to_rust();
    compare(
        "generated",
        &listing(&code, &|name| !name.starts_with("__")),
    );
}
