//! What each kind of cell means to a piece.

use super::{ByteSet, Error};

bitflags::bitflags! {
    /// What a piece may not do on a kind of cell.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u8 {
        /// It is never landed on, not even by a capture: water.
        const NO_LANDING = 1;
        /// It blocks as a leg, and ends a slide: a hedge.
        const NO_PASSING = 2;
        /// It ends a route, or a turn of a plan, that lands on it: a trap, or a zone of control.
        const NO_LEAVING = 4;
        /// It may be on a route, but no turn ends on it: an ally.
        const NO_STOPPING = 8;
        /// It is captured by landing on it, in every query. That implies `NO_PASSING` and `NO_LEAVING`.
        const ENEMY = 16;
    }
}

impl Flags {
    pub(crate) const IMPASSABLE: Self = Self::NO_PASSING.union(Self::ENEMY);
    pub(crate) const FINAL: Self = Self::NO_LEAVING.union(Self::ENEMY);
    /// No piece could stand on such a cell, so under a piece they are the game's mark for it.
    pub(crate) const MARKS: Self = Self::NO_LANDING.union(Self::NO_STOPPING).union(Self::ENEMY);
}

/// What a kind of cell means to a piece. The default costs 1 and has no flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terrain {
    /// What landing on it costs, from 1 to 255.
    pub cost: u8,
    /// What may not be done on it.
    pub flags: Flags,
}

impl Default for Terrain {
    fn default() -> Self {
        Self { cost: 1, flags: Flags::empty() }
    }
}

/// The terrain of every kind, and the same as sets of kinds, which a kernel tests many cells against at once.
#[derive(Clone)]
pub struct TerrainTable {
    costs: [u8; 256],
    flags: [u8; 256],
    pub passable: ByteSet,
    pub landable: ByteSet,
    /// Landed on and left again.
    pub transit: ByteSet,
    pub stoppable: ByteSet,
    /// Landed on, and then left only in a later turn.
    pub zones: ByteSet,
    pub enemies: ByteSet,
    pub costly: ByteSet,
    pub flagged: ByteSet,
    /// How many kinds differ from the default.
    special: u16,
}

impl Default for TerrainTable {
    fn default() -> Self {
        let (all, none, costs, flags) = (ByteSet::ALL, ByteSet::EMPTY, [1; 256], [0; 256]);
        Self {
            costs,
            flags,
            passable: all,
            landable: all,
            transit: all,
            stoppable: all,
            zones: none,
            enemies: none,
            costly: none,
            flagged: none,
            special: 0,
        }
    }
}

impl TerrainTable {
    #[inline(always)]
    pub fn get(&self, kind: u8) -> Terrain {
        Terrain { cost: self.costs[usize::from(kind)], flags: Flags::from_bits_retain(self.flags[usize::from(kind)]) }
    }

    /// Each kind's cost, for a kernel to look up many at once.
    #[inline(always)]
    pub fn costs(&self) -> &[u8; 256] {
        &self.costs
    }

    #[inline(always)]
    pub fn flags(&self) -> &[u8; 256] {
        &self.flags
    }

    pub fn set(&mut self, kind: u8, terrain: Terrain) -> Result<(), Error> {
        let Terrain { cost, flags } = terrain;
        if cost == 0 || !Flags::all().contains(flags) {
            return Err(Error::Argument);
        }
        self.special += u16::from(terrain != Terrain::default());
        self.special -= u16::from(self.get(kind) != Terrain::default());
        (self.costs[usize::from(kind)], self.flags[usize::from(kind)]) = (cost, flags.bits());
        self.passable.set(kind, !flags.intersects(Flags::IMPASSABLE));
        self.landable.set(kind, !flags.contains(Flags::NO_LANDING));
        self.transit.set(kind, !flags.intersects(Flags::NO_LANDING | Flags::FINAL));
        self.stoppable.set(kind, !flags.contains(Flags::NO_STOPPING));
        self.zones.set(kind, flags.intersection(Flags::NO_LANDING | Flags::FINAL) == Flags::NO_LEAVING);
        self.enemies.set(kind, flags.contains(Flags::ENEMY));
        self.costly.set(kind, cost > 1);
        self.flagged.set(kind, !flags.is_empty());
        Ok(())
    }

    /// Whether every kind has the default, so that a search need not look at kinds at all.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.special == 0
    }
}
