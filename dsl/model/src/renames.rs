//! What each thing that a save knows by name is called, and was called.
//!
//! Each list has the present name first.

use super::{Enum, GroupId, LayerId, Machine, Name, Place, Rename, Renamed, StateId, Var};

fn names(renames: &[Rename], of: Renamed, name: &Name) -> Vec<String> {
    let mut names = vec![name.text.clone()];
    for rename in renames {
        // The others are unique in their item, and a `like` can restate them.
        let is_meant = match of {
            Renamed::State | Renamed::Part => rename.now.span == name.span,
            _ => rename.now.text == name.text,
        };
        if rename.of == of
            && is_meant
            && rename.group.is_none()
            && !names.contains(&rename.was.text)
        {
            names.push(rename.was.text.clone());
        }
    }
    names
}

fn pairs(first: &[String], between: &str, second: &[String]) -> Vec<String> {
    let mut pairs = Vec::new();
    for first in first {
        for second in second {
            pairs.push(format!("{first}{between}{second}"));
        }
    }
    pairs
}

impl Enum {
    pub fn names_of(&self, value: &Name) -> Vec<String> {
        names(&self.renames, Renamed::Part, value)
    }
}

impl Machine {
    pub fn names_of(&self, of: Renamed, name: &Name) -> Vec<String> {
        names(&self.header.renames, of, name)
    }

    pub fn own_names(&self) -> Vec<String> {
        let name = Name {
            text: self.item_name().to_owned(),
            span: self.name().span,
        };
        self.names_of(Renamed::Item, &name)
    }

    /// One that keeps a field of a request is called `request.field`, or `pending(request).field`.
    pub fn var_names(&self, var: &Var) -> Vec<String> {
        let Some((owner, field)) = var.name.text.split_once('.') else {
            return self.names_of(Renamed::Value, &var.name);
        };
        let part = |text: &str| Name {
            text: text.to_owned(),
            span: var.name.span,
        };
        let fields = self.names_of(Renamed::Part, &part(field));
        match owner.strip_prefix("pending(") {
            Some(request) => {
                let requests = self.names_of(Renamed::Value, &part(request.trim_end_matches(')')));
                pairs(
                    &pairs(&["pending".to_owned()], "(", &requests),
                    ").",
                    &fields,
                )
            }
            None => pairs(&self.names_of(Renamed::Value, &part(owner)), ".", &fields),
        }
    }

    pub fn layer_names(&self, layer: LayerId) -> Vec<String> {
        match layer.index() {
            0 => vec!["machine".to_owned()],
            _ => self.names_of(Renamed::Layer, &self.layers[layer].name),
        }
    }

    pub fn group_names(&self, group: GroupId) -> Vec<String> {
        self.names_of(Renamed::Group, &self.groups[group].name)
    }

    pub fn state_paths(&self, id: StateId) -> Vec<String> {
        let state = &self.states[id];
        if self.header.renames.is_empty() {
            return vec![state.path.clone()];
        }
        let place = |place| match place {
            Place::State(state) => self.state_paths(state),
            Place::Group(group) => self.group_names(group),
        };
        if let Some(bridge) = self.bridges.iter().find(|bridge| bridge.state == id) {
            return pairs(&place(bridge.from), " > ", &place(bridge.to));
        } else if self.group_of(id).kind.is_away() {
            return vec![state.path.clone()];
        }
        let own = self.names_of(Renamed::State, &state.name);
        let mut paths = pairs(&own, "@", &self.group_names(state.group));
        for rename in &self.header.renames {
            if let Some(group) = &rename.group
                && rename.now.span == state.name.span
            {
                paths.push(format!("{}@{group}", rename.was));
            }
        }
        paths
    }
}
