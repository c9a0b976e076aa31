//! What a picture shows, apart from any format, and from the kind of item that it is of.

pub struct Diagram {
    pub title: String,
    pub clusters: Vec<Cluster>,
    pub nodes: Vec<Node>,
    /// None leads from a node to itself: such a rule is one of the node's notes.
    pub edges: Vec<Edge>,
}

/// A place in [`Diagram::clusters`].
pub type ClusterId = usize;
/// A place in [`Diagram::nodes`].
pub type NodeId = usize;

pub struct Cluster {
    pub name: String,
    pub role: Role,
    /// Such as `layer upper`, for a group that is not in the first layer.
    pub layer: Option<String>,
}

impl Cluster {
    pub fn heading(&self) -> String {
        self.layer.as_ref().map_or_else(
            || self.name.clone(),
            |layer| format!("{} ({layer})", self.name),
        )
    }
}

/// What a cluster is for, which decides its colour and where it goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Leads to the centre.
    Arrival,
    /// Leads away for good.
    Departure,
    /// What everything else starts from and returns to.
    Centre,
    Ordinary,
    /// Chooses among the states.
    Behavior,
    /// What the states play.
    Tables,
}

pub struct Node {
    pub shape: Shape,
    pub cluster: Option<ClusterId>,
    pub title: String,
    /// What it plays. This may be empty.
    pub caption: String,
    pub notes: Vec<String>,
    /// A sequence's statements or a table's rows. Leading spaces count.
    pub listing: Vec<String>,
    pub is_terminal: bool,
    /// The full name of its state, for the previewer to light it by.
    pub key: Option<String>,
}

impl Node {
    pub fn new(shape: Shape, cluster: Option<ClusterId>, title: impl Into<String>) -> Self {
        Self {
            shape,
            cluster,
            title: title.into(),
            caption: String::new(),
            notes: Vec::new(),
            listing: Vec::new(),
            is_terminal: false,
            key: None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    State,
    /// Points at the first state.
    Start,
    /// A built-in state in which nothing more happens.
    End,
    /// Stands for many states, so that a rule that they share is drawn once.
    Any,
    /// Where a rule draws lots.
    Choice,
    /// A node of a behavior.
    Task,
    Table,
}

pub struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub kind: EdgeKind,
    /// Its lines, before any wrapping.
    pub label: Vec<String>,
    /// The [`rule_key`](super::rule_key) of each of its rules, or the name of its bridge.
    pub keys: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum EdgeKind {
    Rule,
    Chain,
    Interrupt,
    Anywhere,
    /// Only the game's code takes it.
    Call,
    Bridge,
    /// From a node of a behavior to its child.
    Branch,
    /// From an action to the state that it asks for.
    Act,
    /// From a state to a table.
    Plays,
}

impl EdgeKind {
    pub const ALL: [Self; 9] = [
        Self::Rule,
        Self::Chain,
        Self::Interrupt,
        Self::Anywhere,
        Self::Call,
        Self::Bridge,
        Self::Branch,
        Self::Act,
        Self::Plays,
    ];
}

impl Diagram {
    pub fn role(&self, node: &Node) -> Option<Role> {
        node.cluster.map(|cluster| self.clusters[cluster].role)
    }

    /// The nodes of a cluster, or those that are in none.
    pub fn members(&self, cluster: Option<ClusterId>) -> impl Iterator<Item = (NodeId, &Node)> {
        self.nodes
            .iter()
            .enumerate()
            .filter(move |(_, node)| node.cluster == cluster)
    }
}
