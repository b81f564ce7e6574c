//! The positions that the proof search has opened, with two numbers for each of their moves.
//!
//! A move's *proof number* estimates how many more positions must be won to prove that the attacker wins after
//! it. Its *disproof number* estimates how many must be lost to give that up. A number is 0 once that is done.

use alloc::vec::Vec;
use core::ops::Range;

use crate::engine::search::board::LineIndex;
use crate::engine::search::table::{self, ExactTable, KeySize, LossyTable};

pub const PROOF: usize = 0;
pub const DISPROOF: usize = 1;
pub type ProofNumbers = [u32; 2];

pub const ENDLESS: u32 = u32::MAX;
pub const WON: ProofNumbers = [0, ENDLESS];
pub const GIVEN_UP: ProofNumbers = [ENDLESS, 0];

const NO_NODE: u32 = u32::MAX;

/// Whose turn it is, and which of their moves a node holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The attacker's threats.
    Attack,
    /// The attacker's other moves. There are many, so they get a node only once the threats look poor.
    Quiet,
    /// The defences that matter if an extra piece never hurts.
    Defence,
    /// Where an extra piece can hurt: every defence that is not shown to lose. This node is made only once all the
    /// moves of the `Defence` node have lost.
    AnyDefence,
}

impl Turn {
    /// The number that the side to move wants to bring to 0.
    pub fn aim(self) -> usize {
        if matches!(self, Self::Defence | Self::AnyDefence) { DISPROOF } else { PROOF }
    }

    /// Whether the edge to such a node plays no move, and only opens more moves of the same position.
    pub fn is_same_position(self) -> bool {
        matches!(self, Self::Quiet | Self::AnyDefence)
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub numbers: ProofNumbers,
    node: u32,
    /// A `Quiet` node is the same position. On the way to one, this is the move that won there, if any has.
    pub cell: u16,
    pub leads_to: Turn,
}

impl Edge {
    pub const GIVEN_UP: Self = Self { numbers: GIVEN_UP, node: NO_NODE, cell: 0, leads_to: Turn::Attack };

    /// Its disproof number puts it after every other defence.
    pub const TO_ANY_DEFENCE: Self =
        Self { numbers: [1, 1 << 24], leads_to: Turn::AnyDefence, ..Self::GIVEN_UP };

    /// `cost` is its first proof number.
    pub fn new(cell: usize, leads_to: Turn, cost: usize) -> Self {
        Self { numbers: [cost.min(1 << 24) as u32, 1], node: NO_NODE, cell: cell as u16, leads_to }
    }

    pub fn node(&self) -> Option<u32> {
        (self.node != NO_NODE).then_some(self.node)
    }

    pub fn link(&mut self, node: u32) {
        self.node = node;
    }
}

#[derive(Clone, Copy)]
struct GraphNode {
    first_edge: u32,
    edges: u16,
    turn: Turn,
}

/// A node's numbers, its most promising edge, and the number of the runner-up.
pub struct Survey {
    pub numbers: ProofNumbers,
    pub best: usize,
    pub second: u32,
}

pub struct Graph {
    nodes: Vec<GraphNode>,
    /// The whole key of each node, back to back.
    keys: Vec<u64>,
    key_size: KeySize,
    pub edges: Vec<Edge>,
    /// The most edges that one node can have.
    most_edges: usize,
    /// Finds a node by its key. If it loses one, that position is only opened again.
    by_hash: LossyTable,
    /// How many nodes `by_hash` was made for.
    hashed: usize,
    /// The positions in which the defender was found to lose before the graph was last full.
    won: Option<ExactTable>,
    won_bytes: usize,
}

impl Graph {
    /// About how many edges a node has.
    const EDGES: usize = 8;
    /// What a node takes in `by_hash`, or while the graph is being pruned.
    const INDEX_BYTES: usize = 16;

    pub fn new(bytes: usize, index: &LineIndex) -> Self {
        let key_size = index.key_size();
        let per_node = size_of::<GraphNode>()
            + 8 * key_size.words()
            + Self::EDGES * size_of::<Edge>()
            + Self::INDEX_BYTES;
        let nodes = (bytes / 8 * 7 / per_node).min(NO_NODE as usize / Self::EDGES);
        Self {
            nodes: Vec::with_capacity(nodes),
            keys: Vec::with_capacity(nodes * key_size.words()),
            key_size,
            edges: Vec::with_capacity(nodes * Self::EDGES),
            most_edges: index.geometry.cells + 1,
            by_hash: LossyTable::new(0),
            hashed: 0,
            won: None,
            won_bytes: bytes / 8,
        }
    }

    pub fn has_room(&self) -> bool {
        self.nodes.len() < self.nodes.capacity()
            && self.edges.len() + self.most_edges <= self.edges.capacity()
    }

