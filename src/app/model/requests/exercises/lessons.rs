//! The lessons as a source of exercises: their steps, and the games against each defence to the edge opening.

use crate::{
    app::model::{
        exercise::{Exercise, Phase, Source},
        requests::context::RequestContext,
        stage::Activity,
        study_location::StudyLocation,
    },
    coach::lessons::{Lesson, defence_step},
    rules::Game,
    store::{Mastery, Store},
};

/// After a lesson's last step, this goes on to the next lesson.
pub fn open_step(context: &mut RequestContext, lesson: Lesson, index: usize) {
    if let Some(step) = lesson.steps().into_iter().nth(index) {
        return context.start_exercise(Exercise::new(step, Source::Lesson { lesson, index }));
    }
    match (lesson, lesson.next()) {
        (Lesson::Edge, _) if context.generated.is_ready() => context.go_to(Activity::Defences),
        (Lesson::Edge, _) => context.go_to(Activity::Loading(StudyLocation::Defences)),
        (_, Some(next)) => open_step(context, next, 0),
        (_, None) => context.go_to(Activity::Map),
    }
}

pub fn record_step(saves: &mut Store, exercise: &Exercise, lesson: Lesson, index: usize) {
    if exercise.phase == Phase::Solved {
        saves.change_progress(move |progress| progress.solve_step(lesson, index));
    }
}

pub fn open_defence(context: &mut RequestContext, index: usize, is_guided: bool) {
    let Some(defence) = context.generated.defences.get(index) else {
        return context.go_to(Activity::Defences);
    };
    let step = defence_step(defence, is_guided, context.seeds.symmetry());
    context.start_exercise(Exercise::new(step, Source::Defence { index, is_guided }));
}

pub fn record_defence(
    saves: &mut Store,
    exercise: &Exercise,
    defences: &[Game],
    index: usize,
    is_guided: bool,
) {
    if exercise.phase != Phase::Solved {
        return;
    }
    let mastery =
        if is_guided || exercise.was_helped() { Mastery::Guided } else { Mastery::Mastered };
    // The store may run the closure later, so the closure must own its data.
    let defences = defences.to_vec();
    saves.change_progress(move |progress| {
        progress.raise_mastery(&defences[index], mastery);
        if defences.iter().all(|defence| progress.mastery(defence) == Mastery::Mastered) {
            progress.lessons.insert(Lesson::Edge);
        }
    });
}
