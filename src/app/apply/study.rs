//! Changes to lessons, puzzles and "Try again".

use chrono::Local;

use super::Change;
use crate::{
    ai::{Opponent, Value},
    app::{
        request::{Cue, Study, Tab},
        stage::{Activity, Demo, Drilling, Phase, Purpose, Reviewing},
    },
    coach::{
        drill::{Drill, Goal, Judgement},
        lessons::{Lesson, Step, defence_step},
    },
    rules::{Cell, Rules, Symmetry},
    store::{Lineup, Mastery, Settings},
    text::phrase,
};

/// How much of a draw is played out to refute a move. It has no end to reach.
const DRAWN_REFUTATION: usize = 3;

impl Change<'_> {
    pub(super) fn study(&mut self, study: Study) {
        match study {
            Study::Lesson(lesson) => self.lesson_step(lesson, 0),
            Study::Defence { index, is_guided } => self.defence(index, is_guided),
            Study::FinalTest => {
                self.change_settings(Settings { hints: false, ..self.preferences.settings });
                self.start(Rules::VANISHING, Lineup::against(Opponent::Perfect));
                self.tell(phrase("final-test-rule"));
            }
            Study::Puzzle => self.puzzle(false),
            Study::DailyPuzzle => self.puzzle(true),
            Study::Blunders => self.blunders(),
            Study::Retry => self.retry(),
            Study::Reveal => {
                self.retry();
                self.slip();
                self.with_drilling(|drilling| drilling.step.is_guided = true);
            }
            Study::Next => self.next(),
            Study::Leave => self.leave(),
        }
    }

    fn with_drilling(&mut self, change: impl FnOnce(&mut Drilling)) {
        if let Activity::Drill(drilling) = &mut self.revise().activity {
            change(drilling);
        }
    }

    fn drill(&mut self, step: Step, purpose: Purpose) {
        self.revise().activity = Activity::Drill(Box::new(Drilling::new(step, purpose)));
    }

    fn lesson_step(&mut self, lesson: Lesson, index: usize) {
        match (lesson.steps().into_iter().nth(index), lesson.next()) {
            (Some(step), _) => self.drill(step, Purpose::Lesson { lesson, index }),
            (None, Some(next)) => self.lesson_step(next, 0),
            (None, None) => self.revise().activity = Activity::Defences,
        }
    }

    fn defence(&mut self, index: usize, is_guided: bool) {
        let turn = Symmetry::ALL[self.chance.0.below(Symmetry::ALL.len())];
        if let Some(defence) = self.library.defences.get(index) {
            self.drill(
                defence_step(defence, is_guided, turn),
                Purpose::Defence { index, is_guided },
            );
        }
    }

    fn puzzle(&mut self, is_daily: bool) {
        let Some(catalogue) = &self.library.catalogue else { return };
        let daily = is_daily.then(|| Local::now().date_naive());
        let puzzle = match daily {
            Some(today) => catalogue.of_day(today, None).next(),
            None => catalogue
                .deal(Some(self.saves.progress.puzzle_length()), self.chance.seed().into())
                .next(),
        };
        if let Some(puzzle) = puzzle {
            let task = phrase("puzzle-one-move");
            self.drill(
                Step {
                    drill: puzzle.drill(),
                    is_guided: false,
                    task,
                    moral: phrase("puzzle-done"),
                },
                Purpose::Puzzle { daily },
            );
        }
    }

    /// Begins with the blunder on the board or else the one that decided, and goes round the rest.
    fn blunders(&mut self) {
        let (Activity::Review(review), Some(report)) = (&self.stage.activity, &self.coach.report)
        else {
            return;
        };
        let mut plies = review.blunders(&report.review);
        let preferred = [review.timeline.cursor().checked_sub(1), report.review.deciding_ply()];
        let first = preferred
            .into_iter()
            .flatten()
            .find_map(|wanted| plies.iter().position(|&ply| ply == wanted));
        plies.rotate_left(first.unwrap_or(0));
        self.next_blunder(review.clone(), &plies);
    }

    fn next_blunder(&mut self, review: Reviewing, plies: &[usize]) {
        let (Some((&ply, later)), Some(report)) = (plies.split_first(), &self.coach.report) else {
            self.revise().activity = Activity::Review(review);
            return;
        };
        let played = &report.review.moves[ply];
        let (task, moral) = match played.analysis.value() {
            Some(Value::Win(_)) => ("blunder-find-win", "blunder-kept-win"),
            Some(Value::Draw) => ("blunder-find-draw", "blunder-kept-draw"),
            _ => ("blunder-find-better", "blunder-kept-open"),
        };
        let step = Step {
            drill: Drill::new(
                review.timeline.whole().truncated(ply),
                Goal::MoveAmong(played.keepers()),
            ),
            is_guided: false,
            task: phrase(task).with("cell", played.cell),
            moral: phrase(moral),
        };
        self.drill(step, Purpose::Blunder { review, ply, later: later.into() });
    }

    pub(super) fn attempt(&mut self, cell: Cell) {
        self.with_drilling(|drilling| {
            (drilling.game, drilling.phase) = (drilling.game.followed_by([cell]), Phase::Judging)
        });
        self.cue_move();
    }

    pub(super) fn conclude_attempt(&mut self, judgement: Judgement) {
        match judgement {
            Judgement::Reply(cell) => {
                self.with_drilling(|drilling| {
                    (drilling.game, drilling.phase) =
                        (drilling.game.followed_by([cell]), Phase::Trying)
                });
                self.cue_move();
            }
            Judgement::Solved => {
                self.with_drilling(|drilling| drilling.phase = Phase::Solved);
                self.reward();
                self.cues.write(Cue::Solved);
            }
            Judgement::Wrong(why) => {
                let length = why.value.plies().map_or(DRAWN_REFUTATION, usize::from);
                let coming = why
                    .line
                    .iter()
                    .copied()
                    .skip(1)
                    .take(if why.value.is_win() { 1 } else { length })
                    .collect();
                self.slip();
                self.with_drilling(|drilling| drilling.phase = Phase::Wrong(why));
                self.set_demo(Some(Demo {
                    game: self.stage.shown().clone(),
                    coming,
                    has_begun: true,
                    returns: false,
                }));
                self.cues.write(Cue::Failed);
            }
        }
    }

    fn slip(&mut self) {
        if let Some(Drilling {
            purpose: Purpose::Puzzle { daily: None }, has_slipped: false, ..
        }) = self.stage.drilling()
        {
            self.saves.advance(|progress| progress.miss_puzzle());
        }
        self.with_drilling(|drilling| drilling.has_slipped = true);
    }

    fn retry(&mut self) {
        self.with_drilling(|drilling| {
            if let Phase::Wrong(_) = drilling.phase {
                (drilling.game, drilling.phase) =
                    (drilling.game.truncated(drilling.game.plies() - 1), Phase::Trying);
            }
        });
    }

    fn reward(&mut self) {
        let Some(drilling) = self.stage.drilling() else { return };
        let defences = &self.library.defences;
        self.saves.advance(|progress| match drilling.purpose {
            Purpose::Lesson { lesson, index } if index + 1 == lesson.steps().len() => {
                progress.lessons.insert(lesson);
            }
            Purpose::Defence { index, is_guided } => {
                progress.reach(
                    &defences[index],
                    if is_guided || drilling.has_slipped {
                        Mastery::Guided
                    } else {
                        Mastery::Mastered
                    },
                );
                if defences.iter().all(|defence| progress.mastery(defence) == Mastery::Mastered) {
                    progress.lessons.insert(Lesson::Edge);
                }
            }
            Purpose::Puzzle { daily: Some(today) } => progress.daily_solved = Some(today),
            Purpose::Puzzle { daily: None } if !drilling.has_slipped => progress.solve_puzzle(),
            _ => {}
        });
    }

    fn next(&mut self) {
        let Some(drilling) = self.stage.drilling() else { return };
        let is_solved = drilling.phase == Phase::Solved;
        match drilling.purpose.clone() {
            Purpose::Lesson { lesson, index } => self.lesson_step(lesson, index + 1),
            Purpose::Defence { index, is_guided }
                if is_guided || is_solved && drilling.has_slipped =>
            {
                self.defence(index, false)
            }
            Purpose::Defence { .. } => self.leave(),
            Purpose::Puzzle { .. } => self.puzzle(false),
            Purpose::Blunder { review, later, .. } => self.next_blunder(review, &later),
        }
    }

    fn leave(&mut self) {
        match self.stage.drilling().map(|drilling| drilling.purpose.clone()) {
            Some(Purpose::Defence { .. }) => self.revise().activity = Activity::Defences,
            Some(Purpose::Blunder { review, .. }) => {
                self.revise().activity = Activity::Review(review)
            }
            Some(Purpose::Puzzle { .. }) => self.open(Tab::Play),
            _ => self.open(self.stage.tab()),
        }
    }
}
