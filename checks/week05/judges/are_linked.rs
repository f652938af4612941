use fastrand::Rng;
use grading::Call;

use crate::kit::{OneAnswer, Symptom};

/// Nodes are letters. One that is not in `nodes` is unknown to the graph.
#[derive(Clone)]
pub struct Query {
    nodes: Vec<char>,
    edges: Vec<(char, char)>,
    a: char,
    b: char,
}

pub const JUDGE: OneAnswer<Query, bool> = OneAnswer {
    rule: "Two nodes are linked just when one is in the list of the other.",
    inputs,
    call: |query| {
        let (a, b) = (query.a.to_string(), query.b.to_string());
        Call::new("are_linked").arg(&query.graph()).arg(&a).arg(&b)
    },
    source: |query| {
        let entry = |(node, list): &(String, Vec<String>)| format!("({node:?}, vec!{list:?})");
        let entries = Vec::from_iter(query.graph().iter().map(entry)).join(", ");
        format!(
            "let graph = std::collections::HashMap::from([{entries}]);\n\
             are_linked(&graph, \"{}\", \"{}\")",
            query.a, query.b
        )
    },
    right: Query::is_linked,
    picture: |_| Vec::new(),
    shrink,
    symptoms: SYMPTOMS,
};

impl Query {
    fn list(&self, node: char) -> Vec<char> {
        let joins =
            |other| self.edges.contains(&(node, other)) || self.edges.contains(&(other, node));
        Vec::from_iter(self.nodes.iter().copied().filter(|&other| joins(other)))
    }

    fn graph(&self) -> Vec<(String, Vec<String>)> {
        let names = |node| Vec::from_iter(self.list(node).iter().map(char::to_string));
        Vec::from_iter(self.nodes.iter().map(|&it| (it.to_string(), names(it))))
    }

    fn is_linked(&self) -> bool {
        self.list(self.a).contains(&self.b)
    }

    fn knows_both(&self) -> bool {
        self.nodes.contains(&self.a) && self.nodes.contains(&self.b)
    }
}

fn inputs(rng: &mut Rng) -> Vec<Query> {
    let mut inputs = Vec::new();
    let mut ask = |nodes: &[char], edges: &[(char, char)], a, b| {
        let (nodes, edges) = (nodes.to_vec(), edges.to_vec());
        inputs.push(Query { nodes, edges, a, b });
    };
    // B is a hub, E stands alone, and Z is unknown. The list of B is not in alphabetical order.
    let (nodes, edges) = (
        ['D', 'B', 'C', 'A', 'E'],
        [('A', 'B'), ('B', 'C'), ('B', 'D')],
    );
    for a in "ABCEZ".chars() {
        "BCDAEZ".chars().for_each(|b| ask(&nodes, &edges, a, b));
    }
    ask(&[], &[], 'A', 'B');
    for _ in 0..20 {
        let mut nodes = Vec::from_iter('K'..='R');
        rng.shuffle(&mut nodes);
        let mut pair = || (rng.char('K'..='N'), rng.char('O'..='R'));
        let (edges, (a, b)) = (Vec::from_iter((0..10).map(|_| pair())), pair());
        ask(&nodes, &edges, b, a);
    }
    inputs
}

fn shrink(query: &Query) -> Vec<Query> {
    let without = |&gone: &char| {
        let mut smaller = query.clone();
        smaller.nodes.retain(|&node| node != gone);
        smaller.edges.retain(|&(a, b)| a != gone && b != gone);
        smaller
    };
    let bystanders = query
        .nodes
        .iter()
        .filter(|&&it| it != query.a && it != query.b);
    let mut smaller = Vec::from_iter(bystanders.map(without));
    // An empty list of entries would not compile when pasted.
    smaller.retain(|query| !query.nodes.is_empty());
    smaller
}

const SYMPTOMS: &[Symptom<Query, bool>] = &[
    Symptom {
        id: "inverted",
        says: "You say true for nodes that are not linked, and false for nodes that are.",
        hint: "Read your test aloud. Does it describe the pairs that should give true?",
        fits: |seen| seen.always(&|it, &answer| !it.knows_both() || answer != it.is_linked()),
    },
    Symptom {
        id: "always-false",
        says: "Your function answered false for every pair that was tried.",
        hint: "Which name do you look for, in whose list, and is that result what you return?",
        fits: |seen| seen.always(&|_, &answer| !answer),
    },
    Symptom {
        id: "panics-on-unknown",
        says: "Your code panics when a name is not in the graph.",
        hint: "graph[a] and unwrap() both insist that the key is there. get(a) lets you ask.",
        fits: |seen| seen.first_panics("") && seen.every_failure(&|it| !it.knows_both()),
    },
    Symptom {
        id: "unknown-is-linked",
        says: "You say true when a name is not in the graph.",
        hint: "A node that does not exist has no edges.",
        fits: |seen| seen.every_wrong(&|query, _| !query.knows_both()),
    },
    Symptom {
        id: "linked-to-itself",
        says: "You say that a node is linked to itself.",
        hint: "Only the list decides, and this node is not in its own list.",
        fits: |seen| seen.every_wrong(&|query, _| query.a == query.b),
    },
    Symptom {
        id: "misses-part-of-list",
        says: "You find some of a node's neighbours, and miss others.",
        hint: "Do you go through the whole list before you decide on false?",
        fits: |seen| seen.every_wrong(&|query, &answer| !answer && query.is_linked()),
    },
    Symptom {
        id: "links-too-much",
        says: "You say true for two nodes that no edge joins.",
        hint: "Being in the graph, or sharing a neighbour, is not enough. Look for b in the list of a.",
        fits: |seen| seen.first_wrong(&|query, &answer| answer && query.knows_both()),
    },
];