    /// Frees at least half of the graph. It keeps the nodes that are nearest to `root` along unsettled edges.
    /// An edge to any other node keeps its numbers, and loses only its link.
    pub fn make_room(&mut self, root: Option<u32>) {
        self.remember_wins();
        self.by_hash = LossyTable::new(0);
        let mut kept = self.nearest(root);
        kept.sort_unstable();
        let mut renamed = alloc::vec![NO_NODE; self.nodes.len()];
        (0..).zip(&kept).for_each(|(new, &old)| renamed[old as usize] = new);
        let (words, mut end) = (self.key_size.words(), 0);
        for (new, &old) in kept.iter().enumerate() {
            let edges = self.edges_of(old);
            self.edges.copy_within(edges.clone(), end);
            self.keys.copy_within(old as usize * words..(old as usize + 1) * words, new * words);
            self.nodes[new] = GraphNode { first_edge: end as u32, ..self.nodes[old as usize] };
            end += edges.len();
        }
        self.nodes.truncate(kept.len());
        self.keys.truncate(kept.len() * words);
        self.edges.truncate(end);
        self.edges
            .iter_mut()
            .for_each(|edge| edge.node = *renamed.get(edge.node as usize).unwrap_or(&NO_NODE));
        drop((kept, renamed));
        self.rehash();
    }

    fn remember_wins(&mut self) {
        let won = self.won.take().unwrap_or_else(|| ExactTable::full_size(self.won_bytes, self.key_size));
        // The oldest wins are the largest, so they are written last, and over any others.
        for node in (0..self.nodes.len() as u32).rev() {
            if self.nodes[node as usize].turn == Turn::Defence && self.survey(node).numbers[PROOF] == 0 {
                won.set(self.key(node), [1; 2]);
            }
        }
        self.won = Some(won);
    }

    /// Up to half of the graph, breadth first.
    fn nearest(&self, root: Option<u32>) -> Vec<u32> {
        let (mut kept, mut is_kept) = (Vec::from_iter(root), alloc::vec![false; self.nodes.len()]);
        let (mut visited, mut edges) = (0, 0);
        while let Some(&node) = kept.get(visited) {
            for edge in &self.edges[self.edges_of(node)] {
                let has_room = 2 * kept.len() < self.nodes.capacity() && 2 * edges < self.edges.capacity();
                if let Some(child) = edge.node().filter(|&child| !is_kept[child as usize])
                    && has_room
                    && !edge.numbers.contains(&0)
                {
                    (is_kept[child as usize], edges) = (true, edges + self.edges_of(child).len());
                    kept.push(child);
                }
            }
            visited += 1;
        }
        kept
    }

    pub fn was_won(&self, key: &[u64]) -> bool {
        self.won.as_ref().is_some_and(|won| won.get(key) == [1; 2])
    }

    pub fn find(&self, key: &[u64], turn: Turn) -> Option<u32> {
        let node = self.by_hash.get(hash(key, turn))? as u32;
        (self.nodes[node as usize].turn == turn && self.key(node) == key).then_some(node)
    }

    pub fn add(&mut self, key: &[u64], turn: Turn, edges: &[Edge]) -> u32 {
        let node = self.nodes.len();
        self.nodes.push(GraphNode { first_edge: self.edges.len() as u32, edges: edges.len() as u16, turn });
        self.edges.extend(edges);
        self.keys.extend(key);
        if node < self.hashed {
            self.by_hash.set(hash(key, turn), node as u64)
        } else {
            self.rehash()
        }
        node as u32
    }

    /// The oldest nodes are nearest to the root, so they are written last, and over any others.
    fn rehash(&mut self) {
        self.hashed = (4 * self.nodes.len()).max(256).min(self.nodes.capacity());
        // The old table goes first, so that the two are never held at once.
        self.by_hash = LossyTable::new(0);
        self.by_hash = LossyTable::new(self.hashed * Self::INDEX_BYTES);
        for (node, &GraphNode { turn, .. }) in self.nodes.iter().enumerate().rev() {
            self.by_hash.set(hash(self.key(node as u32), turn), node as u64);
        }
    }

    fn key(&self, node: u32) -> &[u64] {
        &self.keys[node as usize * self.key_size.words()..][..self.key_size.words()]
    }

    fn edges_of(&self, node: u32) -> Range<usize> {
        let GraphNode { first_edge, edges, .. } = self.nodes[node as usize];
        first_edge as usize..first_edge as usize + usize::from(edges)
    }

    /// The side to move needs only one edge to go its way, and the other side needs them all.
    pub fn survey(&self, node: u32) -> Survey {
        let aim = self.nodes[node as usize].turn.aim();
        let (mut least, mut second, mut sum, mut best) = (ENDLESS, ENDLESS, 0_u32, 0);
        for index in self.edges_of(node) {
            let numbers = self.edges[index].numbers;
            second = second.min(numbers[aim].max(least));
            if numbers[aim] < least {
                (least, best) = (numbers[aim], index);
            }
            sum = sum.saturating_add(numbers[1 - aim]);
        }
        let sum = if least == 0 { ENDLESS } else { sum.min(ENDLESS - 1) };
        Survey { numbers: if aim == PROOF { [least, sum] } else { [sum, least] }, best, second }
    }
}

fn hash(key: &[u64], turn: Turn) -> u64 {
    table::hash(key.iter().copied().chain([turn as u64]))
}
