//! The test rig. It runs the whole app without a window, feeds it input, and records its output.

use std::time::{Duration, Instant};

use bevy::{prelude::*, time::TimeUpdateStrategy, window::RequestRedraw};
use bevy_egui::egui::{self, Event, Key, Modifiers, Pos2, accesskit};

use crate::{
    app::{
        frame::RedrawScheduler,
        input::{KeyPress, KeyQueue},
        model::*,
        platform::{tab_state::*, windowless_plugin},
        screen::{BoardArea, UiContext, cell_id},
        sound::{PlaySound, Sound, Vibrate},
        theme::UiZoom,
    },
    play::Lineup,
    rules::{Game, Rules, tests::cell},
    store::{Pairing, Store, tests::MemoryStorage},
};

pub const FRAME: f32 = 1.0 / 30.0;

/// Many tests run frames until something happens. If it never does, the test fails after this long.
const HANG_TIMEOUT: Duration = Duration::from_secs(600);

pub fn rect_of(node: &accesskit::Node) -> egui::Rect {
    let bounds = node.bounds().unwrap();
    egui::Rect::from_x_y_ranges(
        bounds.x0 as f32..=bounds.x1 as f32,
        bounds.y0 as f32..=bounds.y1 as f32,
    )
}

pub struct Rig {
    pub app: App,
    pub size: egui::Vec2,
    pub events: Vec<Event>,
    pub commands: Vec<PlatformCommand>,
    pub sounds: Vec<Sound>,
    pub vibrations: Vec<Vibrate>,
    /// Everything that a screen reader is told of, apart from the board's cells.
    pub nodes: Vec<accesskit::Node>,
    pub cells: Vec<accesskit::Node>,
    in_dialog: Vec<accesskit::Node>,
    pub shapes: Vec<egui::epaint::ClippedShape>,
    pub focus: Option<accesskit::Node>,
    /// Whether the last frame asked for another.
    pub is_awake: bool,
    time: f64,
    created_at: Instant,
}

impl Rig {
    pub fn new() -> Self {
        Self::with_storage(&MemoryStorage::default())
    }

