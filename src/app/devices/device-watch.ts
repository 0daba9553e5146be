/** Listens to the keyboard, the gamepads and the window's focus during a drive. */
import { bindingOfKey, isCommand, type Binding, type Command, type Device } from "./bindings.ts";
import { readPad, RESTING_AXES } from "./gamepad.ts";
import type { SeatInput } from "./seat.ts";

export interface DeviceListener {
  /** While it is false only commands are passed on, and the other keys work the page's menus. */
  isDriving(): boolean;
  input(input: SeatInput): void;
  command(command: Command): void;
  used(device: Device): void;
  focusLost(): void;
}

/** The Gamepad API has no events for axes and buttons. */
const POLL_MILLISECONDS = 10;

export class DeviceWatch {
  /** By key code or pad button: what it holds down, and since when, ms. */
  private readonly down = new Map<string, { binding: Binding; since: number }>();
  private readonly listening = new AbortController();
  private readonly listener: DeviceListener;
  private readonly poller = setInterval(() => this.pollPads(), POLL_MILLISECONDS);
  private padPressed: Binding[] = [];
  private axes = RESTING_AXES;

  constructor(listener: DeviceListener) {
    const options = { signal: this.listening.signal };
    this.listener = listener;
    window.addEventListener("keydown", (event) => this.keyDown(event), options);
    window.addEventListener("keyup", (event) => this.release(event.code, event.timeStamp), options);
    window.addEventListener("blur", () => listener.focusLost(), options);
    document.addEventListener("visibilitychange", () => document.hidden && listener.focusLost(), options);
  }

  releaseAll(): void {
    this.down.clear();
    this.axes = RESTING_AXES;
    this.listener.input({ type: "release-all" });
  }

  stop(): void {
    this.listening.abort();
    clearInterval(this.poller);
  }

  private keyDown(event: KeyboardEvent): void {
    const binding = bindingOfKey(event.code);
    if (!binding || event.ctrlKey || event.altKey || event.metaKey) return;
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    const isOurs = this.listener.isDriving() || binding === "pause" || (isCommand(binding) && !isTyping);
    if (!isOurs) return;
    event.preventDefault();
    if (event.repeat) return;
    this.listener.used("keyboard");
    this.press(event.code, binding, event.timeStamp);
  }

  private pollPads(): void {
    // The API is missing from a page that is not a secure context.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad?.mapping === "standard") as Gamepad[];
    const [latest] = pads.sort((a, b) => b.timestamp - a.timestamp);
    const { axes, pressed } = readPad(document.hasFocus() ? latest : undefined);
    const now = performance.now();
    const before = this.padPressed;
    this.padPressed = pressed;
    for (const binding of before) if (!pressed.includes(binding)) this.release(`pad ${binding}`, now);
    for (const binding of pressed) {
      // A button that is held through a pause acts again, but a switch must not flip a second time.
      const isNew = !before.includes(binding);
      if (isNew) this.listener.used("gamepad");
      if (isNew || binding === "clutch" || binding === "bite") this.press(`pad ${binding}`, binding, now);
    }
    const hasMoved = (["steering", "throttle", "brake"] as const).some((axis) => axes[axis] !== this.axes[axis]);
    if (hasMoved && this.listener.isDriving()) {
      this.axes = axes;
      this.listener.input({ type: "axes", axes });
    }
  }

  private holderOf(binding: Binding): { since: number } | undefined {
    return [...this.down.values()].find((held) => held.binding === binding);
  }

  private press(source: string, binding: Binding, now: number): void {
    if (isCommand(binding)) return this.listener.command(binding);
    if (!this.listener.isDriving()) return;
    const holder = this.holderOf(binding);
    this.down.set(source, { binding, since: holder?.since ?? now });
    if (!holder) this.listener.input({ type: "press", action: binding });
  }

  private release(source: string, now: number): void {
    const held = this.down.get(source);
    this.down.delete(source);
    if (!held || isCommand(held.binding) || this.holderOf(held.binding)) return;
    this.listener.input({ type: "release", action: held.binding, seconds: (now - held.since) / 1000 });
  }
}
