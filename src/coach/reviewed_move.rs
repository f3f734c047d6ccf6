//! Grades one move of a game. The grade starts from the analysis that the hints show, so the two
//! differ only where the rest of the game proved something more.

use serde::{Deserialize, Serialize};

use super::{
    danger,
    explanation::MoveExplanation,
    grade::{Grade, Verdict},
};
use crate::{
    ai::{
        Analysis, Comparison, Estimate, ExactValues, Value, analysis_serde, pause, plies_to_lose,
    },
    rules::{Cell, CellSet, Game, Side},
    text::MessageId,
};

/// A side whose estimate is at least this high is taken to be still winning.
const STILL_WINNING_PERCENT: u16 = 90;
/// A side whose best move is estimated below this is taken to be lost already.
const PROBABLY_LOST_PERCENT: u16 = 15;

/// The review of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub side: Side,
    pub cell: Cell,
    pub value: Value,
    pub grade: Grade,
    /// Whether the grade rests on a proof.
    pub is_proved: bool,
    /// The estimate after the move.
    pub estimate: Estimate,
    /// The analysis of the position before the move, with whatever more the review has proved.
    #[serde(with = "analysis_serde")]
    pub analysis: Analysis,
    /// Whether the hints suggest this move.
    is_hinted: bool,
    hindsight: Hindsight,
}

/// What the review of the following move found out about a move. That review starts one ply later,
/// so it can prove results that are out of reach from the earlier position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hindsight {
    #[default]
    Nothing,
    /// The move has this value.
    Exact(Value),
    /// The move wins, but the distance is not known.
    Wins,
    /// The move loses, but the distance is not known.
    Loses,
    /// Nothing is proved, and this is the estimate after the move.
    Estimated(Estimate),
}

impl ReviewedMove {
    /// Judges the move that `game` made after `ply` plies.
    pub async fn of(game: &Game, ply: usize, hindsight: Hindsight) -> Self {
        pause().await;
        let (before, cell) = (game.truncated(ply), game.moves()[ply]);
        let analysis = Analysis::think(&before).await;
        let mut played = Self {
            side: Side::after(ply),
            cell,
            value: Value::Unknown,
            grade: Grade::Best,
            is_proved: false,
            estimate: Estimate::EVEN,
            is_hinted: analysis.suggestion() == Some(cell),
            analysis,
            hindsight,
        };
        if matches!(hindsight, Hindsight::Wins | Hindsight::Exact(Value::Win(_))) {
            played.analysis.suggest_winning_move(&before, cell);
        }
        // The analysis does not know of this loss, so the move is judged only after it has been told.
        let has_new_loss = matches!(hindsight, Hindsight::Loses | Hindsight::Exact(Value::Loss(_)))
            && played.is_unproved_by_analysis();
        if !has_new_loss {
            played.judge(&before).await;
        }
        // A move is faulted only once the better move has had the long check, as a hint has.
        if has_new_loss || (played.better().is_some() && played.analysis.needs_check()) {
            played.analysis.check(&before, CellSet::EMPTY).await;
            played.is_hinted = played.analysis.suggestion() == Some(cell);
            played.add_loss_from_hindsight(&before).await;
            played.analysis.check(&before, played.known_to_lose()).await;
            played.judge(&before).await;
        }
        played
    }

    fn is_unproved_by_analysis(&self) -> bool {
        self.analysis.value_of(self.cell) == Some(Value::Unknown)
    }

    /// Tells the analysis that the move loses, if only hindsight shows it.
    async fn add_loss_from_hindsight(&mut self, before: &Game) {
        if !self.is_unproved_by_analysis() {
            return;
        }
        let plies = match self.hindsight {
            Hindsight::Exact(Value::Loss(plies)) => Some(plies),
            Hindsight::Loses => plies_to_lose(before, self.cell).await,
            _ => return,
        };
        self.analysis.add_loss(before, self.cell, plies);
    }

    /// Sets the value, the estimate and the grade from the analysis as it now stands.
    async fn judge(&mut self, before: &Game) {
        self.value = match (self.analysis.value_of(self.cell), self.hindsight) {
            (Some(Value::Unknown), Hindsight::Exact(win @ Value::Win(_))) => win,
            (value, _) => value.unwrap_or(Value::Unknown),
        };
        let Comparison { best, played } = self.compare(before).await;
        self.estimate = played;
        let best_value = self.analysis.value().unwrap_or(self.value);
        let is_probably_lost = best.percent_of(self.side) < PROBABLY_LOST_PERCENT;
        (self.grade, self.is_proved) = match Grade::proved(self.value, best_value) {
            // The side probably still has a win, but one that is too long for the search to prove.
            Some(Grade::MissedWin) if played.percent_of(self.side) >= STILL_WINNING_PERCENT => {
                (Grade::Inaccuracy, false)
            }
            // The other moves are not proved to lose, but they look almost as bad.
            Some(Grade::Blunder) if is_probably_lost => (Grade::Good, false),
            Some(grade) => (grade, true),
            None if self.analysis.suggestion() == Some(self.cell) => (Grade::Best, false),
            None if is_probably_lost => (Grade::Good, false),
            None => {
                let mildest = if self.loses() { Grade::Mistake } else { Grade::Good };
                (Grade::between(best, played, self.side).max(mildest), false)
            }
        };
    }