    pub fn with_storage(storage: &MemoryStorage) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), TransformPlugin))
            .init_asset::<Mesh>()
            .init_asset::<Shader>();
        crate::app::add_game(&mut app, Store::open_and_wait(storage.clone()));
        app.add_plugins(windowless_plugin);
        crate::app::frame::run_on_one_thread(&mut app);
        app.world().resource::<UiContext>().0.enable_accesskit();
        let size = egui::vec2(1040.0, 720.0);
        let mut rig = Self {
            app,
            size,
            events: vec![],
            commands: vec![],
            sounds: vec![],
            vibrations: vec![],
            nodes: vec![],
            cells: vec![],
            in_dialog: vec![],
            shapes: vec![],
            focus: None,
            is_awake: true,
            time: 0.0,
            created_at: Instant::now(),
        };
        rig.settle();
        rig
    }

    pub fn playing(rules: Rules, lineup: Lineup) -> Self {
        let mut rig = Self::new();
        rig.send(GameRequest::Start(rules, lineup));
        rig
    }

    /// Starts a game between two people, and plays these moves.
    pub fn after_moves(moves: &str) -> Self {
        let mut rig = Self::playing(Rules::VANISHING, Lineup::TWO_PEOPLE);
        rig.place(moves);
        rig.settle();
        rig
    }

    /// Does what a reload of the page does with the history of `earlier`.
    pub fn restore(&mut self, earlier: &Self) {
        let state = history_state(earlier.stage(), earlier.get::<Saves>());
        let [seats, reopen] = requests_after_reload(&state);
        let address = address_tail(earlier.stage());
        let invitation = earlier.stage().live_room().map(|live| live.client.invitation.clone());
        let screen = invitation.filter(|_| address.starts_with("?room=")).map(LiveRequest::Enter);
        seats
            .into_iter()
            .chain(screen.map(Request::from).or(reopen))
            .for_each(|request| self.queue(request));
        self.settle();
    }

    pub fn reloaded(&self, storage: &MemoryStorage) -> Self {
        let mut rig = Self::with_storage(storage);
        rig.restore(self);
        rig
    }

    pub fn step(&mut self) {
        self.step_after(FRAME);
    }

    pub fn step_after(&mut self, seconds: f32) {
        assert!(self.created_at.elapsed() < HANG_TIMEOUT, "what the test waits for never happens");
        self.time += f64::from(seconds);
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        let context = self.get::<UiContext>().0.clone();
        let ui_zoom = UiZoom::of(self.size, self.get::<Preferences>().settings.text_size);
        self.app.insert_resource(ui_zoom);
        context.options_mut(|options| options.zoom_factor = ui_zoom.zoom);
        let screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, self.size / ui_zoom.zoom));
        self.events.extend(self.app.world_mut().resource_mut::<KeyQueue>().begin_frame());
        context.begin_pass(egui::RawInput {
            screen_rect,
            time: Some(self.time),
            events: std::mem::take(&mut self.events),
            ..default()
        });
        self.app.update();
        let mut output = context.end_pass();
        output.textures_delta.clear();
        let tree = output.platform_output.accesskit_update.take().unwrap();
        let node = |id| tree.nodes.iter().find(|node| node.0 == id).map(|node| &node.1);
        let focus = node(tree.focus).expect("AccessKit panics unless the focus is in the tree");
        self.focus = Some(focus.active_descendant().and_then(node).unwrap_or(focus).clone());
        let mut waiting =
            Vec::from_iter(tree.nodes.iter().map(|node| &node.1).find(|node| node.is_modal()));
        self.in_dialog.clear();
        while let Some(parent) = waiting.pop() {
            waiting.extend(parent.children().iter().filter_map(|&child| node(child)));
            self.in_dialog
                .extend(parent.supports_action(accesskit::Action::Click).then(|| parent.clone()));
        }
        let cells = self.stage().displayed_game().rules().cells();
        let is_cell = |id| cells.iter().any(|cell| cell_id(cell).accesskit_id() == id);
        (self.cells, self.nodes, self.shapes) = (vec![], vec![], output.shapes);
        for (id, node) in tree.nodes {
            if is_cell(id) { &mut self.cells } else { &mut self.nodes }.push(node);
        }
        let world = self.app.world_mut();
        self.commands.extend(world.resource_mut::<Messages<PlatformCommand>>().drain());
        self.sounds
            .extend(world.resource_mut::<Messages<PlaySound>>().drain().map(|play| play.sound));
        self.vibrations.extend(world.resource_mut::<Messages<Vibrate>>().drain());
        self.is_awake = world.resource_mut::<Messages<RequestRedraw>>().drain().count() > 0
            || context.has_requested_repaint();
    }

    /// Runs frames until the app is idle: it asks for no redraw, and no background task is due to
    /// wake it.
    pub fn settle(&mut self) {
        loop {
            self.step();
            if !self.is_awake && !self.get::<RedrawScheduler>().is_wake_pending {
                return;
            }
            if !self.is_awake {
                // A background task is running, so leave the processor to it.
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// Queues a request for the next frame.
    pub fn queue(&mut self, request: impl Into<Request>) {
        self.app.world_mut().write_message(request.into());
    }

    /// Sends a request and runs one frame.
    pub fn send(&mut self, request: impl Into<Request>) {
        self.queue(request);
        self.step();
    }

    pub fn place(&mut self, cells: &str) {
        cells.split_whitespace().for_each(|name| self.send(MoveRequest::Place(cell(name))));
    }

    /// Pastes a link or a record.
    pub fn open(&mut self, text: &str) {
        self.send(ShareRequest::Load(text.parse()));
        self.settle();
    }

    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn all<T: Component>(&mut self) -> Vec<&T> {
        let world = self.app.world_mut();
        world.query::<&T>().iter(world).collect()
    }

    pub fn stage(&self) -> &Stage {
        self.get()
    }

    pub fn game(&self) -> Game {
        self.stage().displayed_game().clone()
    }

    pub fn turn(&self) -> TurnState {
        *self.get()
    }

    pub fn interface(&self) -> &Interface {
        self.get()
    }

    /// Wins, draws and losses of the first seat.
    pub fn score(&self) -> [u32; 3] {
        let session = self.stage().saved_game();
        let tally = self.get::<Saves>().score(Pairing::of(session));
        [tally.wins, tally.draws, tally.losses]
    }

    /// Whether any text on the screen, or announced to a screen reader, contains `expected`.
    pub fn shows(&self, expected: &str) -> bool {
        self.nodes
            .iter()
            .flat_map(|node| [node.label(), node.value()])
            .flatten()
            .any(|text| text.contains(expected))
    }

    pub fn centre_of(&self, name: &str) -> Pos2 {
        self.get::<BoardArea>().grid(self.game().rules()).centre(cell(name))
    }

    pub fn button(&self, label: &str) -> Pos2 {
        self.button_rect(label).center()
    }

    pub fn buttons(&self) -> impl Iterator<Item = &accesskit::Node> {
        use accesskit::Role::{Button, Group, Switch};
        self.nodes.iter().filter(|node| matches!(node.role(), Button | Switch | Group))
    }

    /// The button with this name or, if there is none, one whose name begins with it.
    pub fn button_rect(&self, label: &str) -> egui::Rect {
        let begins_with_label =
            self.buttons().filter(|node| node.label().is_some_and(|name| name.starts_with(label)));
        let found = begins_with_label.min_by_key(|node| node.label() != Some(label));
        rect_of(found.unwrap_or_else(|| {
            let names: Vec<_> = self.buttons().filter_map(accesskit::Node::label).collect();
            panic!("no button {label} among {names:?}")
        }))
    }

    pub fn resized(mut self, size: egui::Vec2) -> Self {
        self.size = size;
        self.settle();
        self
    }

    pub fn set_button(&mut self, pos: Pos2, pressed: bool) {
        self.events.extend([
            Event::PointerMoved(pos),
            Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers: default(),
            },
        ]);
        self.step();
    }

    pub fn click_quickly(&mut self, pos: Pos2) {
        self.set_button(pos, true);
        self.set_button(pos, false);
    }

    /// Clicks after a pause, so that it is not a double click, and then waits until the app is
    /// idle.
    pub fn click(&mut self, pos: Pos2) {
        self.step_after(1.0);
        self.click_quickly(pos);
        self.settle();
    }

    pub fn press(&mut self, label: &str) {
        self.click(self.button(label));
    }

    /// Pages down until a button is well inside the window.
    pub fn scroll_to(&mut self, label: &str) {
        while self.button(label).y > self.size.y - 70.0 {
            self.keys("PageDown");
        }
    }

    /// Presses a button that is in the "More" dialog.
    pub fn press_in_more(&mut self, label: &str) {
        self.press("More");
        self.press(label);
    }

    /// Like [`Self::press`], for when the screen behind the open dialog has a button with the same
    /// label.
    pub fn press_in_dialog(&mut self, label: &str) {
        let button = self.in_dialog.iter().find(|node| node.label() == Some(label));
        self.click(rect_of(button.expect("the dialog has that button")).center());
    }

    /// Presses a key, such as `B`, `3` or `Ctrl+Z`, before the next frame.
    pub fn push_key(&mut self, name: &str) {
        let mut modifiers = Modifiers::NONE;
        let mut parts: Vec<&str> = name.split('+').collect();
        let key = parts.pop().unwrap();
        for part in parts {
            modifiers |= if part == "Ctrl" { Modifiers::COMMAND } else { Modifiers::SHIFT };
        }
        let press = KeyPress {
            key: Key::from_name(key).unwrap(),
            digit: key.parse().ok(),
            character: key.to_lowercase().parse().ok(),
            modifiers,
            is_repeat: false,
        };
        self.app.world_mut().resource_mut::<KeyQueue>().push(press);
    }

    /// Presses each key in turn, and waits until the app is idle after each.
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.push_key(name);
            self.settle();
        }
    }
}
