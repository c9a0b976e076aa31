//! States, nodes and plays in a schema.

use super::digests::{self, digest};
use super::pool::{Pool, encoded};
use crate::Program;
use sinew_model::{Machine, Node, NodeId, Renamed, Take};
use sinew_runtime::save::schema::{self, Likeness, List, Manner, Role, Show, State, Way};

pub struct Graph {
    pub states: Vec<State>,
    pub nodes: Vec<schema::Node>,
    pub shows: Vec<Show>,
    /// For each layer, the most that a lane's details take besides its goals and its windows.
    pub longest: Vec<usize>,
}

/// A row, a position, a length, and the count that ends the windows.
const LANE_NUMBERS: usize = 3 * 4 + 1;

impl Graph {
    pub fn new(program: &Program, pool: &mut Pool) -> Self {
        let machine = &*program.machine;
        let mut graph = Self {
            states: Vec::new(),
            nodes: Vec::new(),
            shows: Vec::new(),
            longest: vec![0; machine.layers.len()],
        };
        let mut by_state = vec![Vec::new(); machine.states.len()];
        let mut is_detour = vec![false; machine.nodes.len()];
        for (id, node) in machine.nodes.iter() {
            by_state[node.state.index()].push(id);
            if let Some(detour) = node.detour {
                is_detour[detour.index()] = true;
            }
        }
        let mut parts = vec![None; machine.nodes.len()];
        for (id, state) in machine.states.iter() {
            graph.states.push(State {
                paths: pool.names(&machine.state_paths(id)),
                layer: machine.layer_of(id).index() as u32,
                node: state.node.index() as u32,
                is_bridge: state.is_bridge,
                is_terminal: state.terminal,
                is_away: machine.group_of(id).kind.is_away(),
            });
            let own = &mut by_state[id.index()];
            own.retain(|node| !is_detour[node.index()]);
            if own.len() > 1 {
                for (node, likeness) in own.iter().zip(digests::parts(machine, own)) {
                    parts[node.index()] = Some(likeness);
                }
            }
        }
        for id in machine.nodes.ids() {
            graph.add_node(program, id, parts[id.index()], is_detour[id.index()], pool);
        }
        graph
    }

    fn add_node(
        &mut self,
        program: &Program,
        id: NodeId,
        part: Option<Likeness>,
        is_detour: bool,
        pool: &mut Pool,
    ) {
        let machine = &*program.machine;
        let node = &machine.nodes[id];
        let path = &machine.states[node.state].path;
        let role = Role {
            is_whole: part.is_none(),
            is_detour,
        };
        let mut ats = Vec::new();
        for at in &node.ats {
            ats.push(digests::at(machine, at));
        }
        let mut windows = Vec::new();
        for window in &node.windows {
            windows.push(window.window.index() as u32);
        }
        let label = pool.label(&|out| {
            out.text(path.as_bytes());
            out.bytes(&encoded(&[role]));
            out.bytes(&encoded(part.as_slice()));
            out.text(&encoded(&ats));
        });
        // A follower remembers its weapon's state by number.
        let mut followed = String::new();
        for (group, path) in node
            .follow
            .iter()
            .flat_map(|&arms| machine.arms[arms].states.iter())
        {
            followed += group;
            followed += path;
        }
        let home = digest(&format!(
            "{path} {:?} {is_detour} {followed}",
            part.map(|own| (own.own, own.place))
        ));
        let mut seen = std::collections::HashMap::new();
        for take in node.plays() {
            let play = program.plays[self.shows.len()];
            let names = names(machine, take);
            let twins = seen.entry((names[0].clone(), play.reversed)).or_insert(0);
            let manner = Manner {
                look: play.look,
                ending: play.ending,
                is_reversed: play.reversed,
                take: *twins,
                node: home,
            };
            *twins += 1;
            let show = Show {
                record: play.record,
                cues: play.cues,
                has_clip: play.clip.is_some(),
                is_measured: play.measured,
                names: pool.names(&names),
                manner,
                label: pool.label(&|out| {
                    out.text(names[0].as_bytes());
                    out.bytes(&encoded(&[manner]));
                }),
            };
            let longest = &mut self.longest[machine.layer_of(node.state).index()];
            let labels = (label.count + show.label.count) as usize;
            *longest = (*longest).max(labels + LANE_NUMBERS + 4 * usize::from(play.cues));
            self.shows.push(show);
        }
        self.nodes.push(schema::Node {
            state: node.state.index() as u32,
            label,
            role,
            likeness: part.unwrap_or(Likeness {
                own: 0,
                before: 0,
                after: 0,
                place: 0,
                twins: 1,
            }),
            ats: pool.list(&ats),
            windows: pool.list(&windows),
            ways: ways(machine, node, program.first_play(id), pool),
            follows: node.follow.is_some(),
            warps: node.warp.is_some(),
        });
    }
}

fn names(machine: &Machine, take: Option<&Take>) -> Vec<String> {
    let Some(take) = take else {
        return vec![String::new()];
    };
    let name = match take.mix {
        Some(mix) => &machine.aliases[machine.spaces[machine.mixes[mix].space].alias].name,
        None => &machine.clips[take.clip].name,
    };
    machine.names_of(Renamed::Playable, name)
}

fn ways(machine: &Machine, node: &Node, first_play: u32, pool: &mut Pool) -> List<Way> {
    let mut ways = Vec::new();
    let mut add = |take: usize, row: usize| {
        ways.push(Way {
            play: first_play + take as u32,
            row: row as u32,
        })
    };
    let table = machine.table_of(node);
    if let Some(table) = table {
        for (place, row) in table.rows.iter().enumerate() {
            for draw in &row.choice.draws {
                draw.takes()
                    .for_each(|take| add(take, table.first_row + place + 1));
            }
        }
    }
    for (place, take) in node.plays().enumerate() {
        if table.is_none() || take.is_none() {
            add(place, 0);
        }
    }
    pool.list(&ways)
}
