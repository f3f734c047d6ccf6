//! Which shapes go with each of the coach's claims.

use bevy_egui::egui::Color32;

use crate::{
    ai::Value,
    app::{
        model::{Coach, ExplanationKind, Stage},
        theme::Palette,
    },
    coach::explanation::{MoveExplanation, Reason},
    rules::{Cell, CellSet, Side},
};

/// The strength of an outline that is not round the move itself.
const FAINT: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Annotation {
    /// A real threat.
    Band {
        line: CellSet,
        colour: Color32,
    },
    /// A false threat.
    DashedLine {
        line: CellSet,
    },
    Outline {
        cell: Cell,
        colour: Color32,
        strength: f32,
    },
    /// The move to play, where it has no label.
    Dot {
        cell: Cell,
        colour: Color32,
    },
    /// One of a side's coming moves.
    Number {
        cell: Cell,
        number: usize,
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
    let game = stage.shown();
    if game.position().winner().is_none()
        && let Some(explanation) = coach.explanation(stage, pointed)
    {
        let why = explanation.why;
        plan.add_claims(why);
        if explanation.ply == game.plies() {
            let colour = palette.value(why.value);
            plan.annotations.push(Annotation::Outline { cell: why.cell, colour, strength: 1.0 });
        }
        // With hints on, the empty cells speak of the next move instead.
        if let ExplanationKind::Played(played) = explanation.kind
            && let Some(cell) = played.better().filter(|_| !coach.gives_hints())
        {
            let is_proved = played.analysis.value() != Some(Value::Unknown);
            let colour = if is_proved { palette.win } else { palette.text };
            plan.annotations.push(Annotation::Dot { cell, colour });
        }
    }
    if let (Some(insight), Some(cell)) = (coach.insight(), coach.recommended(stage)) {
        // Green is for what is proved, and a mere suggestion is not.
        if stage.exercise().is_some() {
            plan.annotations.push(Annotation::Dot { cell, colour: palette.win });
        } else if insight.analysis.value_of(cell) == Some(Value::Unknown) {
            plan.annotations.push(Annotation::Dot { cell, colour: palette.text });
        }
    }
    plan.annotations
}

struct Plan<'a> {
    annotations: Vec<Annotation>,
    palette: &'a Palette,
}

impl Plan<'_> {
    fn add_claims(&mut self, why: &MoveExplanation) {
        // After an `Answered`, the claims are about the reply.
        let mut mover = why.mover;
        let mut played = why.cell;
        for reason in &why.reasons {
            match *reason {
                Reason::WinsNow { line } => self.band(line, mover),
                Reason::MustBlock { line } => self.band(line, !mover),
                Reason::Threatens { target, line } | Reason::ThreatOnDeparting { target, line } => {
                    self.threat(target, line, mover);
                }
                Reason::DoubleThreat { targets, lines } => {
                    for (target, line) in targets.into_iter().zip(lines) {
                        self.threat(target, line, mover);
                    }
                }
                Reason::AllowsWin { target, line } | Reason::Uncovers { target, line } => {
                    self.threat(target, line, !mover);
                }
                Reason::BlockVanishes { winner, block, line } => self.threat(block, line, winner),
                Reason::FalseThreat { line, departing, .. } => {
                    self.annotations.push(Annotation::DashedLine { line });
                    self.outline(departing, self.palette.muted);
                }
                Reason::ForcingRun { ref moves } => self.number(moves, mover),
                Reason::Quiet { defence, answer } => {
                    self.outline(defence, self.palette.side(!mover).mark);
                    self.number(&[played, defence, answer], mover);
                }
                Reason::Loop { .. } => {
                    self.number(&why.variation[..why.variation.len().min(8)], mover)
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
                    lines.iter().for_each(|&line| self.band(line, mover))
                }
                Reason::Waits
                | Reason::EndsInDraw(_)
                | Reason::FillsBoard
                | Reason::DrawnByRule
                | Reason::HoldsDraw => {}
            }
        }
    }

    fn band(&mut self, line: CellSet, side: Side) {
        self.annotations.push(Annotation::Band { line, colour: self.palette.side(side).mark });
    }

    fn outline(&mut self, cell: Cell, colour: Color32) {
        self.annotations.push(Annotation::Outline { cell, colour, strength: FAINT });
    }

    fn threat(&mut self, target: Cell, line: CellSet, side: Side) {
        self.band(line, side);
        self.outline(target, self.palette.side(side).mark);
    }

    /// Numbers one side's moves in `line`, as "win in 4" counts them.
    fn number(&mut self, line: &[Cell], side: Side) {
        let colour = self.palette.side(side).text;
        let own: Vec<Cell> = line.iter().copied().step_by(2).collect();
        for (index, &cell) in own.iter().enumerate() {
            let earlier_on_cell = own[..index].iter().filter(|&&other| other == cell).count();
            self.annotations.push(Annotation::Number {
                cell,
                number: index + 1,
                earlier_on_cell,
                colour,
            });
        }
    }
}
