//! Plain graph algorithms, without recursion.

/// For each vertex, those that it leads to.
pub type Graph = Vec<Vec<usize>>;

pub fn reversed(graph: &Graph) -> Graph {
    let mut reversed = vec![Vec::new(); graph.len()];
    for (from, next) in graph.iter().enumerate() {
        for &to in next {
            reversed[to].push(from);
        }
    }
    reversed
}

/// For each vertex, whether one of `roots` leads to it.
pub fn reachable(graph: &Graph, roots: &[usize]) -> Vec<bool> {
    let mut reached = vec![false; graph.len()];
    for &root in roots {
        visit(graph, root, &mut reached);
    }
    reached
}

/// For each vertex, a number that it shares with just those that it both leads to and from.
pub fn components(graph: &Graph) -> Vec<usize> {
    let mut reached = vec![false; graph.len()];
    // Kosaraju's algorithm: taken latest first, a walk back from a vertex stays in its component.
    let mut order = Vec::new();
    for root in 0..graph.len() {
        order.append(&mut visit(graph, root, &mut reached));
    }
    let back = reversed(graph);
    let mut component = vec![0; graph.len()];
    reached.fill(false);
    for &root in order.iter().rev() {
        for &vertex in &visit(&back, root, &mut reached) {
            component[vertex] = root;
        }
    }
    component
}

/// The vertices newly reached from `root`, each after all those that it was first to reach.
fn visit(graph: &Graph, root: usize, reached: &mut [bool]) -> Vec<usize> {
    let mut finished = Vec::new();
    let mut path = Vec::new();
    if !std::mem::replace(&mut reached[root], true) {
        path.push((root, graph[root].iter()));
    }
    while let Some((vertex, next)) = path.last_mut() {
        match next.find(|&&next| !reached[next]) {
            Some(&next) => {
                reached[next] = true;
                path.push((next, graph[next].iter()));
            }
            None => {
                finished.push(*vertex);
                path.pop();
            }
        }
    }
    finished
}
