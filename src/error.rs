//! Why a call is refused.

use crate::limits::{Bounds, MAX_SOLVED};
use std::fmt;

/// Why a call was refused. It displays as one sentence that names the cause.
///
/// ```
/// # use divisor_game::{Error, Position, Rules};
/// let error = Position::try_from(12)?.after(0, 5, Rules::CLASSIC).unwrap_err();
/// assert_eq!(error, Error::NotADivisor { subtract: 5, pile: 12 });
/// assert_eq!(error.to_string(), "5 does not divide 12");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Error {
    /// A number lies outside its limits.
    OutOfBounds {
        /// The argument's name.
        argument: &'static str,
        /// What it was.
        value: u64,
        /// What it may be.
        allowed: Bounds,
    },
    /// A move subtracts a number that does not divide the pile.
    NotADivisor {
        /// The number subtracted.
        subtract: u64,
        /// The pile's size.
        pile: u64,
    },
    /// A move takes the whole of a pile of this size.
    WholePile(u64),
    /// A move subtracts less than the rules ask.
    BelowMinDivisor {
        /// The number subtracted.
        subtract: u64,
        /// The pile's size.
        pile: u64,
        /// The least that the rules allow.
        min_divisor: u64,
    },
    /// Grundy values were asked for under misère rules.
    MisereGrundy,
    /// Several piles under misère rules are too large to solve.
    MisereSum,
    /// No theorem tells who wins a pile of this size, which is too large to solve.
    UnknownWinner(u64),
    /// No theorem gives the Grundy value of a pile of this size, which is too large to solve.
    UnknownGrundy(u64),
}

/// Returns `value`, or an error if it is outside `allowed`.
pub(crate) fn check_bounds(
    argument: &'static str,
    value: u64,
    allowed: Bounds,
) -> Result<u64, Error> {
    if allowed.allows(value) {
        Ok(value)
    } else {
        Err(Error::OutOfBounds { argument, value, allowed })
    }
}

// Keep the messages ASCII: see src/js/ascii-decoder.js.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OutOfBounds { argument, value, allowed } => {
                write!(f, "{argument} must be {allowed}, not {value}")
            }
            Self::NotADivisor { subtract, pile } => write!(f, "{subtract} does not divide {pile}"),
            Self::WholePile(pile) => {
                write!(
                    f,
                    "cannot subtract {pile} from {pile}: the divisor must be smaller than the pile"
                )
            }
            Self::BelowMinDivisor { subtract, min_divisor, .. } => {
                write!(
                    f,
                    "cannot subtract {subtract}: the smallest divisor allowed is {min_divisor}"
                )
            }
            Self::MisereGrundy => {
                f.write_str("misere must be false, not true: a misere pile has no Grundy value")
            }
            Self::MisereSum => write!(
                f,
                "cannot tell who wins several piles under misere: they multiply to more than \
                 maxSolved ({MAX_SOLVED})"
            ),
            Self::UnknownWinner(pile) => write!(
                f,
                "cannot tell who wins {pile}: above maxSolved ({MAX_SOLVED}) no theorem covers these rules"
            ),
            Self::UnknownGrundy(pile) => write!(
                f,
                "cannot tell who wins several piles: above maxSolved ({MAX_SOLVED}) no theorem \
                 gives the Grundy value of {pile} under these rules"
            ),
        }
    }
}

impl std::error::Error for Error {}
