/** The little of W3C WebDriver that the tests in other browsers need. Playwright drives only its own. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

export const KEYS = { enter: "\uE007", left: "\uE012" };

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export class Browser {
  readonly #driver: ChildProcess;
  #address: string;

  private constructor(driver: ChildProcess, address: string) {
    this.#driver = driver;
    this.#address = address;
  }

  static async start(driver: string, capabilities: object): Promise<Browser> {
    const port = await freePort();
    const running = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    // Also where no session ever begins.
    process.once("exit", () => running.kill());
    const browser = new Browser(running, `http://127.0.0.1:${port}`);
    await expect(() => browser.send("GET", "status")).toPass({ timeout: 120_000 });
    const { sessionId } = await browser.send<{ sessionId: string }>("POST", "session", {
      capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 60_000 } } },
    });
    browser.#address += `/session/${sessionId}`;
    await browser.send("POST", "window/rect", { width: 1280, height: 900 });
    return browser;
  }

  async send<Value>(method: string, command: string, body?: object): Promise<Value> {
    const address = command ? `${this.#address}/${command}` : this.#address;
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error}: ${value.message}`);
    return value;
  }

  async stop(): Promise<void> {
    await this.send("DELETE", "").finally(() => this.#driver.kill());
  }

  async open(url: string): Promise<void> {
    await this.send("POST", "url", { url });
    await this.#find("//main/*");
  }

  evaluate<Value>(script: (selector: string) => Value, selector = ""): Promise<Value> {
    const call = { script: `return (${script})(arguments[0])`, args: [selector] };
    return this.send("POST", "execute/sync", call);
  }

  /** Clicks the first button or link whose text or label begins so. */
  async click(name: string, times = 1): Promise<void> {
    const named = `starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")`;
    const origin = await this.#find(`(//button | //a)[${named}]`);
    const press = [
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    const actions = [
      { type: "pointerMove", origin, x: 0, y: 0 },
      ...Array(times).fill(press).flat(),
    ];
    await this.send("POST", "actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async type(keys: string): Promise<void> {
    const actions = [...keys].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await this.send("POST", "actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  async expectCount(selector: string, count: number): Promise<void> {
    const counted = (): Promise<number> =>
      this.evaluate((each) => document.querySelectorAll(each).length, selector);
    await expect.poll(counted, selector).toBe(count);
  }

  async expectText(selector: string, text: string): Promise<void> {
    const shown = (): Promise<string> =>
      this.evaluate((one) => document.querySelector(one)?.textContent ?? "", selector);
    await expect.poll(shown, selector).toContain(text);
  }

  #find(xpath: string): Promise<object> {
    return this.send("POST", "element", { using: "xpath", value: xpath });
  }
}
