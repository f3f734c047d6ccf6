//! Chooses the shapes that illustrate each point of the coach's explanation.

use bevy_egui::egui::Color32;

use crate::{
    ai::Value,
    app::{
        model::{Coach, ExplanationKind, HintStep, Stage},
        theme::Palette,
    },
    coach::explanation::{MoveExplanation, Reason},
    rules::{Cell, CellSet, Side},
};

/// The strength of an outline round any cell other than the move being explained.
const FAINT_OUTLINE: f32 = 0.6;
/// How many plies of an endless loop are numbered on the board.
const LOOP_PLIES_SHOWN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Annotation {
    /// A translucent band along a line of cells, which shows a real threat.
    Band {
        line: CellSet,
        colour: Color32,
    },
    /// A dashed line along a line of cells, which shows a false threat.
    DashedLine {
        line: CellSet,
    },
    Outline {
        cell: Cell,
        colour: Color32,
        strength: f32,
    },
    /// A dot on the recommended move, for when that cell has no value label.
    Dot {
        cell: Cell,
        colour: Color32,
    },
    /// A numbered disc on one of a side's future moves.
    Number {
        cell: Cell,
        number: usize,
        /// How many earlier numbers share this cell. Each moves this disc further along.
        earlier_on_cell: usize,
        colour: Color32,
    },
}

pub fn annotations(
    stage: &Stage,
    coach: &Coach,
    pointed: Option<Cell>,
    palette: &Palette,
) -> Vec<Annotation> {
    let mut plan = Plan { annotations: Vec::new(), palette };
    let game = stage.displayed_game();
    if game.position().winner().is_none()
        && let Some(explanation) = coach.explanation(stage, pointed)
    {
        let why = explanation.why;
        plan.add_explanation(why);
        if explanation.ply == game.plies() {
            let is_best_defence =
                matches!(explanation.kind, ExplanationKind::Recommended) && why.value.is_loss();
            let colour = if is_best_defence { palette.accent } else { palette.value(why.value) };
            plan.annotations.push(Annotation::Outline { cell: why.cell, colour, strength: 1.0 });
        }
        if let ExplanationKind::Played(played) = explanation.kind
            && let Some(cell) = played.better()
        {
            let is_proved = played.analysis.value() != Some(Value::Unknown);
            let colour = if is_proved { palette.win } else { palette.text };
            plan.annotations.push(Annotation::Dot { cell, colour });
        }
    }
    if let (Some(insight), Some(cell)) = (coach.insight(), coach.recommended(stage)) {
        // Green is reserved for proved moves, so an unproved suggestion takes the text colour.
        if stage.exercise().is_some() {
            plan.annotations.push(Annotation::Dot { cell, colour: palette.win });
        } else if insight.analysis.value_of(cell) == Some(Value::Unknown)
            && insight.ranking.is_empty()
        {
            plan.annotations.push(Annotation::Dot { cell, colour: palette.text });
        }
    }
    // Beside the ranks of the best moves, a second kind of number would be misread.
    if pointed.is_none() && !coach.ranking().is_empty() {
        plan.annotations.retain(|annotation| !matches!(annotation, Annotation::Number { .. }));
    }
    plan.add_level_hint(stage, coach);
    plan.annotations
}

struct Plan<'a> {
    annotations: Vec<Annotation>,
    palette: &'a Palette,
}

