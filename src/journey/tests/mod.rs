mod boards;
mod contests;
mod levels;
mod making;
