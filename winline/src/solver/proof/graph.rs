//! The positions that the proof search has opened, with two numbers for each of their moves.
//!
//! A move's *proof number* estimates how many more positions must be won to prove that the attacker wins after
//! it. Its *disproof number* estimates how many must be lost to give that up. A number is 0 once that is done.

use alloc::vec::Vec;
use core::ops::Range;

use crate::kernel::Set;
use crate::solver::memo::{Memo, hash, place, words};

pub const PROOF: usize = 0;
pub const DISPROOF: usize = 1;
pub type Numbers = [u32; 2];

pub const ENDLESS: u32 = u32::MAX;
pub const WON: Numbers = [0, ENDLESS];
pub const GIVEN_UP: Numbers = [ENDLESS, 0];

const NO_NODE: u32 = u32::MAX;

/// Whose turn it is, and which of their moves a node holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The attacker's threats.
    Attack,
    /// The attacker's other moves. There are many, so they get a node only once the threats look poor.
    Quiet,
    Defence,
}

impl Turn {
    /// The number that the side to move wants to bring to 0.
    pub fn aim(self) -> usize {
        if self == Self::Defence { DISPROOF } else { PROOF }
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub numbers: Numbers,
    node: u32,
    /// A `Quiet` node is the same position. On the way to one, this is the move that won there, if any has.
    pub bit: u16,
    pub leads_to: Turn,
}

impl Edge {
    pub const GIVEN_UP: Self = Self { numbers: GIVEN_UP, node: NO_NODE, bit: 0, leads_to: Turn::Attack };

    /// `cost` is its first proof number.
    pub fn new(bit: usize, leads_to: Turn, cost: usize) -> Self {
        Self { numbers: [cost.min(1 << 24) as u32, 1], node: NO_NODE, bit: bit as u16, leads_to }
    }

    pub fn node(&self) -> Option<u32> {
        (self.node != NO_NODE).then_some(self.node)
    }

    pub fn link(&mut self, node: u32) {
        self.node = node;
    }
}

struct Node<T> {
    sets: [T; 2],
    first_edge: u32,
    /// The next node in the same bucket.
    next: u32,
    edges: u16,
    turn: Turn,
}

/// A node's numbers, its most promising edge, and the number of the runner-up.
pub struct Survey {
    pub numbers: Numbers,
    pub best: usize,
    pub second: u32,
}

pub struct Graph<T> {
    nodes: Vec<Node<T>>,
    pub edges: Vec<Edge>,
    buckets: Vec<u32>,
    /// The positions in which the defender was found to lose before the graph was last full.
    won: Memo<T, ()>,
}

impl<T: Set> Graph<T> {
    /// About how many edges a node has.
    const EDGES: usize = 8;

    pub fn new(bytes: usize) -> Self {
        let nodes =
            bytes / 8 * 7 / (size_of::<Node<T>>() + Self::EDGES * size_of::<Edge>() + size_of::<u32>());
        let nodes = nodes.min(NO_NODE as usize / Self::EDGES);
        Self {
            nodes: Vec::with_capacity(nodes),
            edges: Vec::with_capacity(nodes * Self::EDGES),
            buckets: Vec::with_capacity(nodes),
            won: Memo::new(bytes / 8),
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.buckets.clear();
        self.won.clear();
    }

    pub fn has_room(&self, edges: usize) -> bool {
        self.nodes.len() < self.nodes.capacity() && self.edges.len() + edges <= self.edges.capacity()
    }

    /// Frees at least half of the graph. It keeps the nodes that are nearest to `root` along unsettled edges.
    /// An edge to any other node keeps its numbers, and loses only its link.
    pub fn make_room(&mut self, root: Option<u32>) {
        // The oldest wins are the largest, so they are written last, and over any others.
        for node in (0..self.nodes.len()).rev() {
            if self.nodes[node].turn == Turn::Defence && self.survey(node as u32).numbers[PROOF] == 0 {
                self.won.set(self.nodes[node].sets, ());
            }
        }
        self.mark_kept(root);
        let mut kept = 0..;
        self.nodes
            .iter_mut()
            .filter(|node| node.next != NO_NODE)
            .for_each(|node| node.next = kept.next().unwrap_or(NO_NODE));
        for edge in &mut self.edges {
            edge.node = self.nodes.get(edge.node as usize).map_or(NO_NODE, |node| node.next);
        }
        self.nodes.retain(|node| node.next != NO_NODE);
        let mut end = 0;
        for node in 0..self.nodes.len() {
            let edges = self.edges_of(node as u32);
            self.edges.copy_within(edges.clone(), end);
            self.nodes[node].first_edge = end as u32;
            end += edges.len();
        }
        self.edges.truncate(end);
        self.refile();
    }

    /// Sets `next` to `NO_NODE` in all but the nodes to keep. The buckets serve as its queue.
    fn mark_kept(&mut self, root: Option<u32>) {
        self.nodes.iter_mut().for_each(|node| node.next = NO_NODE);
        self.buckets.clear();
        self.buckets.extend(root);
        let (mut visited, mut edges) = (0, 0);
        while let Some(&node) = self.buckets.get(visited) {
            self.nodes[node as usize].next = 0;
            for edge in &self.edges[self.edges_of(node)] {
                let has_room =
                    2 * self.buckets.len() < self.nodes.capacity() && 2 * edges < self.edges.capacity();
                if let Some(child) = self.nodes.get_mut(edge.node as usize)
                    && child.next == NO_NODE
                    && has_room
                    && !edge.numbers.contains(&0)
                {
                    (child.next, edges) = (0, edges + usize::from(child.edges));
                    self.buckets.push(edge.node);
                }
            }
            visited += 1;
        }
    }

    pub fn was_won(&self, sets: &[T; 2]) -> bool {
        self.won.get(sets).is_some()
    }

    pub fn find(&self, sets: &[T; 2], turn: Turn) -> Option<u32> {
        let mut index = *self.buckets.get(place(hash(words(sets)), self.buckets.len()))?;
        loop {
            let node = self.nodes.get(index as usize)?;
            if node.sets == *sets && node.turn == turn {
                return Some(index);
            }
            index = node.next;
        }
    }

    pub fn add(&mut self, sets: [T; 2], turn: Turn, edges: &[Edge]) -> u32 {
        let (first_edge, count) = (self.edges.len() as u32, self.nodes.len());
        self.edges.extend(edges);
        self.nodes.push(Node { sets, first_edge, next: NO_NODE, edges: edges.len() as u16, turn });
        if count < self.buckets.len() {
            self.file(count)
        } else {
            self.refile()
        }
        count as u32
    }

    fn refile(&mut self) {
        self.buckets.clear();
        self.buckets.resize((2 * self.nodes.len()).max(256).min(self.buckets.capacity()), NO_NODE);
        (0..self.nodes.len()).for_each(|node| self.file(node));
    }

    fn file(&mut self, node: usize) {
        let bucket = place(hash(words(&self.nodes[node].sets)), self.buckets.len());
        self.nodes[node].next = core::mem::replace(&mut self.buckets[bucket], node as u32);
    }

    fn edges_of(&self, node: u32) -> Range<usize> {
        let Node { first_edge, edges, .. } = self.nodes[node as usize];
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