    async fn compare(&self, before: &Game) -> Comparison {
        let best = self.analysis.estimate().unwrap_or(Estimate::EVEN);
        let known = Estimate::of_value(self.side, self.value).or(match self.hindsight {
            Hindsight::Wins => Some(Estimate::almost_won_by(self.side)),
            Hindsight::Loses => Some(Estimate::almost_won_by(!self.side)),
            _ => (self.analysis.suggestion() == Some(self.cell)).then_some(best),
        });
        if let Some(played) = known {
            return Comparison { best, played };
        }
        let is_best_unproved = self.analysis.value() == Some(Value::Unknown);
        let rival = self.analysis.suggestion().filter(|_| is_best_unproved);
        let searched = Comparison::of(before, self.cell, rival).await;
        let mut comparison = searched.unwrap_or(Comparison { best, played: best });
        // The next position was searched for longer, so it may show that the move was better than
        // it looks from here.
        if let Hindsight::Estimated(later) = self.hindsight
            && Grade::between(comparison.best, comparison.played, self.side) > Grade::Good
        {
            comparison.played = comparison.played.best_for(self.side, later);
        }
        comparison
    }

    /// Whether the move is proved to win, whether or not the distance is known.
    pub fn wins(&self) -> bool {
        self.value.is_win() || self.hindsight == Hindsight::Wins
    }

    /// Whether the move is proved to lose, whether or not the distance is known.
    pub fn loses(&self) -> bool {
        self.value.is_loss() || self.hindsight == Hindsight::Loses
    }

    /// The moves that are proved to lose, whether or not their distances are known.
    pub fn known_to_lose(&self) -> CellSet {
        let by_hindsight = (self.hindsight == Hindsight::Loses).then_some(self.cell);
        self.analysis.cells_where(Value::is_loss) | by_hindsight.into_iter().collect()
    }

    /// What this review shows about the previous move.
    pub fn hindsight(&self) -> Hindsight {
        match self.analysis.value() {
            Some(value @ (Value::Win(_) | Value::Loss(_))) => {
                Hindsight::Exact(value.for_previous_mover())
            }
            _ if self.wins() => Hindsight::Loses,
            _ if self.known_to_lose().len() == self.analysis.moves().len() => Hindsight::Wins,
            _ => self.analysis.estimate().map_or(Hindsight::Nothing, |best| {
                Hindsight::Estimated(best.best_for(self.side, self.estimate))
            }),
        }
    }

    /// Whether the review faults a move that the hints suggest.
    pub fn overrules_hint(&self) -> bool {
        self.is_hinted && self.better().is_some()
    }

    /// Whether every move is proved to lose, and this one's only fault is that it loses sooner.
    pub fn only_loses_sooner(&self) -> bool {
        self.grade == Grade::Inaccuracy && self.analysis.value().is_some_and(Value::is_loss)
    }

    /// What a player reads as the move's grade. No move is called a slip in a lost position, because
    /// there was nothing left to let slip.
    pub fn grade_name(&self) -> MessageId {
        match self.grade {
            Grade::Best => MessageId::GradeBest,
            Grade::Good => MessageId::GradeGood,
            Grade::Inaccuracy if self.only_loses_sooner() => MessageId::GradeLosesSooner,
            Grade::Inaccuracy => MessageId::GradeInaccuracy,
            Grade::Mistake => MessageId::GradeMistake,
            Grade::MissedWin => MessageId::GradeMissedWin,
            Grade::Blunder => MessageId::GradeBlunder,
        }
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.value, self.analysis.value().unwrap_or(Value::Unknown))
    }

    /// Whether the move is bad enough to be marked on the graph and offered for a second try.
    pub fn is_costly(&self) -> bool {
        self.grade >= Grade::Mistake
    }

    /// The move that should have been played, if this one was an inaccuracy or worse.
    pub fn better(&self) -> Option<Cell> {
        if self.grade >= Grade::Inaccuracy { self.analysis.suggestion() } else { None }
    }

    /// The move from [`Self::better`], followed by any other moves that are proved best.
    pub fn all_better(&self) -> Vec<Cell> {
        let Some(first) = self.better() else { return Vec::new() };
        let others = self.analysis.best().into_iter().filter(|&cell| cell != first);
        std::iter::once(first).chain(others).collect()
    }

    /// The moves that have the same outcome as the best move, however fast or slow.
    pub fn moves_keeping_outcome(&self) -> CellSet {
        let best = self.analysis.value();
        self.analysis.cells_where(|value| best.is_some_and(|best| value.has_outcome_of(best)))
    }

    /// Explains the move. If it was a poor move but nothing is proved about it, this explains the
    /// better move instead.
    pub async fn explain(&self, before: &Game) -> MoveExplanation {
        let (cell, value) = match self.better() {
            Some(better) if self.value == Value::Unknown && better != self.cell => {
                (better, self.analysis.value_of(better).unwrap_or(Value::Unknown))
            }
            _ => (self.cell, self.value),
        };
        let exact = ExactValues::of(before).await;
        let mut explanation = MoveExplanation::of(before, cell, value, exact.as_ref()).await;
        if value == Value::Unknown
            && let Some(danger) = danger::find(before, &self.analysis).await
        {
            explanation.warn_of(danger);
        }
        explanation
    }
}
