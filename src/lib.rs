//! The Divisor Game, solved.
//!
//! Two players share a number and take turns subtracting one of its divisors, smaller than the
//! number itself. Whoever cannot move loses.
//!
//! A [`Solver`] says who wins a [`Position`] under some [`Rules`], and chooses moves.
//! [`win_table`] solves every number up to a limit at once.
//!
//! ```
//! use divisor_game::{Level, Position, Rules, Solver};
//!
//! let (mut solver, rules) = (Solver::new(), Rules::default());
//! let mut position = Position::try_from(1000)?;
//! assert!(solver.is_winning(&position, rules)?);
//!
//! let mut moves = 0;
//! while let Some(best) = solver.computer_move(&position, rules, Level::Perfect, 0)? {
//!     position = position.after(best.pile, best.subtract, rules)?;
//!     moves += 1;
//! }
//! assert_eq!(moves, 33);
//! # Ok::<(), divisor_game::Error>(())
//! ```
//!
//! # Features
//!
//! `bindings` builds the npm package: on wasm32 it adds JavaScript exports and a global allocator.
//! The exports take plain numbers, and the package's entry checks its callers' arguments.
//! The feature is off by default. Without it the crate has no dependencies, on any target.

mod analysis;
#[cfg(all(feature = "bindings", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod bindings;
mod cache;
mod computer;
mod divisors;
mod error;
mod level;
pub mod limits;
mod patterns;
mod position;
mod primes;
mod rules;
mod several_piles;
mod sieve;
mod sweep;
mod tables;
mod theorem;
mod wins;

pub use analysis::{Analysis, Move, Solver};
pub use error::Error;
pub use level::{Level, ParseLevelError};
pub use patterns::divisor_game;
pub use position::Position;
pub use rules::{Rules, legal_moves};
pub use tables::{grundy_table, remoteness_table, win_table};
pub use theorem::Theorem;

/// Makes `cargo test` run the README's example.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
