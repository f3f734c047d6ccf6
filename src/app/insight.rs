//! What the coach knows about the board, worked out in the background.

use bevy::prelude::*;

use super::{
    frame::{Clock, Step},
    interface::Preferences,
    job::Job,
    stage::{Activity, Phase, Stage},
    turn::TurnState,
};
use crate::{
    ai::{Analysis, Exact},
    coach::{review::Review, why::Why},
    rules::{Cell, Game},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>().add_systems(Update, consult.in_set(Step::Follow));
}

#[derive(Resource, Default)]
pub struct Coach {
    /// For the position on the board, when hints or a guide are on.
    pub insight: Pending<Insight>,
    /// For the game under review.
    pub report: Pending<Report>,
}

pub struct Insight {
    pub analysis: Analysis,
    whys: Vec<Why>,
}

impl Insight {
    async fn of(game: Game) -> Self {
        let (analysis, exact) = (Analysis::think(&game).await, Exact::of(&game).await);
        let mut whys = Vec::new();
        for &(cell, value) in analysis.moves() {
            whys.push(Why::of(&game, cell, value, exact.as_ref()).await);
        }
        Self { analysis, whys }
    }

    pub fn why(&self, cell: Cell) -> Option<&Why> {
        self.whys.iter().find(|why| why.cell == cell)
    }
}

pub struct Report {
    pub review: Review,
    /// One for each move played.
    pub whys: Vec<Why>,
}

impl Report {
    async fn of(game: Game) -> Self {
        let review = Review::of(&game).await;
        let mut whys = Vec::new();
        for (ply, played) in review.moves.iter().enumerate() {
            let before = game.truncated(ply);
            whys.push(
                Why::of(&before, played.cell, played.value, Exact::of(&before).await.as_ref())
                    .await,
            );
        }
        Self { review, whys }
    }
}

/// An answer about one game, which is dropped as soon as another game is asked about.
pub struct Pending<T> {
    subject: Option<Game>,
    job: Job<T>,
    answer: Option<T>,
}

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self { subject: None, job: Job::default(), answer: None }
    }
}

impl<T: Send + 'static> Pending<T> {
    pub fn get(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn is_wanted(&self) -> bool {
        self.subject.is_some()
    }

    fn follow<F>(&mut self, subject: Option<&Game>, work: fn(Game) -> F, clock: &mut Clock)
    where
        F: Future<Output = T> + Send + 'static,
    {
        if self.subject.as_ref() != subject {
            let job = subject.cloned().map(work).map(Job::start).unwrap_or_default();
            *self = Self { subject: subject.cloned(), job, answer: None };
        }
        if let Some(answer) = self.job.finished(clock) {
            self.answer = Some(answer);
        }
    }
}

fn consult(
    stage: Res<Stage>,
    turn: Res<TurnState>,
    preferences: Res<Preferences>,
    mut coach: ResMut<Coach>,
    mut clock: ResMut<Clock>,
) {
    let (is_asked, reviewed) = match &stage.activity {
        Activity::Play => (preferences.settings.hints, None),
        Activity::Review(reviewing) => {
            (preferences.settings.hints, Some(reviewing.timeline.whole()))
        }
        Activity::Drill(drilling) => {
            (drilling.step.is_guided && drilling.phase == Phase::Trying, drilling.reviewed())
        }
        _ => (false, None),
    };
    let is_open = turn.to_move.is_some() && !turn.is_thinking && stage.demo.is_none();
    coach.insight.follow((is_asked && is_open).then(|| stage.shown()), Insight::of, &mut clock);
    coach.report.follow(reviewed, Report::of, &mut clock);
}

/// The move that the coach recommends: a drill's script where there is one, and else the best.
pub fn recommended(stage: &Stage, insight: &Insight) -> Option<Cell> {
    let scripted =
        stage.drilling().and_then(|drilling| drilling.step.drill.scripted(&drilling.game));
    scripted.or(insight.analysis.suggestion())
}

/// The move being explained, with the number of plies that came before it.
pub fn explained<'a>(
    stage: &Stage,
    coach: &'a Coach,
    pointed: Option<Cell>,
) -> Option<(usize, &'a Why)> {
    let plies = stage.shown().plies();
    let about = |cell| Some((plies, coach.insight.get()?.why(cell)?));
    pointed.and_then(about).or_else(|| match stage.activity {
        Activity::Review(_) if stage.demo.is_none() => {
            let ply = plies.checked_sub(1)?;
            Some((ply, coach.report.get()?.whys.get(ply)?))
        }
        _ => about(recommended(stage, coach.insight.get()?)?),
    })
}
