//! Mirrors egui's AccessKit tree into elements over the canvas, through `web/mirror.js`, so that a screen reader can
//! explore the page. Focus and activation come back as AccessKit actions. Neither half knows anything of the game.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput, EguiOutput, EguiPreUpdateSet,
    egui::{
        self,
        accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate},
    },
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = fleetingHost)]
extern "C" {
    /// Takes a [`Mirror`] as JSON.
    #[wasm_bindgen(js_name = showMirror)]
    fn show_mirror(mirror: &str);
    /// What has been done to the elements since the last call, each as `click ID` or `focus ID`.
    #[wasm_bindgen(js_name = takeMirrorActions)]
    fn take_mirror_actions() -> Vec<String>;
}

pub fn plugin(app: &mut App) {
    let before_pass =
        send_actions.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(Startup, |mut egui: Single<&mut EguiContext>| {
        egui.get_mut().enable_accesskit()
    })
    .add_systems(PreUpdate, before_pass)
    .add_systems(Last, update_mirror);
}

fn send_actions(mut input: Single<&mut EguiInput>) {
    input.events.extend(take_mirror_actions().iter().filter_map(|text| {
        let (action, id) = text.split_once(' ')?;
        Some(egui::Event::AccessKitActionRequest(ActionRequest {
            action: if action == "click" { Action::Click } else { Action::Focus },
            target_tree: TreeId::ROOT,
            target_node: NodeId(id.parse().ok()?),
            data: None,
        }))
    }));
}

fn update_mirror(egui: Single<(&mut EguiContext, &EguiOutput)>, mut shown: Local<String>) {
    let (mut context, output) = egui.into_inner();
    let Some(update) = &output.platform_output.accesskit_update else { return };
    let mirror = Mirror::of(update, context.get_mut());
    let mirror = serde_json::to_string(&mirror).expect("a mirror has no maps");
    if mirror != *shown {
        show_mirror(&mirror);
        *shown = mirror;
    }
}

#[derive(Serialize)]
struct Mirror<'a> {
    elements: Vec<Element<'a>>,
    focus: Option<String>,
}

#[derive(Serialize)]
struct Element<'a> {
    /// A number of 64 bits, which JavaScript can hold only as text.
    id: String,
    role: &'static str,
    name: &'a str,
    description: Option<&'a str>,
    is_on: Option<bool>,
    is_expanded: Option<bool>,
    is_disabled: bool,
    /// The left, the top, the width and the height in CSS pixels, measured from the parent element.
    bounds: [i32; 4],
    is_scrolled_away: bool,
    children: Vec<Element<'a>>,
}

struct Tree<'a> {
    nodes: HashMap<NodeId, &'a Node>,
    widgets: HashMap<NodeId, egui::WidgetRect>,
    zoom: f32,
}

impl<'a> Mirror<'a> {
    fn of(update: &'a TreeUpdate, context: &egui::Context) -> Self {
        let widgets = context.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            widgets.map(|widget| (widget.id.accesskit_id(), *widget)).collect()
        });
        let nodes = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let tree = Tree { nodes, widgets, zoom: context.zoom_factor() };

        // What a modal dialog covers cannot be used, so it is left out.
        let modal = update.nodes.iter().find(|(_, node)| node.is_modal()).map(|&(id, _)| id);
        let root = egui::accesskit_root_id().accesskit_id();
        let focused = tree.nodes.get(&update.focus).filter(|_| update.focus != root);
        let focus = focused.map(|node| node.active_descendant().unwrap_or(update.focus)).or(modal);
        Self {
            elements: tree.elements(modal.unwrap_or(root), egui::Pos2::ZERO),
            focus: focus.map(|id| id.0.to_string()),
        }
    }
}

impl<'a> Tree<'a> {
    /// The element for a node or, if the node only holds others or has nothing to say, those for its children.
    fn elements(&self, id: NodeId, origin: egui::Pos2) -> Vec<Element<'a>> {
        let Some(node) = self.nodes.get(&id) else { return Vec::new() };
        let children = |origin| {
            node.children().iter().flat_map(|&child| self.elements(child, origin)).collect()
        };
        let name = node.label().or(node.value()).filter(|name| !name.is_empty());
        let (Some(role), Some(name), Some(widget)) =
            (aria_role(node.role()), name, self.widgets.get(&id))
        else {
            return children(origin);
        };
        // `interact_rect` is the part that no scroll area has cut off.
        let is_scrolled_away = !widget.interact_rect.is_positive();
        let rect = if is_scrolled_away { widget.rect } else { widget.interact_rect };
        let (corner, size) = ((rect.min - origin) * self.zoom, rect.size() * self.zoom);
        vec![Element {
            id: id.0.to_string(),
            role,
            name,
            description: node.description(),
            is_on: node.toggled().map(|toggled| toggled == Toggled::True),
            is_expanded: node.is_expanded(),
            is_disabled: node.is_disabled(),
            bounds: [corner.x, corner.y, size.x, size.y].map(|length| length.round() as i32),
            is_scrolled_away,
            children: children(rect.min),
        }]
    }
}

fn aria_role(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Button => "button",
        Role::Switch => "switch",
        Role::Label => "paragraph",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Group => "group",
        Role::Dialog => "dialog",
        _ => return None,
    })
}
