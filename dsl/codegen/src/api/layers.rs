//! What the trait `Machine` says of layers.

use crate::shared::Item;
use crate::shared::text::{Arms, Joined, upper};
use sinew_model::{LayerId, Machine, Name};

const NOT_ADDITIVE: &str = "None, &[]";

/// The names and styles of an item's layers, as they are added.
pub struct Layers {
    count: usize,
    names: Joined,
    styles: Arms,
}

/// Those of a weapon or a character.
pub fn of_trait(item: &Item) -> String {
    let clip = |name: &str| format!("Self::Clip::{name}");
    let mut layers = Layers::new();
    if !item.machine.layers.is_empty() {
        layers.add_style(item.machine, LayerId::new(0), &clip);
    }
    layers.add_further(item.machine, "", &clip);
    layers.finish(item, "layer as u8")
}

impl Layers {
    /// With only the first.
    pub fn new() -> Self {
        let mut names = Joined::by(", ");
        names.push(&"\"machine\"");
        Self {
            count: 1,
            names,
            styles: Arms::default(),
        }
    }

    /// Adds every layer but the first. `clip` makes the item's `Clip` of a variant of the machine's.
    pub fn add_further(&mut self, machine: &Machine, prefix: &str, clip: &dyn Fn(&str) -> String) {
        for (id, layer) in machine.layers.iter().skip(1) {
            let name = format!("{prefix}{}", layer.name);
            self.names.push(&format!("{name:?}"));
            self.count += 1;
            self.add_style(machine, id, clip);
        }
    }

    /// Gives the last layer the style of this one.
    fn add_style(&mut self, machine: &Machine, id: LayerId, clip: &dyn Fn(&str) -> String) {
        let own = &machine.layers[id].style;
        let additive = match own.additive {
            None if own.mask.is_none() => return,
            None => NOT_ADDITIVE.to_owned(),
            Some(None) => format!("Some(__rt::Reference::Own), {}", shown(machine, id, clip)),
            Some(Some(from)) => format!(
                "Some(__rt::Reference::Clip({})), {}",
                clip(&upper(&machine.clips[from].name)),
                shown(machine, id, clip)
            ),
        };
        let own = match &own.mask {
            Some(mask) => style(&additive, &mask.joints, &mask.except),
            None => style(&additive, &[], &[]),
        };
        self.styles.push(&(self.count - 1), &own);
    }

    /// `number` is the code that numbers a `layer`.
    pub fn finish(self, item: &Item, number: &str) -> String {
        let root_joint = item.machine.header.root_joint.as_ref();
        let mut out = format!(
            "type Layer = {}::Layer;
            const ROOT_JOINT: ::core::option::Option<&str> = ::core::option::Option::{:?};
            const LAYERS: &[&str] = &[{}];
            fn layer_number(layer: Self::Layer) -> u8 {{ {} }}",
            item.module,
            root_joint.filter(|_| item.machine.is_character()),
            self.names,
            item.body(number),
        );
        if !self.styles.is_empty() {
            let plain = style(NOT_ADDITIVE, &[], &[]);
            put!(
                out,
                "fn layer_style(layer: u8) -> __rt::LayerStyle<Self::Clip> {{ {} }}",
                item.body(&self.styles.matching("layer", &plain))
            );
        }
        out
    }
}

fn style(additive: &str, mask: &[Name], except: &[Name]) -> String {
    let [mask, except] = [mask, except].map(|joints| {
        let mut all = Joined::by(", ");
        for joint in joints {
            all.push(&format!("{:?}", joint.text));
        }
        all
    });
    format!("__rt::LayerStyle::new(::core::option::Option::{additive}, &[{mask}], &[{except}])")
}

/// Every clip that a layer can show, in any skin.
fn shown(machine: &Machine, layer: LayerId, clip: &dyn Fn(&str) -> String) -> String {
    let mut is_shown = vec![false; machine.clips.len()];
    for (_, node) in machine.nodes_in(layer) {
        for take in &node.clip_set.takes {
            is_shown[take.clip.index()] = true;
            if let Some(mix) = take.mix {
                for point in &machine.mixes[mix].points {
                    is_shown[point.take.clip.index()] = true;
                }
            }
        }
    }
    let mut clips = Joined::by(", ");
    for (id, own) in machine.clips.iter() {
        if is_shown[id.index()] {
            clips.push(&clip(&upper(&own.name)));
        }
    }
    format!("&[{clips}]")
}
