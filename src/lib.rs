//! The Divisor Game, solved.
//!
//! Two players share a number and take turns subtracting one of its divisors, smaller than the
//! number itself. Whoever cannot move loses.
//!
//! ```
//! use divisor_game::{Level, Position, Rules, Solver, win_table};
//!
//! assert_eq!(win_table(6, Rules::CLASSIC)?, [0, 0, 1, 0, 1, 0, 1]);
//!
//! let mut solver = Solver::default();
//! let start = Position::new(vec![1000])?;
//! assert_eq!(solver.analyze(&start, Rules::CLASSIC)?.remoteness, Some(33));
//!
//! let lost = Position::new(vec![15])?;
//! let reply = solver.computer_move(&lost, Rules::CLASSIC, Level::Perfect, 0)?;
//! assert_eq!(reply.map(|chosen| chosen.leaves), Some(12));
//! # Ok::<(), divisor_game::Error>(())
//! ```

mod analysis;
#[cfg(target_arch = "wasm32")]
pub mod bindings;
mod cache;
mod computer;
mod divisors;
mod error;
pub mod limits;
mod patterns;
mod primes;
mod rules;
mod several_piles;
mod sieve;
mod sweep;
mod tables;
mod theorem;
mod wins;

pub use analysis::{Analysis, Move, Solver};
pub use computer::Level;
pub use error::Error;
pub use patterns::divisor_game;
pub use rules::{Position, Rules, legal_moves};
pub use tables::{grundy_table, remoteness_table, win_table};
pub use theorem::Theorem;

/// Makes `cargo test` run the README's example.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
