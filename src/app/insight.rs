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
    ai::{Analysis, Exact, Value},
    coach::{
        review::{Review, Reviewed},
        why::Why,
    },
    rules::{Cell, Game},
    text::{Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>().add_systems(Update, consult.in_set(Step::Follow));
}

#[derive(Resource, Default)]
pub struct Coach {
    /// For the position on the board, when hints or a guide are on.
    pub insight: Pending,
    /// For the game under review.
    pub report: Option<Report>,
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
    /// One for each move reviewed so far, from the last move backwards: games are decided near
    /// their end, and on a large board the whole takes a while.
    whys: Vec<Why>,
    game: Game,
    job: Job<(Reviewed, Why)>,
}

impl Report {
    fn new(game: &Game) -> Self {
        Self {
            review: Review::blank(game),
            whys: Vec::new(),
            game: game.clone(),
            job: Job::default(),
        }
    }

    /// How many moves, from the first on, have yet to be reviewed.
    pub fn waiting(&self) -> usize {
        self.game.plies() - self.whys.len()
    }

    fn why(&self, ply: usize) -> Option<&Why> {
        self.whys.get(self.game.plies().checked_sub(ply + 1)?)
    }

    fn advance(&mut self, clock: &mut Clock) {
        if let Some((played, why)) = self.job.finished(clock) {
            self.whys.push(why);
            let ply = self.waiting();
            self.review.moves[ply] = played;
        }
        if let Some(ply) = self.waiting().checked_sub(1).filter(|_| !self.job.is_running()) {
            let game = self.game.clone();
            clock.keep_awake();
            self.job = Job::start(async move {
                let (played, before) = (Reviewed::of(&game, ply).await, game.truncated(ply));
                let why =
                    Why::of(&before, played.cell, played.value, Exact::of(&before).await.as_ref())
                        .await;
                (played, why)
            });
        }
    }
}

/// The insight into one game, which is dropped as soon as another game is asked about.
#[derive(Default)]
pub struct Pending {
    subject: Option<Game>,
    job: Job<Insight>,
    answer: Option<Insight>,
}

impl Pending {
    pub fn get(&self) -> Option<&Insight> {
        self.answer.as_ref()
    }

    pub fn is_wanted(&self) -> bool {
        self.subject.is_some()
    }

    fn follow(&mut self, subject: Option<&Game>, clock: &mut Clock) {
        if self.subject.as_ref() != subject {
            let job = subject.cloned().map(Insight::of).map(Job::start).unwrap_or_default();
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
    let hints = preferences.settings.hints;
    let (is_asked, reviewed) = match &stage.activity {
        Activity::Play => (hints, None),
        // Where a review can prove nothing about a move, it suggests the next one.
        Activity::Review(reviewing) => (
            hints || played_why(&stage, &coach).is_some_and(|(_, why)| why.value == Value::Unknown),
            Some(reviewing.timeline.whole()),
        ),
        Activity::Drill(drilling) => {
            (drilling.step.is_guided && drilling.phase == Phase::Trying, drilling.reviewed())
        }
        _ => (false, None),
    };
    let is_open = turn.to_move.is_some() && !turn.is_thinking && stage.demo.is_none();
    coach.insight.follow((is_asked && is_open).then(|| stage.shown()), &mut clock);
    if coach.report.as_ref().map(|report| &report.game) != reviewed {
        coach.report = reviewed.map(Report::new);
    }
    if let Some(report) = &mut coach.report {
        report.advance(&mut clock);
    }
}

/// In a review, the reason for the last move on the board.
fn played_why<'a>(stage: &Stage, coach: &'a Coach) -> Option<(usize, &'a Why)> {
    let is_reviewing = matches!(stage.activity, Activity::Review(_)) && stage.demo.is_none();
    let ply = stage.shown().plies().checked_sub(1).filter(|_| is_reviewing)?;
    Some((ply, coach.report.as_ref()?.why(ply)?))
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
    let played = played_why(stage, coach).filter(|(_, why)| why.value != Value::Unknown);
    pointed.and_then(about).or(played).or_else(|| about(recommended(stage, coach.insight.get()?)?))
}

/// What an explanation is headed with. The recommended move, if unproved, is only a suggestion.
pub fn headline(stage: &Stage, coach: &Coach, why: &Why) -> Phrase {
    let is_recommended =
        coach.insight.get().and_then(|insight| recommended(stage, insight)) == Some(why.cell);
    match why.value {
        Value::Unknown if is_recommended => phrase("suggestion").with("cell", why.cell),
        _ => why.headline(),
    }
}
