import "./styles/index.css";
import { render } from "preact";
import { startEngines } from "./engine/rules";
import { App } from "./shell/App";
import { catchUpWithFriends, fetchTheRest, followSettingsAndStorage } from "./shell/background";
import { guardPresses } from "./ui/presses";

const root = document.getElementById("app") as HTMLElement;

/** The page waits for its font, which is smaller than the engine, so that nothing shifts. */
const font = document.fonts.load("1em Figtree").catch(console.warn);

guardPresses();
followSettingsAndStorage();
Promise.all([startEngines(), font]).then(
  () => {
    render(<App />, root);
    catchUpWithFriends();
    void fetchTheRest();
  },
  (failure: unknown) => render(<App failure={failure} />, root),
);