impl Plan<'_> {
    fn add_level_hint(&mut self, stage: &Stage, coach: &Coach) {
        let (Some(exercise), Some(hint), None) =
            (stage.exercise(), &coach.level_hint, stage.demo())
        else {
            return;
        };
        let colour = self.palette.win;
        let outline = |cell| Annotation::Outline { cell, colour, strength: 1.0 };
        match (exercise.hint_on_board(), hint.line) {
            (HintStep::Hidden | HintStep::EveryMove, _) => {}
            (HintStep::Line, Some(line)) => {
                self.annotations.push(Annotation::Band { line, colour });
                self.annotations.extend(line.iter().map(outline));
            }
            (HintStep::Line | HintStep::Cell, _) => {
                self.annotations
                    .extend([outline(hint.cell), Annotation::Dot { cell: hint.cell, colour }]);
            }
        }
    }

    fn add_explanation(&mut self, why: &MoveExplanation) {
        // These change at an `Answered`, because the points after it describe the opponent's reply.
        let mut mover = why.mover;
        let mut played = why.cell;
        for reason in &why.reasons {
            match *reason {
                Reason::WinsNow { line } => self.band(line, mover),
                Reason::MustBlock { line } | Reason::MayBlock { line } => self.band(line, !mover),
                Reason::Threatens { target, line }
                | Reason::ThreatOnDeparting { target, line }
                | Reason::ThreatOnHome { target, line } => self.threat(target, line, mover),
                Reason::ThreatUnlessRung { target, line, bells, .. } => {
                    self.threat(target, line, mover);
                    for bell in bells.iter() {
                        self.outline(bell, self.palette.side(!mover).mark);
                    }
                }
                Reason::DoubleThreat { targets, lines } => {
                    for (target, line) in targets.into_iter().zip(lines) {
                        self.threat(target, line, mover);
                    }
                }
                Reason::AllowsWin { target, line } | Reason::Uncovers { target, line } => {
                    self.threat(target, line, !mover);
                }
                Reason::BlockVanishes { winner, block: cell, line }
                | Reason::BellClears { winner, block: cell, line, .. }
                | Reason::OwedToCell { winner, cell, line, .. } => self.threat(cell, line, winner),
                Reason::FalseThreat { line, departing, .. }
                | Reason::BellParries { line, departing } => {
                    self.annotations.push(Annotation::DashedLine { line });
                    self.outline(departing, self.palette.muted);
                }
                Reason::ForcingRun { ref moves } => self.number(moves, mover),
                Reason::Quiet { defence, answer } => {
                    self.outline(defence, self.palette.side(!mover).mark);
                    self.number(&[played, defence, answer], mover);
                }
                Reason::Loop { .. } => {
                    let plies = why.variation.len().min(LOOP_PLIES_SHOWN);
                    self.number(&why.variation[..plies], mover);
                }
                Reason::Answered { reply } => {
                    mover = !mover;
                    played = reply;
                    self.outline(reply, self.palette.side(mover).mark);
                }
                Reason::Danger { start, line, .. } => self.threat(start, line, !mover),
                Reason::Stops { line, .. } => self.band(line, !mover),
                Reason::Builds { line, .. } => self.band(line, mover),
                Reason::AwaitsBlock { line, block: leaving, .. }
                | Reason::Replaces { line, leaving, .. } => {
                    self.band(line, mover);
                    self.outline(leaving, self.palette.muted);
                }
                Reason::Opens { ref lines } => {
                    for &line in lines {
                        self.band(line, mover);
                    }
                }
                Reason::Waits
                | Reason::PlayedOn(_)
                | Reason::EndsInDraw(_)
                | Reason::FillsBoard
                | Reason::DrawnByRule
                | Reason::HoldsDraw => {}
            }
        }
    }

    fn band(&mut self, line: CellSet, side: Side) {
        // Two reasons can be about one line, and a second band would darken the first.
        let band = Annotation::Band { line, colour: self.palette.side(side).mark };
        if !self.annotations.contains(&band) {
            self.annotations.push(band);
        }
    }

    fn outline(&mut self, cell: Cell, colour: Color32) {
        self.annotations.push(Annotation::Outline { cell, colour, strength: FAINT_OUTLINE });
    }

    fn threat(&mut self, target: Cell, line: CellSet, side: Side) {
        self.band(line, side);
        self.outline(target, self.palette.side(side).mark);
    }

    /// Numbers the moves of `side`, which moves first in `variation`. The opponent's moves are
    /// skipped, so that the numbers agree with a label such as "win in 4".
    fn number(&mut self, variation: &[Cell], side: Side) {
        let colour = self.palette.side(side).text;
        let own_moves: Vec<Cell> = variation.iter().copied().step_by(2).collect();
        for (index, &cell) in own_moves.iter().enumerate() {
            let earlier_on_cell = own_moves[..index].iter().filter(|&&other| other == cell).count();
            let number = index + 1;
            self.annotations.push(Annotation::Number { cell, number, earlier_on_cell, colour });
        }
    }
}
