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
}

pub struct Node {
    pub shape: Shape,
    pub cluster: Option<ClusterId>,
    pub title: String,
    /// What it plays. This may be empty.
    pub caption: String,
    pub notes: Vec<String>,
}

impl Node {
    pub fn new(shape: Shape, cluster: Option<ClusterId>, title: impl Into<String>) -> Self {
        Self { shape, cluster, title: title.into(), caption: String::new(), notes: Vec::new() }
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
}

pub struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub kind: EdgeKind,
    /// Its lines, before any wrapping.
    pub label: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum EdgeKind {
    Rule,
    Chain,
    Interrupt,
    Anywhere,
    /// Only the game's code takes it.
    Call,
}

impl EdgeKind {
    pub const ALL: [Self; 5] = [Self::Rule, Self::Chain, Self::Interrupt, Self::Anywhere, Self::Call];
}

impl Diagram {
    pub fn role(&self, node: &Node) -> Option<Role> {
        node.cluster.map(|cluster| self.clusters[cluster].role)
    }

    /// The nodes of a cluster, or those that are in none.
    pub fn members(&self, cluster: Option<ClusterId>) -> impl Iterator<Item = (NodeId, &Node)> {
        self.nodes.iter().enumerate().filter(move |(_, node)| node.cluster == cluster)
    }
}
