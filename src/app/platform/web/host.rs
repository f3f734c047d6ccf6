//! Bindings to the JavaScript functions that `web/host.js` exports.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = fleetingHost)]
extern "C" {
    /// Takes a `Job` as JSON, and returns its `Reply` as JSON.
    #[wasm_bindgen(js_name = runStorageJob)]
    pub async fn run_storage_job(job: &str) -> JsValue;
    /// Returns `week` if the browser will delete the saves after a week, or `quit` if it will when
    /// it quits.
    #[wasm_bindgen(js_name = storageRisk)]
    pub fn storage_risk() -> Option<String>;

    /// Registers the listener for the page's events. It is called with the event's kind, its text,
    /// and any state that this tab had earlier at the address in that text. Files over
    /// `largest_file` bytes are not read.
    pub fn listen(listener: &Closure<dyn Fn(String, String, Option<String>)>, largest_file: usize);
    /// Reloads the page. It is called when Bevy has lost its graphics context.
    pub fn restart();
    /// Removes the loading screen.
    pub fn ready();
    /// Updates the address bar and the history. `state` is stored for a reload.
    #[wasm_bindgen(js_name = showPlace)]
    pub fn show_place(link_tail: &str, state: &str, open_layers: usize);
    #[wasm_bindgen(js_name = showLanguage)]
    pub fn show_language(tag: &str);
    #[wasm_bindgen(js_name = showTheme)]
    pub fn show_theme(is_light: bool);
    #[wasm_bindgen(js_name = prefersLight)]
    pub fn prefers_light() -> bool;
    #[wasm_bindgen(js_name = reducesMotion)]
    pub fn reduces_motion() -> bool;
    /// `None` where the browser offers no full screen.
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen() -> Option<bool>;
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
    #[wasm_bindgen(js_name = releaseKeyboard)]
    pub fn release_keyboard();
    #[wasm_bindgen(js_name = copyLink)]
    pub fn copy_link(link_tail: &str);
    #[wasm_bindgen(js_name = sendLink)]
    pub fn send_link(link_tail: &str);
    #[wasm_bindgen(js_name = sendResult)]
    pub fn send_result(text: &str, tail: &str);
    #[wasm_bindgen(js_name = sendInvitation)]
    pub fn send_invitation(link: &str);
    /// Hands the text to the share sheet where there is one, and otherwise copies it.
    pub fn send(text: &str);
    /// `prompt`, `share-sheet` or `menu`, or `None` if the page cannot be installed.
    #[wasm_bindgen(js_name = wayToInstall)]
    pub fn way_to_install() -> Option<String>;
    pub fn install();
    /// Whether the page can be installed, and the app would not see this page's saves.
    #[wasm_bindgen(js_name = hasAppOwnStorage)]
    pub fn has_app_own_storage() -> bool;
    #[wasm_bindgen(js_name = setAppAddress)]
    pub fn set_app_address(link_tail: &str);
    #[wasm_bindgen(js_name = ownServer)]
    pub fn own_server() -> String;
    /// Whether the page came from a plain file host with no live server. The first call starts the
    /// check, and the answer is false until that finishes.
    #[wasm_bindgen(js_name = lacksServer)]
    pub fn lacks_server() -> bool;
    #[wasm_bindgen(js_name = siteToShare)]
    pub fn site_to_share() -> String;
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    #[wasm_bindgen(js_name = showTitle)]
    pub fn show_title(title: &str);
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    /// While a `file` event is being handled, fills `buffer` with the file's next bytes in UTF-8, and returns how many.
    #[wasm_bindgen(js_name = readFromFile)]
    pub fn read_from_file(buffer: &mut [u8]) -> usize;
    pub fn paste();
    /// Keeps the player's choices for the next visit's loading screen. `None` follows the system.
    #[wasm_bindgen(js_name = rememberChoices)]
    pub fn remember_choices(language: Option<&str>, is_light: Option<bool>);
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    /// Shows text to copy or, with none, asks for text to paste.
    #[wasm_bindgen(js_name = offerText)]
    pub fn offer_text(text: Option<String>);
    /// Asks for a name, in a text box that already holds `name`.
    #[wasm_bindgen(js_name = askForName)]
    pub fn ask_for_name(title: &str, name: &str, max_chars: usize);
    /// Draws white text in the browser's own fonts, and returns its RGBA pixels, in `height` rows.
    #[wasm_bindgen(js_name = drawText)]
    pub fn draw_text(text: &str, size: f32, height: usize) -> Vec<u8>;
    /// Whether requests are waiting for an engine that would not start.
    #[wasm_bindgen(js_name = hasEngineFailed)]
    pub fn has_engine_failed() -> bool;
    #[wasm_bindgen(js_name = restartEngine)]
    pub fn restart_engine();
    /// `running`, `done` or `failed`. The first call for a language starts its download.
    #[wasm_bindgen(js_name = languageStatus)]
    pub fn language_status(tag: &str) -> String;
    /// `name` is `messages`, or `regular` or `bold` for a language that has fonts of its own.
    #[wasm_bindgen(js_name = languageFile)]
    pub fn language_file(tag: &str, name: &str) -> Option<Vec<u8>>;
    /// Lets a download that has failed be started again.
    #[wasm_bindgen(js_name = forgetLanguageFailure)]
    pub fn forget_language_failure(tag: &str);
    pub fn announce(text: &str);
    pub fn play(samples: &[f32], sample_rate: u32, gain: f32);
    /// Plays the sound after the delay, if the tab is hidden then. It replaces any earlier alarm.
    #[wasm_bindgen(js_name = setHiddenAlarm)]
    pub fn set_hidden_alarm(milliseconds: u32, samples: &[f32], sample_rate: u32, gain: f32);
    #[wasm_bindgen(js_name = clearHiddenAlarm)]
    pub fn clear_hidden_alarm();
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(should_stay_awake: bool);
    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;
    pub fn vibrate(pattern: &[u32]);
}
