// A session bus of the test's own, on which it looks at the window as a screen reader on Linux would.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { until } from "./common.js";

/** @typedef {[string, string]} Accessible the name of a program on the bus, and a path in it */

const ROOT = /** @type {Accessible} */ (["org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"]);
/** The bits of AT-SPI's states "checked" and "pressed". */
const IS_ON = (1 << 4) | (1 << 20);

/**
 * @param {string} address
 * @param {Accessible} target
 * @param {string} method
 * @param {string[]} words
 */
function call(address, [name, path], method, ...words) {
  const target = ["--address", address, "--dest", name, "--object-path", path];
  return execFileSync("gdbus", ["call", ...target, "--method", method, ...words], { stdio: "pipe" }).toString();
}

export class AccessibilityBus {
  address = "";

  /** @param {import("./program.js").Desktop} desktop */
  constructor({ env, folder }) {
    const words = ["--session", "--nofork", "--print-address", `--address=unix:path=${folder}/session-bus`];
    this.daemon = spawn("dbus-daemon", words, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  }

  /** @param {import("./program.js").Desktop} desktop its programs will use this bus */
  static async start(desktop) {
    const bus = new AccessibilityBus(desktop);
    const session = String(await once(bus.daemon.stdout, "data")).trim();
    desktop.env.DBUS_SESSION_BUS_ADDRESS = session;
    const launcher = /** @type {Accessible} */ (["org.a11y.Bus", "/org/a11y/bus"]);
    for (const property of ["IsEnabled", "ScreenReaderEnabled"]) {
      call(session, launcher, "org.freedesktop.DBus.Properties.Set", "org.a11y.Status", property, "<true>");
    }
    bus.address = call(session, launcher, "org.a11y.Bus.GetAddress").split("'")[1];
    return bus;
  }

  /**
   * Waits for something with this name.
   * @param {string} name
   */
  find(name) {
    return until(name, () => {
      const waiting = [ROOT];
      try {
        for (const node of waiting) {
          const own = call(
            this.address,
            node,
            "org.freedesktop.DBus.Properties.Get",
            "org.a11y.atspi.Accessible",
            "Name",
          );
          if (own.includes(`<'${name}'>`) && this.#isControl(node)) return node;
          const children = call(this.address, node, "org.a11y.atspi.Accessible.GetChildren");
          for (const [, program, path] of children.matchAll(/'([^']+)', (?:objectpath )?'([^']+)'/g)) {
            waiting.push([program, path]);
          }
        }
      } catch {
        // A node went away during the search, which begins again.
      }
      return undefined;
    });
  }

  /** @param {Accessible} node */
  #isControl(node) {
    return call(this.address, node, "org.a11y.atspi.Accessible.GetInterfaces").includes("atspi.Action");
  }

  /** @param {Accessible} node */
  activate(node) {
    call(this.address, node, "org.a11y.atspi.Action.DoAction", "0");
  }

  /** @param {Accessible} node */
  isOn(node) {
    const states = /uint32 (\d+)/.exec(call(this.address, node, "org.a11y.atspi.Accessible.GetState"));
    return (Number(states?.[1]) & IS_ON) !== 0;
  }

  stop() {
    process.kill(-Number(this.daemon.pid), "SIGKILL");
  }
}
